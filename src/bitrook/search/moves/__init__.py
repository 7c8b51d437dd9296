"""What is known of a move before it is searched, and so the order in which moves are tried."""

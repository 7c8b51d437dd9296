"""Adding games to a database."""

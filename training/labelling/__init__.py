"""Making positions, and labelling them."""

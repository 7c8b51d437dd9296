"""`bitrook index`, `find`, `explore` and `openings`. NumPy loads only when one runs."""

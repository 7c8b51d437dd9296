"""A real package, so that no library's stray `tests` can take its name."""

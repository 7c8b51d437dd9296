"""The files of a database, and reading them."""

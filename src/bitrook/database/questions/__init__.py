"""Finding games and exploring positions, in a database or in PGN files."""

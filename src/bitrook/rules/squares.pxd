# Compiled for speed alone: the functions take any kind of integer, so nothing is declared.

"""Counting move sequences, and comparing the counts with another program's."""

"""Matches and tournaments, and how their results are shown."""

"""Matches between two UCI engines, and what their results prove."""

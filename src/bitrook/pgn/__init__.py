"""Portable Game Notation."""

from .arrows import Arrow as Arrow

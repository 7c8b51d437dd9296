"""The conditions that need no moves."""

from typing import NamedTuple

SIDES = ("white", "black")
ALL_RULES = "all"


class TagConditions(NamedTuple):
    rules: str
    where: tuple[str, ...]
    players: tuple[tuple[str, ...], ...]  # the words of each
    sides: tuple[str, ...]  # that the first may have

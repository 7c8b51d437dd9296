"""What adding games has done."""

from dataclasses import dataclass


@dataclass
class Summary:
    """Each of the input's `games` was `added`, is among the `duplicates`, or is `faulty`.

    `replaced` counts the stored games that gave way to a longer copy, and `stored` all that the
    database now holds.
    """

    games: int = 0
    added: int = 0
    duplicates: int = 0
    faulty: int = 0
    replaced: int = 0
    stored: int = 0

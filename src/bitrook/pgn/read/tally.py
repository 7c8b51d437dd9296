"""What checking games has found."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

CUT_SHORT = "The last game has no result. The file may be cut short."
TWO_RESULTS = "This game gives two results."


@dataclass
class Tally:
    """Plies and results are those of the sound games' main lines."""

    games: int = 0
    faulty: int = 0
    plies: int = 0
    results: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.faulty += other.faulty
        self.plies += other.plies
        self.results += other.results


@dataclass
class Inspection:
    source: str
    tally: Tally
    faults: list[Any]
    notes: list[tuple[int, str]]  # by line: what is odd without being a fault

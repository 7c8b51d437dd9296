"""The score of a match, and the table of a tournament."""

from dataclasses import dataclass, field

from . import statistics
from .game import GameRecord
from .settings import Settings


@dataclass
class Standing:
    """The score so far, as the first engine sees it."""

    names: tuple[str, str]
    sprt_bounds: tuple[float, float] | None
    points: dict[int, float] = field(default_factory=dict)
    pair_counts: list[int] = field(default_factory=lambda: [0] * 5)
    faults: list[str] = field(default_factory=list)
    verdict: str | None = None

    def add(self, record: GameRecord) -> None:
        if record.number in self.points:  # two runs could once share a journal
            return
        self.points[record.number] = record.points
        if record.fault:
            self.faults.append(f"game {record.number + 1}: {record.fault}")
        if record.number ^ 1 in self.points:
            self.pair_counts[int(2 * (record.points + self.points[record.number ^ 1]))] += 1
            if self.sprt_bounds and not self.verdict:
                self.verdict = statistics.sprt_verdict(self.llr)

    def count(self, points: float) -> int:
        return list(self.points.values()).count(points)

    @property
    def elo(self) -> statistics.Elo:
        return statistics.estimate_elo(self.pair_counts)

    @property
    def llr(self) -> float:
        return statistics.log_likelihood_ratio(self.pair_counts, *(self.sprt_bounds or (0, 0)))


@dataclass
class Row:
    """One engine's games against all its opponents."""

    name: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    pair_counts: list[int] = field(default_factory=lambda: [0] * 5)

    def include(self, standing: Standing, is_first: bool) -> None:
        self.wins += standing.count(float(is_first))
        self.draws += standing.count(0.5)
        self.losses += standing.count(float(not is_first))
        for index, count in enumerate(standing.pair_counts[:: 1 if is_first else -1]):
            self.pair_counts[index] += count

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def score(self) -> float:
        return self.points / max(self.games, 1)

    @property
    def elo(self) -> statistics.Elo:
        """Above those opponents, taken as one."""
        return statistics.estimate_elo(self.pair_counts)


class Tournament:
    """A `Standing` for each pairing. A match is a tournament with only one."""

    def __init__(
        self, settings: Settings, names: list[str], sprt_bounds: tuple[float, float] | None
    ) -> None:
        self.settings, self.names = settings, names
        self.standings = {
            (one, other): Standing((names[one], names[other]), sprt_bounds)
            for one, other in settings.pairings
        }

    def standing_of(self, game: int) -> Standing:
        return self.standings[self.settings.pairing_of(game)]

    def add(self, record: GameRecord) -> None:
        self.standing_of(record.number).add(record)

    def has_played(self, game: int) -> bool:
        return game in self.standing_of(game).points

    @property
    def first_match(self) -> Standing:
        return self.standings[0, 1]

    @property
    def games(self) -> int:
        return sum(len(standing.points) for standing in self.standings.values())

    @property
    def faults(self) -> list[str]:
        return [fault for standing in self.standings.values() for fault in standing.faults]

    @property
    def is_decided(self) -> bool:
        return all(standing.verdict for standing in self.standings.values())

    def table(self) -> list[tuple[int, Row]]:
        """Each place and row, by share of the points. Equal shares have the same place."""
        rows = [Row(name) for name in self.names]
        for (one, other), standing in self.standings.items():
            rows[one].include(standing, True)
            rows[other].include(standing, False)
        rows.sort(key=lambda row: -row.score)
        return [(1 + sum(rival.score > row.score for rival in rows), row) for row in rows]

"""Games that are asked about together: a part of a database, or a chunk of a PGN file."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..arrays import Numbers, moves_at, packed, unpacked
from ..lines import DamagedMovesError, Lines
from .conditions import Conditions
from .tag_conditions import TagConditions

if TYPE_CHECKING:
    import pyarrow as pa


class Part(ABC):
    games: int
    variant_games: int

    @abstractmethod
    def read(self, columns: Sequence[str], rows: Numbers | None = None) -> "pa.Table":
        """Columns of the table of games, or `pgn`."""

    @abstractmethod
    def lines(self, rows: Numbers) -> Lines:
        """The main lines of these games alone."""

    @abstractmethod
    def facts(self, rows: Numbers) -> Numbers:
        """Four rows: the games' results, both ratings, and dates."""

    def meet(self, conditions: TagConditions) -> Numbers:
        from .tags import meet  # which loads Arrow

        return meet(conditions, self.read)

    def refusal(self, error: ValueError) -> ValueError:
        return error


class Matches(NamedTuple):
    """The games of a part that meet the conditions."""

    part: Part
    rows: Numbers
    plies: Numbers | None = None  # where each first has the position, or else the men
    moves: Numbers | None = None  # the codes of the moves played there
    known_facts: Numbers | None = None

    def facts(self) -> Numbers:
        return self.part.facts(self.rows) if self.known_facts is None else self.known_facts

    def only(self, kept: Numbers | slice) -> "Matches":
        if self.plies is None or self.moves is None:
            return Matches(self.part, self.rows[kept])
        return Matches(self.part, self.rows[kept], self.plies[kept], self.moves[kept])


def by_tags(found: Matches, conditions: Conditions) -> Matches:
    part = found.part
    is_scanned = conditions.position is not None or conditions.asks_about_moves
    is_all_chess = conditions.tags.rules == "chess" and not part.variant_games
    if len(found.rows) and (conditions.asks_about_tags or not (is_scanned or is_all_chess)):
        return found.only(part.meet(conditions.tags)[found.rows])
    return found


def by_moves(found: Matches, conditions: Conditions) -> Matches:
    is_placed = found.plies is not None
    goals = conditions.men[::-1]
    goals += [conditions.position] if conditions.position and not is_placed else []
    if not len(found.rows) or not (goals or conditions.opening):
        return found
    lines, kept = found.part.lines(found.rows), np.arange(len(found.rows))
    if conditions.opening:
        goal, is_meant = conditions.opening
        kept = kept[is_meant[unpacked(lines.scan(goal, packed(kept)))]]
    for goal in goals:
        plies = unpacked(lines.scan(goal, packed(kept)))
        kept, plies = kept[plies >= 0], plies[plies >= 0]
    if is_placed or not goals:
        return found.only(kept)
    return Matches(found.part, found.rows[kept], plies, moves_at(lines, kept, plies))


def narrowed(conditions: Conditions, found: Matches) -> Matches:
    """Games that have plies are known to reach the position."""
    try:
        return by_moves(by_tags(found, conditions), conditions)
    except DamagedMovesError as error:
        raise found.part.refusal(error) from error

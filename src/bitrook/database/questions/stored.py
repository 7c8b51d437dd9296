"""Ask a database, by its index where that helps."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

import numpy as np

from ..._support.parallel import map_in_order
from ...pgn.io.batches import Batch
from ...pgn.io.files import split_games
from ..arrays import Numbers, lines_of_table, unpacked_facts
from ..lines import Lines
from ..store.folder import Folder
from ..store.manifest import Span
from .conditions import Conditions
from .parts import Matches, Part, narrowed
from .tag_conditions import TagConditions

if TYPE_CHECKING:
    import pyarrow as pa

    from ..store.lookups import Lookups

FEW_GAMES = 1000


class StoredPart(Part):
    """It remembers its facts, and its last answer about tags: an explorer asks those again."""

    def __init__(self, store: "Store", span: Span) -> None:
        self.store, self.span = store, span
        self.games, self.variant_games = span.games, span.variant_games
        self.known_facts: Numbers | None = None
        self._last: tuple[TagConditions, Numbers] | None = None

    def read(self, columns: Sequence[str], rows: Numbers | None = None) -> "pa.Table":
        ids = self.span.first + (np.arange(self.games) if rows is None else rows)
        read = self.store.folder.read
        if list(columns) == ["pgn"]:
            return read("texts", ids, columns)
        games = read("games", ids, [name for name in columns if name != "pgn"])
        if "pgn" in columns:
            games = games.append_column("pgn", read("texts", ids, ["pgn"])["pgn"])
        return games

    def lines(self, rows: Numbers) -> Lines:
        ids = self.span.first + rows
        return lines_of_table(self.store.folder.read("moves", ids, ["start", "moves"]))

    def facts(self, rows: Numbers) -> Numbers:
        self.store.learn_facts([self])
        assert self.known_facts is not None
        return unpacked_facts(self.known_facts[rows])

    def meet(self, conditions: TagConditions) -> Numbers:
        last = self._last
        if last is None or last[0] != conditions:
            last = self._last = conditions, super().meet(conditions)
        return last[1]

    def refusal(self, error: ValueError) -> ValueError:
        return self.store.folder.damage(f"moves/{self.span.file_name}: {error}")


class Store:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._lookups: Lookups | None = None
        self._parts: dict[str, StoredPart] = {}
        self._has_explored = False

    @property
    def lookups(self) -> "Lookups":
        if self._lookups is None:
            from ..store.lookups import Lookups  # which loads DuckDB

            self._lookups = Lookups(self.folder)
        return self._lookups

    def close(self) -> None:
        self._parts = {}
        if self._lookups is not None:
            self._lookups.close()

    def parts(self) -> list[StoredPart]:
        known = self._parts
        parts = self._parts = {
            span.file_name: known.get(span.file_name) or StoredPart(self, span)
            for span in self.folder.manifest().parts
        }
        return list(parts.values())

    def learn_facts(self, parts: Sequence[Part]) -> None:
        """One query for many parts is much quicker than one for each."""
        lacking = [p for p in parts if isinstance(p, StoredPart) and p.known_facts is None]
        found = self.lookups.facts([part.span for part in lacking]) if lacking else []
        for part, facts in zip(lacking, found, strict=True):
            part.known_facts = facts

    def candidates(self, conditions: Conditions) -> Iterator[Matches]:
        parts = self.parts()
        if conditions.position is None:
            yield from (Matches(part, np.arange(part.games)) for part in parts)
            return
        ids, plies, moves, indexed_games = self.lookups.visits(conditions.board)
        stops = ids.searchsorted([part.span.stop for part in parts]).tolist()
        for part, start, stop in zip(parts, [0, *stops], stops, strict=False):
            if part.span.stop > indexed_games:
                yield Matches(part, np.arange(part.games))
            elif start < stop:
                own = slice(start, stop)
                yield Matches(part, ids[own] - part.span.first, plies[own], moves[own])

    def matches(self, conditions: Conditions, threads: int) -> Iterator[Matches]:
        is_quick = conditions.position is not None and not (
            conditions.asks_about_tags or conditions.asks_about_moves
        )
        work, jobs = partial(narrowed, conditions), self.candidates(conditions)
        found = map_in_order(work, jobs, 1 if is_quick else threads)
        return (each for each in found if len(each.rows))

    def with_facts(self, conditions: Conditions, threads: int) -> list[Matches]:
        """A first question may be the only one, so it reads no more than it needs."""
        matches = list(self.matches(conditions, threads))
        is_first, self._has_explored = not self._has_explored, True
        if not (is_first and 0 < sum(len(each.rows) for each in matches) <= FEW_GAMES):
            self.learn_facts([each.part for each in matches])
            return matches
        ids = [each.rows + cast(StoredPart, each.part).span.first for each in matches]
        facts = unpacked_facts(self.lookups.facts_of_games(np.concatenate(ids)))
        pieces = np.split(facts, np.cumsum([len(each) for each in ids])[:-1], axis=1)
        return [each._replace(known_facts=own) for each, own in zip(matches, pieces, strict=True)]

    def batches(self) -> Iterator[Batch]:
        """All its games, as if it were a file of PGN."""
        texts = (part.read(["pgn"])["pgn"].to_pylist() for part in self.parts())
        pieces = ("\n\n".join([*each, ""]).encode() for each in texts)
        return split_games(str(self.folder.path), pieces)

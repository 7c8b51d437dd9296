"""`Database`."""

import operator
import os
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

import numpy as np

from .._support.cores import usable_cores
from .._support.text_files import codec_name
from ..pgn import Game
from ..pgn.io.files import Source, batches
from .questions.conditions import Asked, Conditions
from .questions.exploring import Exploration, check_depth, explore
from .questions.found import Found
from .questions.parts import Matches
from .questions.stored import Store
from .store.folder import Folder
from .store.manifest import is_database
from .summary import Summary

if TYPE_CHECKING:
    import pyarrow as pa

    from ..data import Fault


class Database:
    """A folder of games, which the first `add` makes. Each question sees its latest state.

    `threads` is how many cores it may use; by default, all.
    """

    def __init__(self, path: str | os.PathLike[str], *, threads: int | None = None) -> None:
        if threads is not None and threads < 1:
            raise ValueError("threads must be 1 or more")
        self.path = Path(path).absolute()
        self._threads = threads
        self._store = Store(Folder(self.path))
        if is_database(self.path):
            self._store.folder.manifest()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Database({str(self.path)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Database, (self.path,)

    def __len__(self) -> int:
        return self._store.folder.manifest().games if any(self.path.glob("*")) else 0

    def close(self) -> None:
        """Give up its memory and threads. It can still be used."""
        self._store.close()

    def add(
        self,
        paths: Source | Iterable[Source],
        *,
        on_fault: "Callable[[Fault], object] | None" = None,
        encoding: str | None = None,
    ) -> Summary:
        """Store the games of PGN files, each once. Faulty ones go to `on_fault`, or to the log."""
        from ..data.tables.reading import listed_sources, log_fault  # which load Arrow
        from .building.adding import Addition
        from .building.writing import writing

        if isinstance(paths, Game | Found):
            raise TypeError("add takes paths or open files: put PGN text in an io.StringIO")
        codec = None if encoding is None else codec_name(encoding)
        texts = [batches(source, encoding=codec) for source in listed_sources(paths)]
        with writing(self._store.folder) as writer:
            addition = Addition(writer, self._threads)
            addition.store(chain.from_iterable(texts), on_fault or log_fault)
            addition.index(lambda *_: None)
        return addition.summary

    def find(self, **conditions: Unpack[Asked]) -> Found:
        """The games that meet all the conditions.

        They are `where`, `player`, `color`, `pattern`, `material`, `opening` and `variant`, and a
        position, which is a `board`, or `moves` from a `fen` or from the start.
        """
        return Found(self._store.matches(Conditions(**conditions), self._threads or usable_cores()))

    def explore(
        self, *, depth: int = 1, min_games: int = 1, **conditions: Unpack[Asked]
    ) -> Exploration:
        """What was played in the position, among the games that meet the conditions of `find`.

        It follows for `depth` plies the moves that have at least `min_games` games.
        """
        check_depth(depth, min_games)
        asked = Conditions(True, **conditions)
        matches = self._store.with_facts(asked, self._threads or usable_cores())
        return explore(asked.board, matches, depth, min_games)

    def game(self, game_id: int) -> Game:
        """By the `game_id` of a table. Ids count from 0, and never change."""
        number = operator.index(game_id)
        for part in self._store.parts():
            if part.span.first <= number < part.span.stop:
                return next(iter(Found([Matches(part, np.array([number - part.span.first]))])))
        raise IndexError(f"{self.path} has no game {number}")

    def sql(self, query: str, parameters: object = None) -> "pa.Table":
        """Run DuckDB's SQL over the tables `games`, `moves`, `texts` and `positions`."""
        return self._store.lookups.sql(query, parameters)

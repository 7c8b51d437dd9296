"""The questions that DuckDB answers: which games reach a position, and how they went."""

import glob
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..._support.extras import needs_extra
from ...rules.board.board import Board
from ..arrays import Numbers, lines_of_rows, packed
from ..lines import DamagedMovesError, index_key
from .folder import Folder
from .manifest import POSITIONS, TABLES, Manifest, Span

with needs_extra("database"):
    import duckdb

if TYPE_CHECKING:
    import pyarrow as pa

FACTS = """
    CASE Result WHEN '1-0' THEN 0 WHEN '1/2-1/2' THEN 1 WHEN '0-1' THEN 2 ELSE 3 END::INTEGER AS r,
    coalesce(WhiteElo, 0) AS w, coalesce(BlackElo, 0) AS b, date_number
"""
SETTINGS: dict[str, Any] = {"autoinstall_known_extensions": False}


class Visits(NamedTuple):
    """Each game's first visit to a position, by rising id."""

    ids: Numbers
    plies: Numbers
    moves: Numbers
    indexed_games: int  # nothing is known of the games after these


class Lookups:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._connection: duckdb.DuckDBPyConnection | None = None
        self._lock = threading.Lock()

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
            self._connection = None

    @contextmanager
    def connection(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._lock:
            if self._connection is None:
                self._connection = duckdb.connect(config=SETTINGS)
                self._connection.execute("SET parquet_metadata_cache = true")
            try:
                yield self._connection
            except (duckdb.OutOfMemoryException, duckdb.InterruptException):
                raise
            except duckdb.Error as error:
                raise self.folder.damage(error) from error

    def source(self, table: str, spans: Iterable[Span]) -> str:
        """SQL for their files. DuckDB would take some letters of a path for a pattern."""
        place = glob.escape(str(self.folder.path.absolute() / table)).replace("'", "''")
        paths = ", ".join(f"'{place}/{span.file_name}'" for span in spans)
        return f"read_parquet([{paths}], hive_partitioning = false)"

    def visits(self, board: Board) -> Visits:
        return self.folder.with_latest(lambda manifest: self.visits_in(manifest, board))

    def visits_in(self, manifest: Manifest, board: Board) -> Visits:
        nothing = np.zeros(0, np.int64)
        if not manifest.indexes:
            return Visits(nothing, nothing, nothing, 0)
        with self.connection() as connection:
            found = connection.execute(
                f"SELECT game_id, ply, move, is_new FROM {self.source(POSITIONS, manifest.indexes)}"
                f" WHERE key = {index_key(board)}::UINTEGER"
            ).fetchnumpy()
        ids, plies, moves, is_new = (np.asarray(column) for column in found.values())
        if not len(ids):
            return Visits(nothing, nothing, nothing, manifest.indexed_games)
        if not (is_new[0] and 0 <= ids.min() <= ids.max() < manifest.games):
            raise self.folder.damage("its index names games that it does not have")
        # Other positions have this key too. Each row that is new speaks for those that follow it.
        is_right = self.stand_at(manifest, board, ids[is_new], plies[is_new])[is_new.cumsum() - 1]
        ids, plies, moves = ids[is_right], plies[is_right], moves[is_right]
        is_first = np.diff(ids, prepend=-1) != 0
        return Visits(ids[is_first], plies[is_first], moves[is_first], manifest.indexed_games)

    def stand_at(self, manifest: Manifest, board: Board, ids: Numbers, plies: Numbers) -> Numbers:
        games, rows = np.unique(ids, return_inverse=True)
        parts = {part.first: part for part in map(manifest.part_of, games.tolist())}
        with self.connection() as connection:
            stored = connection.execute(
                f"SELECT start, moves FROM {self.source('moves', parts.values())}"
                f" WHERE game_id IN ({', '.join(map(str, games.tolist()))}) ORDER BY game_id"
            ).fetchall()
        try:
            if len(stored) != len(games):
                raise DamagedMovesError
            lines = lines_of_rows(stored)
            return np.frombuffer(lines.stand_at(board, packed(rows), packed(plies)), np.bool_)
        except DamagedMovesError as error:
            raise self.folder.damage(error) from error

    def facts(self, wanted: Sequence[Span]) -> list[Numbers]:
        """For each part, four rows: its games' results, both ratings, and dates."""

        def ask(manifest: Manifest) -> list[Numbers]:
            parts = {part.first: part for part in (manifest.part_of(each.first) for each in wanted)}
            with self.connection() as connection:
                source = self.source("games", parts.values())
                found = connection.execute(f"SELECT {FACTS} FROM {source}").fetchnumpy()
            facts = np.stack(list(found.values()))
            ends = np.cumsum([part.games for part in parts.values()])
            if facts.shape[1] != ends[-1]:
                raise self.folder.damage("it has other games than its manifest says")
            by_first = dict(zip(parts, np.split(facts, ends[:-1], axis=1), strict=True))
            firsts = (manifest.part_of(each.first).first for each in wanted)
            return [
                by_first[first][:, each.first - first : each.stop - first]
                for each, first in zip(wanted, firsts, strict=True)
            ]

        return self.folder.with_latest(ask) if wanted else []

    def sql(self, query: str, parameters: object) -> "pa.Table":
        from .layout import empty_table

        def ask(manifest: Manifest) -> "pa.Table":
            with duckdb.connect(config=SETTINGS) as connection:
                try:
                    for table in TABLES:
                        if spans := manifest.indexes if table == POSITIONS else manifest.parts:
                            source = self.source(table, spans)
                            connection.execute(f"CREATE VIEW {table} AS FROM {source}")
                        else:
                            connection.register(table, empty_table(table))
                    answer = connection.sql(query, params=parameters)
                    if answer is None:
                        raise ValueError("the SQL must end with a query, such as a SELECT")
                    return answer.to_arrow_table()
                except (duckdb.Error, OSError) as error:
                    if fault := self.folder.first_wrong_file(manifest):
                        raise self.folder.damage(fault) from error
                    raise

        return self.folder.with_latest(ask)

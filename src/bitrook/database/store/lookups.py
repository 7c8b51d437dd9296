"""The questions that DuckDB answers: which games reach a position, and how they went."""

import glob
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..._support.extras import needs_extra
from ...rules.board.board import Board
from ..arrays import RATING_BITS, RESULTS, Numbers, lines_of_rows, packed
from ..lines import DamagedMovesError, index_key
from .folder import Folder
from .manifest import POSITIONS, SHARD_SHIFT, SHARDS, TABLES, Manifest, Span

with needs_extra("database"):
    import duckdb

if TYPE_CHECKING:
    import pyarrow as pa

RATING = f"CASE WHEN {{0}} < {1 << RATING_BITS} THEN {{0}} ELSE 0 END::BIGINT"
FACTS = f"""
    CASE Result {" ".join(f"WHEN '{result}' THEN {n}" for n, result in enumerate(RESULTS))}
    ELSE {len(RESULTS)} END + ({RATING.format("WhiteElo")} << 2)
    + ({RATING.format("BlackElo")} << {2 + RATING_BITS})
    + (date_number::BIGINT << {2 + 2 * RATING_BITS}) AS facts
"""
SETTINGS: dict[str, Any] = {"autoinstall_known_extensions": False}
# Reading ahead and keeping pages slow down a question that touches little of many files.
FOR_LOOKUPS = """
    SET parquet_metadata_cache = true;
    SET disable_parquet_prefetching = true;
    SET enable_external_file_cache = false
"""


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
                self._connection.execute(FOR_LOOKUPS)
            try:
                yield self._connection
            except (duckdb.OutOfMemoryException, duckdb.InterruptException):
                raise
            except duckdb.Error as error:
                raise self.folder.damage(error) from error

    def source(self, table: str, spans: Iterable[Span]) -> str:
        """SQL for their files. DuckDB would take some letters of a path for a pattern."""
        place = glob.escape(str(self.folder.path.absolute())).replace("'", "''")
        folders = SHARDS if table == POSITIONS else [table]
        paths = ", ".join(
            f"'{place}/{each}/{span.file_name}'" for span in spans for each in folders
        )
        return f"read_parquet([{paths}], hive_partitioning = false)"

    def rows_of(self, manifest: Manifest, table: str, ids: Numbers) -> str:
        parts = manifest.parts_of(ids.tolist())
        listed = ", ".join(map(str, ids.tolist()))
        return f"FROM {self.source(table, parts)} WHERE game_id IN ({listed})"

    def visits(self, board: Board) -> Visits:
        return self.folder.with_latest(lambda manifest: self.visits_in(manifest, board))

    def visits_in(self, manifest: Manifest, board: Board) -> Visits:
        nothing = np.zeros(0, np.int64)
        if not manifest.indexes:
            return Visits(nothing, nothing, nothing, 0)
        key = index_key(board)
        source = self.source(SHARDS[key >> SHARD_SHIFT], manifest.indexes)
        with self.connection() as connection:
            found = connection.execute(
                f"SELECT game_id, ply, move, is_new FROM {source} WHERE key = {key}::UINTEGER"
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
        with self.connection() as connection:
            query = f"SELECT game_id, start, moves {self.rows_of(manifest, 'moves', games)}"
            stored = [row[1:] for row in sorted(connection.execute(query).fetchall())]
        try:
            if len(stored) != len(games):
                raise DamagedMovesError
            lines = lines_of_rows(stored)
            return np.frombuffer(lines.stand_at(board, packed(rows), packed(plies)), np.bool_)
        except DamagedMovesError as error:
            raise self.folder.damage(error) from error

    def facts_of_games(self, ids: Numbers) -> Numbers:
        """As `unpacked_facts` reads them. The ids must rise."""

        def ask(manifest: Manifest) -> Numbers:
            with self.connection() as connection:
                query = f"SELECT {FACTS} {self.rows_of(manifest, 'games', ids)}"
                facts = np.asarray(connection.execute(query).fetchnumpy()["facts"])
            if len(facts) != len(ids):
                raise self.folder.damage("it has other games than its manifest says")
            return facts

        return self.folder.with_latest(ask)

    def facts(self, wanted: Sequence[Span]) -> list[Numbers]:
        """For each part, a number for each game, as `unpacked_facts` reads it."""

        def ask(manifest: Manifest) -> list[Numbers]:
            parts = manifest.parts_of(each.first for each in wanted)
            with self.connection() as connection:
                source = self.source("games", parts)
                found = connection.execute(f"SELECT {FACTS} FROM {source}").fetchnumpy()
            facts = np.asarray(found["facts"])
            ends = np.cumsum([part.games for part in parts])
            if len(facts) != ends[-1]:
                raise self.folder.damage("it has other games than its manifest says")
            by_first = dict(
                zip((part.first for part in parts), np.split(facts, ends[:-1]), strict=True)
            )
            firsts = (manifest.part_of(each.first).first for each in wanted)
            return [
                by_first[first][each.first - first : each.stop - first]
                for each, first in zip(wanted, firsts, strict=True)
            ]

        return self.folder.with_latest(ask)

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

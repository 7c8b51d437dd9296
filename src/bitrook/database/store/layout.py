"""The columns of a database's four tables, and how each is written as Parquet."""

import zlib
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ...data.tables.arrays import strings
from ...data.tables.schema import KNOWN_TAGS, choose_columns
from ..arrays import RESULTS, Numbers, as_arrow, as_numpy
from .folder import GROUP_ROWS
from .manifest import GAME_TABLES, POSITIONS, Span

EXPORTED = choose_columns(
    "games",
    [*KNOWN_TAGS, "tags", "base_time", "increment", "chess960", "rules", "plies", "ending", "line"],
)
GAME_ID = ("game_id", pa.int64())
SCHEMAS = {
    "games": pa.schema(
        [
            GAME_ID,
            *((column.name, column.type) for column in EXPORTED),
            ("file", pa.string()),
            ("white_words", pa.string()),
            ("black_words", pa.string()),
            ("date_number", pa.int32()),
            ("text_bytes", pa.int32()),
            ("identity", pa.binary(16)),
        ]
    ),
    "moves": pa.schema([GAME_ID, ("start", pa.binary()), ("moves", pa.binary())]),
    "texts": pa.schema([GAME_ID, ("pgn", pa.string())]),
    POSITIONS: pa.schema(
        pa.field(name, kind, nullable=False)
        for name, kind in [
            ("key", pa.uint32()),
            GAME_ID,
            ("ply", pa.int32()),
            ("move", pa.uint16()),
            ("is_new", pa.bool_()),
        ]
    ),
}
COUNTED_UP = ("game_id", "line", "key", "ply")
UNIQUE = ("Site", "UTCTime", "identity", "start", "moves", "pgn", "is_new")
SEARCHED = ("game_id", "key", "Date", "WhiteElo", "BlackElo")


class Files(NamedTuple):
    span: Span
    contents: dict[str, pa.Buffer]  # by table


def empty_table(table: str) -> pa.Table:
    return SCHEMAS[table].empty_table()


def parquet_writer(table: str, sink: pa.BufferOutputStream) -> pq.ParquetWriter:
    names = SCHEMAS[table].names
    repeated = [name for name in names if name not in (*COUNTED_UP, *UNIQUE, "tags")]
    options: dict[str, Any] = {
        "use_dictionary": [*repeated, "tags.key_value.key", "tags.key_value.value"],
        "column_encoding": {name: "DELTA_BINARY_PACKED" for name in COUNTED_UP if name in names},
        "write_statistics": [name for name in SEARCHED if name in names],
    }
    if table in ("games", "texts"):
        options |= {"compression": "zstd", "compression_level": 1}
    else:  # they would shrink little, and are read far more often
        options |= {"compression": "none"}
    return pq.ParquetWriter(
        sink, SCHEMAS[table], store_schema=False, write_page_checksum=True, **options
    )


def files_of(
    contents: dict[str, pa.Buffer], first: int, games: int, positions: int, **counts: int
) -> Files:
    checksum = 0
    for content in contents.values():
        checksum = zlib.crc32(content, checksum)
    sizes = {table: content.size for table, content in contents.items()}
    return Files(Span(first, games, positions, f"{checksum:08x}", sizes, **counts), contents)


def with_ids(games: pa.Table, first: int) -> pa.Table:
    return games.add_column(0, "game_id", as_arrow(np.arange(first, first + len(games))))


def result_numbers(games: pa.Table) -> Numbers:
    found = pc.index_in(games["Result"], strings(RESULTS))
    return np.where(as_numpy(found.is_valid()), as_numpy(found), len(RESULTS)).astype(np.int8)


def variant_games_in(games: pa.Table) -> int:
    return int(as_numpy(pc.not_equal(games["rules"], strings(["chess"])[0])).sum())


def part_files(games: pa.Table, first: int) -> Files:
    """`games` has the columns of all three tables, but for the ids."""
    numbered, contents = with_ids(games, first), {}
    for table in GAME_TABLES:
        sink = pa.BufferOutputStream()
        with parquet_writer(table, sink) as writer:
            rows = numbered.select(SCHEMAS[table].names).cast(SCHEMAS[table])
            writer.write_table(rows, GROUP_ROWS[table])
        contents[table] = sink.getvalue()
    plies, text_bytes = (int(as_numpy(games[name]).sum()) for name in ("plies", "text_bytes"))
    counts = first, len(games), plies + len(games)
    return files_of(contents, *counts, text_bytes=text_bytes, variant_games=variant_games_in(games))

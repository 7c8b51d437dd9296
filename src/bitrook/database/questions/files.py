"""Ask PGN files, a chunk at a time. Every game counts as it stands, even a duplicate."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
import pyarrow as pa

from ..._support.parallel import map_in_order
from ...data.tables.tasks import Chunk, Fault, chunks_of
from ...pgn.io.batches import Batch
from ..arrays import RATING_BITS, Numbers, as_arrow, as_numpy, lines_of_table
from ..building.rows import rows_of
from ..lines import Lines
from ..store.layout import result_numbers, variant_games_in
from .conditions import Conditions
from .parts import Matches, Part, narrowed

CHUNK_BYTES = 4 << 20


class ChunkPart(Part):
    def __init__(self, table: pa.Table) -> None:
        self.table, self.games, self.variant_games = table, len(table), variant_games_in(table)

    def read(self, columns: Sequence[str], rows: Numbers | None = None) -> pa.Table:
        chosen = self.table.select(columns)
        return chosen if rows is None or len(rows) == self.games else chosen.take(as_arrow(rows))

    def lines(self, rows: Numbers) -> Lines:
        return lines_of_table(self.read(["start", "moves"], rows))

    def facts(self, rows: Numbers) -> Numbers:
        numbered = result_numbers(self.table)
        ratings = (as_numpy(self.table[name]) for name in ("WhiteElo", "BlackElo"))
        likely = (each * (each < 1 << RATING_BITS) for each in ratings)
        return np.stack([numbered, *likely, as_numpy(self.table["date_number"])])[:, rows]


def ask_chunk(conditions: Conditions, chunk: Chunk) -> tuple[Matches, list[Fault]]:
    table, faults = rows_of(chunk, with_identity=False)
    return narrowed(conditions, Matches(ChunkPart(table), np.arange(len(table)))), faults


def matches_in(
    batches: Iterable[Batch],
    conditions: Conditions,
    threads: int,
    on_fault: Callable[[Fault], object],
    on_part: Callable[[Part], object] = lambda _: None,
) -> Iterator[Matches]:
    chunks = (chunk for chunk in chunks_of(batches, CHUNK_BYTES) if chunk.games)
    for found, faults in map_in_order(partial(ask_chunk, conditions), chunks, threads):
        for fault in faults:
            on_fault(fault)
        if found.part.games:
            on_part(found.part)
        if len(found.rows):
            yield found

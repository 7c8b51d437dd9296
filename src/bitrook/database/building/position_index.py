"""Sort the positions of many games by key. A cluster's worker can do it: it touches no file."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import NO_NEXT_MOVE, as_arrow, packed, unpacked
from ..lines import Lines
from ..store.folder import GROUP_ROWS
from ..store.layout import SCHEMAS, Files, files_of, parquet_writer
from ..store.manifest import POSITIONS, Manifest

MOST_POSITIONS = 1 << 24  # in one file; it takes about 25 bytes of memory for each
FEW_POSITIONS = 1 << 20  # so small a file is always made anew with the next games


class IndexJob(NamedTuple):
    first: int
    lines: Lines


def ranges_to_index(manifest: Manifest) -> Iterator[tuple[int, int]]:
    """Of ids. The last files are taken in if they are not much larger, so that files stay few."""
    first = manifest.indexed_games
    waiting = sum(part.positions for part in manifest.parts)
    waiting -= sum(index.positions for index in manifest.indexes)
    for index in reversed(manifest.indexes if first < manifest.games else ()):
        fits = index.positions + waiting <= MOST_POSITIONS
        if not fits or index.positions > max(2 * waiting, FEW_POSITIONS):
            break
        first, waiting = index.first, waiting + index.positions
    taken = 0
    for part in (part for part in manifest.parts if part.stop > first):
        if taken and taken + part.positions > MOST_POSITIONS:
            yield first, part.first
            first, taken = part.first, 0
        taken += part.positions
    if taken:
        yield first, manifest.games


def index_files(job: IndexJob) -> Files:
    lines, size = job.lines, GROUP_ROWS[POSITIONS]
    entries = np.frombuffer(lines.entries(), np.uint64)
    entries.sort()
    ends = unpacked(lines.move_ends) // 2
    starts = ends + np.arange(len(ends), dtype=np.int32)  # the number of each game's first position
    row_of = np.repeat(np.arange(len(lines), dtype=np.int32), np.diff(starts))
    move_of = np.insert(np.frombuffer(lines.moves, "<u2"), ends[1:], NO_NEXT_MOVE)
    sink = pa.BufferOutputStream()
    with parquet_writer(POSITIONS, sink) as writer:
        for at in range(0, len(entries), size):
            keys = (entries[at : at + size] >> np.uint64(32)).astype(np.uint32)
            numbers = entries[at : at + size].astype(np.int32)
            rows = row_of.take(numbers)
            plies = numbers - starts.take(rows)
            is_new = np.frombuffer(lines.changes(keys.tobytes(), packed(rows), packed(plies)), bool)
            ids, moves = rows.astype(np.int64) + job.first, move_of.take(numbers)
            arrays = [as_arrow(column) for column in (keys, ids, plies, moves, is_new)]
            writer.write_batch(pa.record_batch(arrays, schema=SCHEMAS[POSITIONS]), size)
    return files_of({POSITIONS: sink.getvalue()}, job.first, len(lines), len(entries))

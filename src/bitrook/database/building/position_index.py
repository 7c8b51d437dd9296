"""Sort the positions of many games by key. A cluster's worker can do it: it touches no file."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ..arrays import Numbers, as_arrow
from ..lines import Lines
from ..store.folder import GROUP_ROWS
from ..store.layout import SCHEMAS, Files, files_of, parquet_writer
from ..store.manifest import POSITIONS, SHARD_SHIFT, SHARDS, Manifest
from .index_rows import IndexRows

MOST_POSITIONS = 1 << 24  # sorted together, which takes about 20 bytes of memory for each
FEW_POSITIONS = 1 << 20  # so small an index is always made anew with the next games
KINDS = np.uint32, np.int64, np.int32, np.uint16, np.bool_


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


def shard_file(rows: IndexRows, entries: Numbers) -> pa.Buffer:
    sink, size = pa.BufferOutputStream(), GROUP_ROWS[POSITIONS]
    with parquet_writer(POSITIONS, sink) as writer:
        for at in range(0, len(entries), size):
            columns = zip(rows.columns(entries[at : at + size].tobytes()), KINDS, strict=True)
            arrays = [as_arrow(np.frombuffer(content, kind)) for content, kind in columns]
            writer.write_batch(pa.record_batch(arrays, schema=SCHEMAS[POSITIONS]))
    return sink.getvalue()


def index_files(job: IndexJob) -> Files:
    entries, rows = np.frombuffer(job.lines.entries(), np.uint64), IndexRows(job.lines, job.first)
    entries.sort()
    bounds = np.arange(1, len(SHARDS), dtype=np.uint64) << np.uint64(32 + SHARD_SHIFT)
    shards = zip(SHARDS, np.split(entries, entries.searchsorted(bounds)), strict=True)
    contents = {shard: shard_file(rows, own) for shard, own in shards}
    return files_of(contents, job.first, len(job.lines), len(entries))

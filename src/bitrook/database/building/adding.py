"""Add games: store those that are new, keep the longer of two texts, and then index positions."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from ..._support.cores import usable_cores
from ..._support.parallel import map_in_order
from ...data.tables.tasks import Chunk, Fault, chunks_of
from ...pgn.io.batches import Batch
from ...pgn.tree.visitors import LOGGER
from ..arrays import Numbers, as_arrow, lines_of_table
from ..store.layout import Files, part_files
from ..store.manifest import Span
from ..summary import Summary
from .duplicates import KnownGames, run_of
from .position_index import IndexJob, index_files, ranges_to_index
from .rows import rows_of
from .writing import Writer

PART_BYTES = 32 << 20  # of PGN
SMALL_PARTS_BYTES = 8 << 20  # neighbours are joined up to this size
WAITING_BYTES = 128 << 20  # of longer copies, which are written together since each costs a part
MOST_THREADS = 8  # unless more are asked for: each takes memory, and there is only one reader
TWO_RESULTS = "Another copy of this game has another result. The longer text is kept."

MapJobs = Callable[[Any, Iterable[Any]], Iterator[Any]]


class Extracted(NamedTuple):
    digest: str
    games: int
    rows: pa.Table
    faults: list[Fault]


class Longer(NamedTuple):
    ids: Numbers
    rows: pa.Table


class Step(NamedTuple):
    """What one chunk changes."""

    first: int
    new: Any  # rows, and then their files; or None
    longer: Longer | None
    inputs: dict[str, int]


def digest_of(chunk: Chunk) -> str:
    digest = hashlib.sha256()
    for batch in chunk.batches:
        digest.update(batch.texts(len(batch)))
        digest.update(b"%d\0" % len(batch))
    return digest.hexdigest()[:32]


def extract(job: tuple[str, Chunk]) -> Extracted:
    digest, chunk = job
    rows, faults = rows_of(chunk)
    return Extracted(digest, chunk.games, rows.drop_columns("game_id"), faults)


def encode(step: Step) -> Step:
    return step if step.new is None else step._replace(new=part_files(step.new, step.first))


def small_neighbours(parts: Iterable[Span]) -> Iterator[list[Span]]:
    group: list[Span] = []
    for part in parts:
        if sum(each.text_bytes for each in group) + part.text_bytes > SMALL_PARTS_BYTES:
            yield from [group] * (len(group) > 1)
            group = []
        group.append(part)
    yield from [group] * (len(group) > 1)


class Addition:
    def __init__(
        self,
        writer: Writer,
        threads: int | None,
        map_jobs: MapJobs | None = None,
        on_note: Callable[[str], object] = LOGGER.warning,
    ) -> None:
        self.writer, self.on_note = writer, on_note
        self.map_here: MapJobs = partial(
            map_in_order, threads=threads or min(usable_cores(), MOST_THREADS)
        )
        self.map_jobs = map_jobs or self.map_here
        self.summary = Summary()
        self.known: KnownGames | None = None
        self.waiting: list[Longer] = []
        self.waiting_inputs: dict[str, int] = {}

    def jobs(self, batches: Iterable[Batch]) -> Iterator[tuple[str, Chunk]]:
        """Text that an earlier run has stored is passed over, so that a killed run resumes."""
        for chunk in chunks_of(batches, PART_BYTES):
            digest = digest_of(chunk)
            if self.writer.manifest.inputs.get(digest) == chunk.games:
                self.summary.games += chunk.games
                self.summary.duplicates += chunk.games
            elif chunk.games:
                yield digest, chunk

    def known_games(self) -> KnownGames:
        if self.known is None:
            runs, read = [], self.writer.folder.read_file
            for part in self.writer.manifest.parts:
                ids = np.arange(part.first, part.stop)
                runs.append(
                    run_of(
                        read("games", part, ids, ["identity", "text_bytes", "Result"]), part.first
                    )
                )
            self.known = KnownGames(runs)
        return self.known

    def step_for(self, found: Extracted, on_fault: Callable[[Fault], object]) -> Step:
        for fault in found.faults:
            on_fault(fault)
        rows, summary = found.rows, self.summary
        summary.games += found.games
        summary.faulty += found.games - len(rows)
        # Text with faults is read again, so that they are reported again.
        inputs = {} if found.faults else {found.digest: found.games}
        if not len(rows):
            return Step(0, None, None, inputs)
        first = self.known_games().next_id
        new_rows, longer_rows, longer_ids, disputing_rows = self.known_games().sort_out(rows)
        for place in rows.select(["file", "line"]).take(as_arrow(disputing_rows)).to_pylist():
            self.on_note(f"{place['file']}:{place['line']}: note: {TWO_RESULTS}")
        summary.added += len(new_rows)
        summary.duplicates += len(rows) - len(new_rows)
        summary.replaced += len(longer_rows)
        new = rows if len(new_rows) == len(rows) else rows.take(as_arrow(new_rows))
        longer = Longer(longer_ids, rows.take(as_arrow(longer_rows))) if len(longer_ids) else None
        return Step(first, new if len(new) else None, longer, inputs)

    def with_longer_texts(self, longer: Longer, part: Span) -> Files:
        stored = self.writer.whole_part(part)
        own = np.flatnonzero((part.first <= longer.ids) & (longer.ids < part.stop))
        taken = np.arange(part.games)
        np.maximum.at(taken, longer.ids[own] - part.first, part.games + np.arange(len(own)))
        copies = longer.rows.take(as_arrow(own)).select(stored.column_names).cast(stored.schema)
        return part_files(pa.concat_tables([stored, copies]).take(as_arrow(taken)), part.first)

    def write_longer_texts(self) -> None:
        if self.waiting:
            ids, tables = zip(*self.waiting, strict=True)
            longer = Longer(np.concatenate(ids), pa.concat_tables(tables).combine_chunks())
            parts = self.writer.manifest.parts_of(np.unique(longer.ids).tolist())
            for files in self.map_here(partial(self.with_longer_texts, longer), parts):
                self.writer.commit(files)
        self.writer.commit(None, self.waiting_inputs)
        self.waiting, self.waiting_inputs = [], {}

    def store(self, batches: Iterable[Batch], on_fault: Callable[[Fault], object]) -> None:
        found = self.map_jobs(extract, self.jobs(batches))
        for step in self.map_here(encode, (self.step_for(each, on_fault) for each in found)):
            self.writer.commit(step.new, None if step.longer else step.inputs)
            if step.longer:
                self.waiting.append(step.longer)
                self.waiting_inputs |= step.inputs
            if sum(each.rows.nbytes for each in self.waiting) > WAITING_BYTES:
                self.write_longer_texts()
        self.known = None
        self.write_longer_texts()
        for group in small_neighbours(self.writer.manifest.parts):
            rows = pa.concat_tables(map(self.writer.whole_part, group))
            self.writer.commit(part_files(rows, group[0].first))
        self.summary.stored = self.writer.manifest.games

    def index_job(self, first: int, stop: int) -> IndexJob:
        pieces = [
            self.writer.folder.read_file(
                "moves", part, np.arange(max(part.first, first), min(part.stop, stop))
            )
            for part in self.writer.manifest.parts
            if first < part.stop and part.first < stop
        ]
        return IndexJob(first, lines_of_table(pa.concat_tables(pieces)))

    def index(self, progress: Callable[[int, int], object]) -> None:
        ranges = list(ranges_to_index(self.writer.manifest))
        progress(0, len(ranges))
        jobs = (self.index_job(first, stop) for first, stop in ranges)
        for done, files in enumerate(self.map_jobs(index_files, jobs), 1):
            self.writer.commit(files)
            progress(done, len(ranges))

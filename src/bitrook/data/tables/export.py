"""Write a table as a folder of Parquet parts.

Each part says in its own metadata which games and settings made it, and which games were faulty,
unless they are very many. So a part is either whole or absent, and a run that was killed needs
nothing else to resume.
"""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from fnmatch import fnmatchcase
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import IO, Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from ..._support.atomic_files import UNFINISHED_SUFFIX, replacing
from ..._support.locks import sole_use_of
from ...pgn.io.batches import Batch
from .schema import SCHEMA_VERSION, schema_of
from .tasks import Chunk, Extraction, Fault, Query, chunks_of

PART_MEGABYTES = {"games": 32, "positions": 8}  # of PGN
ROW_GROUP_ROWS = {"games": 1 << 15, "positions": 1 << 17}
FAULTS_FILE = "_faults.jsonl"
SUMMARY_FILE = "_export.json"
PART_KEY = b"bitrook.part"
# Every reader loads a part's metadata, and pyarrow refuses more than 100 MB of it.
MOST_RECORD_BYTES = 1 << 20
# A dictionary of these would only be built to be given up.
UNIQUE_COLUMNS = ("game_id", "line", "Site", "fen", "final_fen", "packed", "history", "hash")


class Job(NamedTuple):
    number: int
    chunk: Chunk | None  # None if its part is already there
    record: dict[str, Any]


@dataclass
class Summary:
    games: int = 0
    faulty: int = 0
    rows: int = 0
    parts: int = 0
    parts_kept: int = 0


Written = tuple[int, dict[str, Any], Any]  # a part's number, its record, and its bytes or None
MapJobs = Callable[[Callable[[Job], Written], Iterable[Job]], Iterable[Written]]


def leaf_paths(schema: pa.Schema) -> Iterator[str]:
    for field in schema:
        if pa.types.is_map(field.type):
            yield from (f"{field.name}.key_value.{half}" for half in ("key", "value"))
        elif field.name not in UNIQUE_COLUMNS:
            yield field.name + ".list.element" * pa.types.is_list(field.type)


def is_small(record: dict[str, Any]) -> bool:
    sizes = accumulate(len(json.dumps(fault)) for fault in record["faults"])
    return all(size <= MOST_RECORD_BYTES for size in sizes)


def write_part(query: Query, job: Job) -> Written:
    """The task that a thread or a cluster's worker runs. It touches no file."""
    if job.chunk is None:
        return job.number, job.record, None
    extraction, sink = Extraction(query), pa.BufferOutputStream()
    schema = extraction.builder.take(keeps_codes=True).schema
    rows = 0
    # Without Arrow's own schema in the file, moves read back as plain strings everywhere.
    options = {"use_dictionary": list(leaf_paths(schema)), "store_schema": False}
    flat = [field.name for field in schema if not pa.types.is_nested(field.type)]
    with pq.ParquetWriter(
        sink, schema, compression="zstd", compression_level=1, write_statistics=flat, **options
    ) as writer:
        for batch in extraction.record_batches(job.chunk, ROW_GROUP_ROWS[query.table], True):
            if len(batch):
                writer.write_batch(batch)
                rows += len(batch)
        record = job.record | {"rows": rows, "faults": extraction.faults}
        versions = schema_of(query.table, []).metadata
        stored = record if is_small(record) else record | {"faults": None}
        writer.add_key_value_metadata(versions | {PART_KEY: json.dumps(stored).encode()})
    return job.number, record, sink.getvalue()


def read_record(file: Path | io.RawIOBase) -> dict[str, Any] | None:
    try:
        with pq.ParquetFile(file, thrift_string_size_limit=2**31 - 1) as part:
            return dict(json.loads(part.metadata.metadata[PART_KEY]))
    except (pa.ArrowException, KeyError, TypeError, ValueError):
        return None


def part_name(number: int) -> str:
    return f"part-{number:06}.parquet"


def is_leftover(name: str) -> bool:
    own = ("part-*.parquet", FAULTS_FILE, SUMMARY_FILE)
    return any(fnmatchcase(name, f".{each}.*{UNFINISHED_SUFFIX}") for each in own)


def can_be_kept(record: dict[str, Any]) -> bool:
    """A part that cannot list its faults is made again, to find them."""
    return record["faults"] is not None and is_small(record)


def with_sources(record: dict[str, Any], source_of: Callable[[int], str]) -> dict[str, Any]:
    """The input may have a new name."""
    faults = [[id_, source_of(id_), *rest] for id_, _, *rest in record["faults"]]
    return record | {"faults": faults}


class Ledger:
    """An export's settings and counts, wherever its parts are written."""

    def __init__(self, query: Query, part_bytes: int | None) -> None:
        names = tuple(column.name for column in query.checked_columns())
        self.query = replace(query, columns=names)
        self.part_bytes = part_bytes or PART_MEGABYTES[query.table] << 20
        settings = {"schema_version": SCHEMA_VERSION, "part_bytes": self.part_bytes}
        self.settings = json.loads(json.dumps(asdict(self.query) | settings))
        if not query.variants:
            del self.settings["variants"]  # as in the parts that earlier releases wrote
        self.summary = Summary()
        self.sources: dict[str, None] = {}

    def checked_record(
        self, folder: Path | str, path: Path | str, record: dict[str, Any] | None
    ) -> dict[str, Any]:
        if record is None:
            raise ValueError(f"{path} is damaged, or is no part of an export: remove it first")
        then = record["settings"]
        if changed := [
            key for key in self.settings | then if then.get(key) != self.settings.get(key)
        ]:
            raise ValueError(
                f"{folder} holds an export with other settings ({', '.join(changed)}): "
                "choose another folder"
            )
        return record

    def count(
        self,
        record: dict[str, Any],
        is_kept: bool,
        report: IO[bytes],
        on_fault: Callable[[Fault], object],
    ) -> None:
        faults = [Fault(*fault) for fault in record["faults"]]
        for fault in faults:
            report.write(json.dumps(fault._asdict()).encode() + b"\n")
            on_fault(fault)
        self.summary.games += record["games"]
        self.summary.rows += record["rows"]
        self.summary.faulty += len({fault.game_id for fault in faults})
        self.summary.parts += 1
        self.summary.parts_kept += is_kept

    def summary_text(self) -> bytes:
        counts = {key: value for key, value in asdict(self.summary).items() if key != "parts_kept"}
        inputs = {"inputs": list(self.sources)}
        return json.dumps(self.settings | counts | inputs, indent=2).encode()


class Export(Ledger):
    def __init__(self, query: Query, folder: Path, part_bytes: int | None = None) -> None:
        super().__init__(query, part_bytes)
        self.folder = folder

    def part_path(self, number: int) -> Path:
        return self.folder / part_name(number)

    def prepare_folder(self) -> None:
        for path in sorted(self.folder.glob("*.parquet")):
            self.checked_record(self.folder, path, read_record(path))
        for path in self.folder.iterdir():
            if is_leftover(path.name):
                path.unlink()

    def jobs(self, batches: Iterable[Batch]) -> Iterator[Job]:
        for number, chunk in enumerate(chunks_of(batches, self.part_bytes)):
            fingerprint = chunk.fingerprint(chunk.games)
            record = {"settings": self.settings, "input": fingerprint, "games": chunk.games}
            path = self.part_path(number)
            self.sources |= dict.fromkeys(batch.source for batch in chunk.batches)
            kept = read_record(path) if path.exists() else None
            if kept and kept["input"] == fingerprint and can_be_kept(kept):
                yield Job(number, None, with_sources(kept, chunk.source_of))
                continue
            # A last part may hold only the first of these games, if the input has since grown.
            if kept is not None and not chunk.begins_with(kept["games"], kept["input"]):
                raise ValueError(f"{path} was made from other games: choose another folder")
            yield Job(number, chunk, record)

    def run(
        self, batches: Iterable[Batch], map_jobs: MapJobs, on_fault: Callable[[Fault], object]
    ) -> Summary:
        self.folder.mkdir(parents=True, exist_ok=True)
        with sole_use_of(self.folder):
            self.prepare_folder()
            self.write_parts(batches, map_jobs, on_fault)
            with replacing(self.folder / SUMMARY_FILE) as file:
                file.write(self.summary_text())
        return self.summary

    def write_parts(
        self, batches: Iterable[Batch], map_jobs: MapJobs, on_fault: Callable[[Fault], object]
    ) -> None:
        with replacing(self.folder / FAULTS_FILE) as report:
            for number, record, content in map_jobs(
                partial(write_part, self.query), self.jobs(batches)
            ):
                if content is not None:
                    (self.folder / SUMMARY_FILE).unlink(missing_ok=True)
                    with replacing(self.part_path(number)) as file:
                        file.write(content)
                self.count(record, content is None, report, on_fault)
            if self.part_path(self.summary.parts).exists():
                raise ValueError(
                    f"{self.folder} has more games than the input: choose another folder"
                )

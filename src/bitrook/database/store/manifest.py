"""The one file that says which others make up a database. It is replaced whole, and last."""

import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..._support.atomic_files import patiently
from ...version import VERSION

FORMAT = 1
MANIFEST = "manifest.json"
GAME_TABLES = ("games", "moves", "texts")
POSITIONS = "positions"
TABLES = (*GAME_TABLES, POSITIONS)
# The index has a folder for each first hexadecimal digit of a key, so a question opens few pages.
SHARDS = tuple(f"{POSITIONS}/{digit:x}" for digit in range(16))
SHARD_SHIFT = 28
FILE_NAME = re.compile(r"[0-9]{10}-[0-9a-f]{8}\.parquet")


class Span(NamedTuple):
    """Games with consecutive ids, and their file in each of some folders. No file ever changes."""

    first: int
    games: int
    positions: int
    checksum: str
    sizes: dict[str, int]  # of the files, by folder
    text_bytes: int = 0
    variant_games: int = 0

    @property
    def stop(self) -> int:
        return self.first + self.games

    @property
    def file_name(self) -> str:
        return f"{self.first:010}-{self.checksum}.parquet"


class Manifest(NamedTuple):
    parts: tuple[Span, ...]
    indexes: tuple[Span, ...]  # they may stop short of the last games, which are then scanned
    inputs: dict[str, int]  # digests of text whose games are all stored, and how many it has

    @property
    def games(self) -> int:
        return self.parts[-1].stop if self.parts else 0

    @property
    def indexed_games(self) -> int:
        return self.indexes[-1].stop if self.indexes else 0

    def part_of(self, game_id: int) -> Span:
        return self.parts[bisect_right(self.parts, game_id, key=lambda part: part.first) - 1]

    def parts_of(self, ids: Iterable[int]) -> list[Span]:
        """Each once. The ids must rise."""
        return list({part.first: part for part in map(self.part_of, ids)}.values())

    def files(self, folder: Path) -> Iterator[tuple[Path, int]]:
        """With their sizes."""
        for span in (*self.parts, *self.indexes):
            yield from ((folder / table / span.file_name, n) for table, n in span.sizes.items())

    def text(self) -> bytes:
        spans = {
            "parts": [part._asdict() for part in self.parts],
            "indexes": [index._asdict() for index in self.indexes],
        }
        whole = {"format": FORMAT, "written_by": f"bitrook {VERSION}", **spans}
        return json.dumps(whole | {"inputs": self.inputs}, indent=1).encode()


def is_database(path: str | os.PathLike[str]) -> bool:
    return os.path.isfile(os.path.join(path, MANIFEST))


def manifest_text(folder: Path) -> bytes:
    if not is_database(folder):
        folder.stat()
        raise ValueError(
            f"{folder} is not a database, since it has no {MANIFEST}: `bitrook index` makes one"
        )
    return patiently((folder / MANIFEST).read_bytes)


def read_spans(listed: list[dict[str, object]], tables: tuple[str, ...]) -> tuple[Span, ...]:
    spans = tuple(Span(**fields) for fields in listed)  # type: ignore[arg-type]
    next_id = 0
    for span in spans:
        numbers = (*span[:3], *span.sizes.values(), *span[5:])
        if not all(type(number) is int and 0 <= number < 2**62 for number in numbers):
            raise ValueError("a count is not a number")
        if span.first != next_id or not 0 < span.games <= span.positions < 2**31:
            raise ValueError("its games do not follow one another")
        if not FILE_NAME.fullmatch(span.file_name) or set(span.sizes) != set(tables):
            raise ValueError("it names a strange file")
        next_id = span.stop
    return spans


def read_manifest(folder: Path, text: bytes) -> Manifest:
    try:
        whole = json.loads(text)
        if (found := whole["format"]) == FORMAT:
            parts = read_spans(whole["parts"], GAME_TABLES)
            indexes = read_spans(whole["indexes"], SHARDS)
            inputs = {digest: int(games) for digest, games in whole["inputs"].items()}
            return Manifest(parts, indexes, inputs)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"{folder / MANIFEST} is damaged, or is not bitrook's ({cause})") from None
    writer = f", written by {whole['written_by']}" if "written_by" in whole else ""
    raise ValueError(
        f"{folder} is a database of format {found}{writer}. This is bitrook {VERSION}, which reads "
        f"format {FORMAT}: upgrade it"
    )

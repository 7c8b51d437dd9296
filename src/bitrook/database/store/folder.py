"""Read a database's files while another process may be replacing them.

A game keeps its id, its moves and its position among the others for ever. So a reader that finds
a file gone takes the newer manifest, and asks it for the same games.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from ..arrays import Numbers, as_arrow
from .manifest import Manifest, Span, manifest_text, read_manifest

if TYPE_CHECKING:
    import pyarrow as pa

Answer = TypeVar("Answer")

# Small groups make one game quick to fetch, and large ones a whole column.
GROUP_ROWS = {"games": 1 << 17, "moves": 1 << 11, "texts": 1 << 9, "positions": 1 << 16}


class UnreadableFileError(ValueError):
    pass


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: tuple[bytes, Manifest] | None = None

    def damage(self, cause: object) -> UnreadableFileError:
        first_line = str(cause).strip().partition("\n")[0]
        return UnreadableFileError(f"the database {self.path} is damaged: {first_line}")

    def manifest(self) -> Manifest:
        """The latest."""
        while True:
            text, known = manifest_text(self.path), self._known
            if known and known[0] == text:
                return known[1]
            manifest = read_manifest(self.path, text)
            fault = self.first_wrong_file(manifest)
            if fault is None:
                self._known = text, manifest
            elif manifest_text(self.path) == text:
                raise self.damage(fault)

    def first_wrong_file(self, manifest: Manifest) -> str | None:
        for path, size in manifest.files(self.path):
            try:
                if (found := path.stat().st_size) != size:
                    return f"{path} has {found:,} bytes, and should have {size:,}"
            except FileNotFoundError:
                return f"{path} is missing"
        return None

    def with_latest(self, ask: Callable[[Manifest], Answer]) -> Answer:
        while True:
            manifest = self.manifest()
            try:
                return ask(manifest)
            except (UnreadableFileError, PermissionError):  # as Windows calls a vanishing file
                if self.manifest() is manifest:
                    raise

    def read(self, table: str, ids: Numbers, columns: Sequence[str] | None = None) -> "pa.Table":
        """The rows of some games of one part, whose ids must rise."""
        return self.with_latest(
            lambda manifest: self.read_file(table, manifest.part_of(int(ids[0])), ids, columns)
        )

    def read_file(
        self, table: str, part: Span, ids: Numbers, columns: Sequence[str] | None = None
    ) -> "pa.Table":
        import pyarrow as pa  # exploring a position can do without it, and starts sooner
        import pyarrow.parquet as pq

        path, size = self.path / table / part.file_name, GROUP_ROWS[table]
        try:
            with (
                path.open("rb") as handle,
                pq.ParquetFile(handle, page_checksum_verification=True) as file,
            ):
                if file.metadata.num_rows != part.games:
                    raise OSError("it has other games than the manifest says")
                if len(ids) == part.games:
                    return file.read(columns, use_threads=False)
                rows = ids - part.first
                groups, places = np.unique(rows // size, return_inverse=True)
                found = file.read_row_groups(groups.tolist(), columns, use_threads=False)
                return found.take(as_arrow(places * size + rows % size))
        except (PermissionError, MemoryError):
            raise
        except (OSError, UnicodeError, pa.ArrowException) as error:
            raise self.damage(f"{path}: {getattr(error, 'strerror', None) or error}") from error

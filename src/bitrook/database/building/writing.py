"""Change a database in steps, each of which leaves it whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pyarrow as pa

from ..._support.atomic_files import UNFINISHED_SUFFIX, replacing, sync_folder
from ..._support.locks import FOLDER_LOCK, sole_use_of
from ..store.folder import Folder
from ..store.layout import Files
from ..store.manifest import (
    FILE_NAME,
    GAME_TABLES,
    MANIFEST,
    POSITIONS,
    SHARDS,
    Manifest,
    Span,
    is_database,
)

CLUTTER = (".DS_Store", "desktop.ini", "Thumbs.db", "lost+found", FOLDER_LOCK)


def is_unfinished(name: str) -> bool:
    own = name.startswith(f".{MANIFEST}.") or FILE_NAME.match(name, 1)
    return bool(own) and name.endswith(UNFINISHED_SUFFIX)


def with_span(spans: tuple[Span, ...], new: Span) -> tuple[Span, ...]:
    """In place of those that begin among its games, and of any that would then follow a gap."""
    before = [span for span in spans if span.stop <= new.first]
    after = [span for span in spans if span.first >= new.stop]
    return (*before, new, *(after if after and after[0].first == new.stop else ()))


class Writer:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.manifest = folder.manifest()

    def whole_part(self, part: Span) -> pa.Table:
        """The columns of its three files, but for the ids."""
        ids = np.arange(part.first, part.stop)
        columns: dict[str, pa.ChunkedArray] = {}
        for table in GAME_TABLES:
            rows = self.folder.read_file(table, part, ids)
            columns |= dict(zip(rows.column_names[1:], rows.columns[1:], strict=True))
        return pa.table(columns)

    def commit(self, files: Files | None, inputs: dict[str, int] | None = None) -> None:
        earlier, path = self.manifest, self.folder.path
        manifest = earlier._replace(inputs=earlier.inputs | (inputs or {}))
        if files is not None:
            for table, content in files.contents.items():
                (path / table).mkdir(parents=True, exist_ok=True)
                with replacing(path / table / files.span.file_name) as file:
                    file.write(content)
                sync_folder(path / table)
            if SHARDS[0] in files.contents:
                sync_folder(path / POSITIONS)
                manifest = manifest._replace(indexes=with_span(earlier.indexes, files.span))
            else:
                manifest = manifest._replace(parts=with_span(earlier.parts, files.span))
        if manifest == earlier:
            return
        sync_folder(path)
        with replacing(path / MANIFEST) as file:
            file.write(manifest.text())
        sync_folder(path)
        self.manifest = manifest
        if len(manifest.parts) + len(manifest.indexes) <= len(earlier.parts + earlier.indexes):
            self.sweep()

    def sweep(self) -> None:
        """Delete what was replaced, or what a killed run left: other tools read whole folders."""
        root = self.folder.path
        listed = {path for path, _ in self.folder.manifest().files(root)}
        for folder in (root, *(root / name for name in (*GAME_TABLES, *SHARDS))):
            for path in folder.iterdir() if folder.is_dir() else ():
                is_own = folder != root and FILE_NAME.fullmatch(path.name)
                if path not in listed and (is_own or is_unfinished(path.name)):
                    with suppress(OSError):  # on Windows, a reader may have it open
                        path.unlink()


def begin_database(path: Path) -> None:
    if not all(name in CLUTTER or is_unfinished(name) for name in os.listdir(path)):
        raise ValueError(f"{path} is not a database, and holds other files: choose another folder")
    with replacing(path / MANIFEST) as file:
        file.write(Manifest((), (), {}).text())
    sync_folder(path)


@contextmanager
def writing(folder: Folder) -> Iterator[Writer]:
    if folder.path.exists() and not folder.path.is_dir():
        raise ValueError(f"{folder.path} is a file, and a database is a folder")
    folder.path.mkdir(parents=True, exist_ok=True)
    with sole_use_of(folder.path):
        if not is_database(folder.path):
            begin_database(folder.path)
        writer = Writer(folder)
        writer.sweep()
        try:
            yield writer
        finally:
            with suppress(OSError, ValueError):
                writer.sweep()

"""Files that a command is told to write."""

import bz2
import gzip
import lzma
import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any

import typer


def is_same_file(one: Path, other: Path) -> bool:
    if str(other) == "-":
        return one.is_file() and os.path.samestat(one.stat(), os.fstat(0))
    if other.is_dir():  # a database
        return one.resolve().is_relative_to(other.resolve())
    if one.exists() and other.exists():
        return one.is_file() and one.samefile(other)
    return one.resolve() == other.resolve()


def check_destination(flag: str, path: Path, others: list[Path]) -> None:
    """Before the work, which may take hours."""
    if any(is_same_file(path, other) for other in others):
        raise typer.BadParameter(f"{path} is in use here: give another name", param_hint=flag)
    if not path.parent.is_dir():
        raise ValueError(f"{path}: there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise ValueError(f"{path}: you may not write there")


def refuse_zip(output: Path) -> None:
    if output.suffix.lower() == ".zip":
        raise typer.BadParameter("write .pgn, .zst, .gz, .bz2 or .xz", param_hint="--output")


def packed_as(path: Path, file: IO[bytes]) -> AbstractContextManager[Any]:
    suffix = path.suffix.lower()
    if suffix == ".zst":
        import zstandard

        return zstandard.ZstdCompressor(write_checksum=True).stream_writer(file, closefd=False)
    if suffix == ".gz":
        return gzip.GzipFile("", "wb", 6, file, mtime=0)
    if suffix in (".bz2", ".xz"):
        return bz2.open(file, "wb") if suffix == ".bz2" else lzma.open(file, "wb")
    return nullcontext(file)

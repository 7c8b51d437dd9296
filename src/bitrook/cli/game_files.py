"""Files of games named on the command line: their progress, and how their faults are shown."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer

from .._support.console import cause_of
from .._support.text_files import OnDoubt, codec_name
from ..pgn.io.batches import Batch
from ..pgn.io.files import batches
from .output import printable, warn

FILES_HELP = "PGN files: plain, .zst, .gz, .bz2, .xz or .zip. - is standard input."
GameFiles = Annotated[list[Path], typer.Argument(metavar="FILES", help=FILES_HELP)]


def checked_encoding(encoding: str | None) -> str | None:
    try:
        return None if encoding is None else codec_name(encoding)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


EncodingOption = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        callback=checked_encoding,
        help="The input's code page, such as cp1250, cp1251 or gbk. [default: Unicode or cp1252]",
    ),
]


@cache  # a command may read a file twice
def note_doubt(doubt: str) -> None:
    warn(f"note: {doubt}. If that is wrong, name its encoding with --encoding.")


def size_of(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def read_batches(
    paths: Sequence[Path],
    update: Callable[..., None],
    on_failure: Callable[[str], None],
    encoding: str | None = None,
    on_doubt: OnDoubt = note_doubt,
) -> Iterator[Batch]:
    """A file that cannot be read to its end is reported, and the next one is read."""
    total, done, games = sum(map(size_of, paths)), 0, 0
    for path in paths:
        is_piped = str(path) == "-"
        name = "standard input" if is_piped else str(path)
        try:
            with nullcontext(sys.stdin.buffer) if is_piped else path.open("rb") as file:
                for batch in batches(file, name, encoding=encoding, on_doubt=on_doubt):
                    yield batch
                    games += len(batch)
                    position = 0
                    with suppress(OSError):
                        position = os.lseek(file.fileno(), 0, os.SEEK_CUR)
                    update(done + position, total or None, f"{games:,} games")
        except ValueError as error:
            on_failure(str(error))
        except OSError as error:
            on_failure(f"{path}: {cause_of(error)}")
        done += size_of(path)


def describe_place(file: str, line: int, move: str | None, reason: str) -> str:
    return printable(f"{file}:{line}: {f'{move}: ' if move else ''}{reason}")


def describe_fault(error: Any) -> str:
    return describe_place(error.source, error.line, error.move, error.reason)


def counted(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"

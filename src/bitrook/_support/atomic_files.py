"""Write a file so that it is either whole or as it was, even after a crash or on a full disk."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

UNFINISHED_SUFFIX = ".unfinished"


@contextmanager
def sole_use_of(path: Path) -> Iterator[None]:
    """The lock ends with the process, however that ends. On Windows there is none."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ValueError(f"another run is writing to {path}") from None
        except OSError:  # some network disks cannot lock
            pass
        yield
    finally:
        os.close(handle)


def sync_folder(path: Path) -> None:
    """Make the names in it outlast a power cut. Windows has no such call, nor have some disks."""
    with suppress(OSError):
        handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[IO[bytes]]:
    """The file keeps its permissions, or takes those of `like`."""
    if path.exists() and not path.is_file():  # such as a pipe, or /dev/null
        with path.open("wb") as file:
            yield file
        return
    target = path.resolve()
    unfinished = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}{UNFINISHED_SUFFIX}")
    try:
        with unfinished.open("xb") as file:
            if (model := like or target).exists():
                shutil.copymode(model, unfinished)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(unfinished, target)
    except OSError as error:
        if error.errno and error.filename in (None, str(unfinished)):
            raise OSError(error.errno, os.strerror(error.errno), str(path)) from error
        raise
    finally:
        with suppress(OSError):
            unfinished.unlink()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode(errors="replace"))

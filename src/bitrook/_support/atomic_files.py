"""Write a file so that it is either whole or as it was, even after a crash or on a full disk."""

import os
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TypeVar

UNFINISHED_SUFFIX = ".unfinished"
PATIENCE_SECONDS = 5
HELD_OPEN = "It is read-only, or another program has it open"

Result = TypeVar("Result")


def sync(descriptor: int) -> None:
    """On macOS, `fsync` reaches only the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # some network disks have only `fsync`
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_file(file: IO[Any]) -> None:
    file.flush()
    sync(file.fileno())


def sync_folder(path: Path) -> None:
    """Make the names in it outlast a power cut. Windows has no such call, nor have some disks."""
    with suppress(OSError):
        handle = os.open(path, os.O_RDONLY)
        try:
            sync(handle)
        finally:
            os.close(handle)


def patiently(use_file: Callable[[], Result]) -> Result:
    """Windows refuses to replace a file while it is open, and to open it while it is replaced.

    A reader, a writer or a virus scanner is soon done.
    """
    give_up_at = time.monotonic() + (PATIENCE_SECONDS if sys.platform == "win32" else 0)
    while time.monotonic() < give_up_at:
        try:
            return use_file()
        except PermissionError:
            time.sleep(0.01)
    return use_file()


def move_over(source: Path, target: Path) -> None:
    try:
        patiently(lambda: os.replace(source, target))
    except PermissionError as error:
        if sys.platform == "win32":
            source.chmod(stat.S_IWRITE)  # or it could not be deleted
            raise PermissionError(error.errno, HELD_OPEN, str(target)) from error
        raise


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
            sync_file(file)
        move_over(unfinished, target)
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

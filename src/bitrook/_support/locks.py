"""Keep a second run from what one is writing. A lock ends with its process, however that ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

FOLDER_LOCK = ".lock"


class InUseError(ValueError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"another run is writing to {path}")


def lock_file_of(path: Path) -> Path:
    target = path.resolve()
    return target / FOLDER_LOCK if target.is_dir() else target.with_name(f".{target.name}.lock")


@contextmanager
def holding(lock_file: Path, guarded: Path) -> Iterator[None]:
    import filelock  # it loads asyncio, which most commands are spared

    lock = filelock.FileLock(lock_file, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise InUseError(guarded) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def sole_use_of(path: Path) -> Iterator[None]:
    """A file or a folder that exists, and that is not replaced meanwhile."""
    if sys.platform == "win32":  # it cannot lock a folder, and a locked file cannot be read
        with holding(lock_file_of(path), path):
            yield
        return
    import fcntl

    handle = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InUseError(path) from None
        except OSError:  # some network disks cannot lock
            pass
        yield
    finally:
        os.close(handle)

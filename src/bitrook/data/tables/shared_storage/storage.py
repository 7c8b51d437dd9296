"""Files and folders that every machine can reach, by a path or an fsspec URL."""

import io
import os
import re
import secrets
import shutil
import socket
import stat
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from ...._support.atomic_files import UNFINISHED_SUFFIX, replacing
from ...._support.extras import needs_extra
from ...._support.locks import sole_use_of

REQUEST_BYTES = 1 << 22
SHARING = "with --shared-storage, every worker must find the same files under the same names"


def is_url(name: str) -> bool:
    return re.match(r"[A-Za-z][\w+.-]+:(//|:.*://)", name) is not None


def located(name: str) -> str:
    """A worker has another working directory."""
    return name if is_url(name) else os.path.abspath(name)


def unshared(problem: str) -> ValueError:
    return ValueError(f"a worker on {socket.gethostname()} {problem}; {SHARING}")


def file_system_of(url: str) -> tuple[Any, str]:
    with needs_extra("cluster"):
        import fsspec

    system, path = fsspec.core.url_to_fs(url)
    system.invalidate_cache()  # other machines write there too
    return system, path


def cause_of(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "No such file or directory"
    return getattr(error, "strerror", None) or str(error) or type(error).__name__


@contextmanager
def naming(url: str) -> Iterator[None]:
    """Each file system has errors of its own."""
    try:
        yield
    except Exception as error:
        raise ValueError(f"{url}: {cause_of(error)}") from error


class StorageError(Exception):
    """It is no `OSError` or `ValueError`, lest a reader take it for damage to the file."""


class Input(io.RawIOBase):
    def __init__(self, location: str, request_bytes: int = REQUEST_BYTES) -> None:
        self.location = location
        with self.reporting():
            if is_url(location):
                system, path = file_system_of(location)
                self.file = system.open(path, "rb", block_size=request_bytes)
            elif stat.S_ISREG(os.stat(location).st_mode):
                self.file = Path(location).open("rb")  # noqa: SIM115
            else:
                raise OSError("It is not a plain file")
            self.size: int = self.file.seek(0, io.SEEK_END)
            self.file.seek(0)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each file system has errors of its own
            raise StorageError(f"cannot read {self.location}: {cause_of(error)}") from error

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.file.seek(offset, whence)
        return self.tell()

    def tell(self) -> int:
        return int(self.file.tell())

    def read(self, size: int = -1) -> bytes:
        with self.reporting():
            return self.file.read(size)

    def read_at(self, offset: int, size: int) -> bytes:
        self.file.seek(offset)
        return self.read(size)

    def close(self) -> None:
        if hasattr(self, "file"):
            self.file.close()
        super().close()


@contextmanager
def reading(
    location: str, size: int | None = None, request_bytes: int = REQUEST_BYTES
) -> Iterator[Input]:
    """`size` is what another worker has found."""
    try:
        with Input(location, request_bytes) as file:
            if size not in (None, file.size):
                raise unshared(f"finds {file.size:,} bytes in {location}, and not {size:,}")
            yield file
    except StorageError as error:
        raise unshared(str(error)) from error


@dataclass(frozen=True)
class Folder:
    """One on a disk, which may be a network's."""

    location: str

    def path_of(self, name: str) -> str:
        return os.path.join(self.location, name)

    def sole_use(self) -> AbstractContextManager[None]:
        """It is made if need be."""
        os.makedirs(self.location, exist_ok=True)
        return sole_use_of(Path(self.location))

    def names(self) -> list[str]:
        return sorted(os.listdir(self.location))

    def has(self, name: str) -> bool:
        return os.path.exists(self.path_of(name))

    def remove(self, name: str) -> None:
        Path(self.path_of(name)).unlink(missing_ok=True)

    def replacing(self, name: str) -> AbstractContextManager[IO[bytes]]:
        return replacing(Path(self.path_of(name)))


class RemoteFolder(Folder):
    def path_of(self, name: str) -> str:
        first, separator, others = self.location.partition("::")  # URLs may be chained
        return f"{first.rstrip('/')}/{name}{separator}{others}"

    def call(self, method: str, *names: str, **options: Any) -> Any:
        with naming(self.location):
            system, path = file_system_of(self.location)
            paths = [f"{path.rstrip('/')}/{name}" for name in names] or [path]
            return getattr(system, method)(*paths, **options)

    def sole_use(self) -> AbstractContextManager[None]:
        self.call("makedirs", exist_ok=True)
        return nullcontext()

    def names(self) -> list[str]:
        paths = self.call("ls", detail=False) if self.call("exists") else []
        return sorted(path.rstrip("/").rpartition("/")[2] for path in paths)

    def has(self, name: str) -> bool:
        return self.call("exists", name)

    def remove(self, name: str) -> None:
        if self.has(name):
            self.call("rm_file", name)

    @contextmanager
    def replacing(self, name: str) -> Iterator[IO[bytes]]:
        """The content waits on this machine, since an upload cannot rest for hours."""
        unfinished = f".{name}.{secrets.token_hex(4)}{UNFINISHED_SUFFIX}"
        with tempfile.SpooledTemporaryFile(REQUEST_BYTES * 16) as content:
            yield content
            content.seek(0)
            try:
                file = self.call("open", unfinished, mode="wb")
                with naming(self.path_of(name)), file:
                    shutil.copyfileobj(content, file)
                self.call("mv", unfinished, name)
            except BaseException:
                with suppress(ValueError):
                    self.remove(unfinished)
                raise


def folder_at(name: str) -> Folder:
    return RemoteFolder(name) if is_url(name) else Folder(located(name))

"""Add a game to a file of games, and leave every earlier byte as it was."""

import io
import os
from collections import deque
from contextlib import suppress
from pathlib import Path

from ..._support.atomic_files import sync_file
from ..._support.text_files import decode
from ...pgn.io.files import batches

UNICODE_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


def last_game(data: bytes, code_page: str | None) -> str | None:
    for batch in deque(filter(len, batches(io.BytesIO(data), "", encoding=code_page)), maxlen=1):
        return str(batch[len(batch) - 1]).replace("\r\n", "\n").strip()
    return None


def continuation(earlier: bytes, text: str, encoding: str) -> bytes:
    """The text after a blank line, with the file's own line ends."""
    line_end = "\r\n" if "\r\n".encode(encoding) in earlier else "\n"
    missing = sum(not earlier.endswith((count * line_end).encode(encoding)) for count in (1, 2))
    spaced = "\n" * missing + text if earlier else text
    return spaced.replace("\n", line_end).encode(encoding)


def bytes_to_add(earlier: bytes, text: str, code_page: str | None) -> bytes:
    """Each encoding is tried by reading the result, so neither part can spoil the other."""
    doubts: list[str] = []
    before = decode(earlier, "the file", on_doubt=doubts.append)
    encodings: tuple[str, ...]
    if not doubts or b"\0" in earlier:
        encodings, code_page = UNICODE_ENCODINGS, None
    elif code_page is None:
        encodings = ("cp1252", "utf-8")  # these two can be read from one file
    else:
        encodings, before = (code_page,), decode(earlier, "the file", code_page)
        if lacking := [letter for letter in text if not letter.encode(code_page, "ignore")]:
            raise ValueError(f'{code_page} has no "{lacking[0]}"')
    for encoding in encodings:
        with suppress(ValueError):
            addition = continuation(earlier, text, encoding)
            whole = earlier + addition
            is_kept = decode(whole, "the file", code_page).startswith(before)
            if is_kept and last_game(whole, code_page) == text.strip():
                return addition
    raise ValueError("it is not plain PGN, or its end is damaged")


def add_game(path: Path, text: str, code_page: str | None = None) -> None:
    """`code_page` is the file's if it is not Unicode. On a full disk the file stays as it was."""
    try:
        addition = bytes_to_add(
            path.read_bytes(), text.encode(errors="replace").decode(), code_page
        )
    except ValueError as error:
        raise ValueError(f"a game cannot be added to {path.name}: {error}") from error
    size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(addition)
            sync_file(file)
    except OSError as error:
        with suppress(OSError):
            os.truncate(path, size)
        raise OSError(error.errno, error.strerror, str(path)) from error

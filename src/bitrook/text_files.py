"""Read line-based text files in the encodings that people's editors save."""

import codecs
import io
from collections.abc import Iterator
from pathlib import Path

MAX_LINE_LETTERS = 1_000_000


def detect_encoding(start: bytes) -> str:
    """Tell UTF-16 and UTF-32, with or without a byte order mark, from UTF-8."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:4].count(0) == 2:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8-sig"


def as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


WINDOWS_FALLBACK = "bitrook-windows-1252"
codecs.register_error(WINDOWS_FALLBACK, as_windows_1252)


def decode(data: bytes) -> str:
    """Bytes that are not valid UTF-8 are read as Windows-1252."""
    return data.decode(detect_encoding(data), WINDOWS_FALLBACK)


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line with its number, trimmed. Blank lines and `#` comments are left out."""
    with path.open("rb") as raw:
        text = io.TextIOWrapper(raw, detect_encoding(raw.peek(4)), WINDOWS_FALLBACK)
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LETTERS), ""), 1):
            if len(line) == MAX_LINE_LETTERS:
                raise ValueError(f"{path}, line {number}: over {MAX_LINE_LETTERS:,} characters")
            # Joined files carry a byte order mark in the middle, and DOS files end in Ctrl-Z.
            content = line.replace("\ufeff", "").replace("\x1a", "").strip()
            if content and not content.startswith("#"):
                yield number, content

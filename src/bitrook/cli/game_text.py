"""A game as it is typed on a command line or piped in: perhaps a FEN, then moves, then a result."""

import re
import sys

from .._support.text_files import decode
from .game_files import note_doubt

MAX_INPUT_BYTES = 10_000_000

LEADING_FEN = re.compile(
    r"""\s*+( [^\s/]{1,99}+ (?:/[^\s/]{1,99}+){3,9}
    (?:\s+[wb] (?:\s+(?:-|[KQkqA-Ha-h]{1,4}) (?:\s+(?:-|[a-h][36])
    (?:\s+\d+\+\d+)? (?:\s+\d+ (?:\s+\d+)?)? (?:\s+\+\d+\+\d+)?)?)?)?
    )(?!\S)""",
    re.VERBOSE,
)


def split_off_fen(text: str) -> tuple[str | None, str]:
    found = LEADING_FEN.match(text)
    return (found[1], text[found.end() :]) if found else (None, text)


def has_piped_input() -> bool:
    return sys.stdin is not None and not sys.stdin.isatty()


def read_standard_input(encoding: str | None = None) -> str:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1) if sys.stdin else b""
    if len(data) > MAX_INPUT_BYTES:
        raise ValueError(f"standard input is over the limit of {MAX_INPUT_BYTES:,} bytes")
    return decode(data, "standard input", encoding, note_doubt)

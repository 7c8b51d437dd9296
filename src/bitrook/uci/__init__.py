"""The built-in engine as a UCI program. To start fast, it loads no command-line library."""

import os
import sys

from .session import Session

MAX_LINE_BYTES = 4_000_000


def main() -> None:
    session = Session(send_line)
    try:
        while (line := read_line()) is not None and session.obey(line):
            pass
    except KeyboardInterrupt:
        pass
    finally:
        session.close()


def read_line() -> str | None:
    """Return None at the end of input."""
    line = sys.stdin.buffer.readline(MAX_LINE_BYTES) if sys.stdin else b""
    if len(line) < MAX_LINE_BYTES or line.endswith(b"\n"):
        return line.decode(errors="surrogateescape") if line else None
    rest = line
    while rest and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(MAX_LINE_BYTES)
    send_line(f"info string error: a line may have at most {MAX_LINE_BYTES:,} bytes")
    # What is left of a position command must be refused, not played from its first part.
    return "position" if line.lstrip().startswith(b"position") else ""


def send_line(line: str) -> None:
    try:
        sys.stdout.buffer.write(line.encode("ascii", "backslashreplace") + b"\n")
        sys.stdout.buffer.flush()
    except OSError:  # the GUI has gone, so there is nobody to search for
        os._exit(0)

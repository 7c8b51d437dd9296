"""The built-in engine as a UCI program. To start fast, it loads no command-line library."""

import os
import sys

from .session import Session

MAX_LINE_BYTES = 4_000_000
INTERRUPTED = 130  # the exit status after Ctrl-C


def main(arguments: list[str] | None = None) -> None:
    """Arguments with no `bench` among them are passed over, since GUIs add their own."""
    arguments = sys.argv[1:] if arguments is None else arguments
    session = Session(send_line)
    try:
        if asks_for_bench(arguments):
            obey_arguments(session, arguments)
        else:
            while (line := read_line()) is not None and session.obey(line):
                pass
            session.wait()
    except KeyboardInterrupt:
        if asks_for_bench(arguments):
            sys.exit(INTERRUPTED)
    finally:
        session.close()


def asks_for_bench(arguments: list[str]) -> bool:
    return any(argument.split()[:1] == ["bench"] for argument in arguments)


def obey_arguments(session: Session, arguments: list[str]) -> None:
    """An error ends it, or a refused `EvalFile` would get the built-in network's count."""
    lines: list[str] = []
    for argument in filter(str.split, arguments):
        if lines and not session.is_command(argument.split()[0]):
            lines[-1] += f" {argument}"
        else:
            lines.append(argument)
    for line in lines:
        goes_on = session.obey(line)
        session.wait()
        if session.error_count:
            sys.exit(1)
        if not goes_on:
            return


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

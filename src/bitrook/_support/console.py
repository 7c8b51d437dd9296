"""Make the standard streams, and command lines, mean the same on every system."""

import errno
import io
import os
import shlex
import sys


def prepare_streams() -> None:
    """Windows would write its code page to a file or a pipe, and lose most names by it."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def is_broken_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does much else, so the pipe itself is asked."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        import _winapi
        import msvcrt

        try:
            _winapi.WriteFile(msvcrt.get_osfhandle(sys.stdout.fileno()), b"")
        except OSError as answer:
            error = answer
    return isinstance(error, BrokenPipeError)


def split_command(command: str) -> list[str]:
    """On Windows a backslash or an apostrophe belongs to a path, and only `"` quotes."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", '"'
    return list(words)

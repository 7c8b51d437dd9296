"""Make the standard streams, and command lines, mean the same on every system."""

import errno
import glob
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


def cause_of(error: OSError) -> str:
    """Windows' words for these two would send a person the wrong way."""
    if sys.platform == "win32" and isinstance(error.filename, str):
        if error.errno == errno.EINVAL and is_pattern(error.filename):
            return os.strerror(errno.ENOENT)
        if error.errno == errno.EACCES and os.path.isdir(error.filename):
            return "Is a directory, or may not be opened"
    return error.strerror or str(error)


def is_pattern(word: str) -> bool:
    """A bare `*` is the result of an unfinished game."""
    return word != "*" and ("*" in word or "?" in word)


def arguments() -> list[str]:
    """Windows leaves patterns to the program. Typer would take brackets for one too."""
    if sys.platform != "win32":
        return sys.argv[1:]
    words = []
    for word in map(os.path.expanduser, sys.argv[1:]):
        matches = glob.glob(word.replace("[", "[[]")) if is_pattern(word) else []
        words += sorted(matches) or [word]
    return words


def split_command(command: str) -> list[str]:
    """On Windows a backslash or an apostrophe belongs to a path, and only `"` quotes."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", '"'
    return list(words)

"""What a test must do differently on Windows, or cannot do there."""

import ctypes
import errno
import os
import shlex
import signal
import subprocess
import sys

import pytest

IS_WINDOWS = sys.platform == "win32"
# For Popen, if the process is to get Ctrl-C. Windows sends that to all on a console.
OWN_CONSOLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if IS_WINDOWS else {}
CTRL_C = """
import ctypes, sys
windows = ctypes.windll.kernel32
windows.FreeConsole()
assert windows.AttachConsole(int(sys.argv[1]))
windows.SetConsoleCtrlHandler(None, True)
assert windows.GenerateConsoleCtrlEvent(0, 0)
"""


def not_on_windows(lacking):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Windows has no {lacking}")


def skip_on_windows(lacking):
    if IS_WINDOWS:
        pytest.skip(f"Windows has no {lacking}")


def in_posix_words(message):
    """Windows has words of its own for a missing file or folder."""
    for code in (2, 3) if IS_WINDOWS else ():
        message = message.replace(ctypes.FormatError(code).rstrip("."), os.strerror(errno.ENOENT))
    return message


def command_line(words):
    """As a person would type it."""
    return (subprocess.list2cmdline if IS_WINDOWS else shlex.join)(map(str, words))


def press_ctrl_c(process):
    if IS_WINDOWS:
        subprocess.run([sys.executable, "-S", "-c", CTRL_C, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)


def full_disk(room):
    """For Popen: no file can grow past so many bytes."""
    skip_on_windows("limit on the size of files")
    import resource

    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))}

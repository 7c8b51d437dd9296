"""`bitrook run`: start a program written for python-chess, with bitrook in its place."""

import os
import signal
import subprocess
import sys
from typing import NoReturn

from .._compat.as_chess import pass_on_to_new_processes


def run_python(arguments: list[str]) -> NoReturn:
    """A fresh interpreter gives the program its usual arguments, signals and exit status."""
    pass_on_to_new_processes()
    command = [sys.executable, *arguments]
    if os.name == "nt":  # there, exec would return to the shell at once
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the program, which decides
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)

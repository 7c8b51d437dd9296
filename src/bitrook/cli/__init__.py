"""The `bitrook` command. No rule of chess is decided here."""

import sys


def main() -> None:
    if sys.argv[1:] == ["uci"]:  # a GUI is waiting, so the command-line libraries are not loaded
        from ..uci import main as run
    else:
        from .app import run
    run()

"""The `bitrook` command. No rule of chess is decided here."""

import gc
import sys


def main() -> None:
    if sys.argv[1:2] == ["run"] and sys.argv[2:3] not in ([], ["-h"], ["--help"]):
        from .run import run_python  # the arguments are the program's, so nothing may parse them

        run_python(sys.argv[2:])
    if sys.argv[1:] == ["uci"]:  # a GUI is waiting, so the command-line libraries are not loaded
        from ..uci import main as speak_uci

        speak_uci([])
    else:
        gc.disable()  # what is loaded stays to the end, so it is no use searching it for garbage
        from .app import run

        run()

"""Make `import chess` give bitrook, in this process and in every Python that it starts."""

import importlib
import logging
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from .unsupported import NO_UCI_MODULE

# A new process finds this folder's chess.py first, which calls `install_as_chess` there too.
STAND_IN_FOLDER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "path")
PUBLIC_SUBMODULES = (
    *("engine", "gaviota", "pgn", "polyglot", "svg", "syzygy", "variant"),
    *("analysis", "data", "database", "openings"),  # bitrook's own
)


def own_name(name: str) -> str:
    return "bitrook" + name.removeprefix("chess")


class SubmoduleAliases:
    """`chess.pgn` must be the very module `bitrook.pgn`, and not a second copy of it."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("chess."):
            return None
        if name == "chess.uci":
            raise ModuleNotFoundError(NO_UCI_MODULE, name=name)
        if name.removeprefix("chess.") not in PUBLIC_SUBMODULES:
            raise ModuleNotFoundError(f"{name} is not supported by bitrook", name=name)
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(own_name(module.__name__))


def pass_on_to_new_processes() -> None:
    inherited = os.environ.get("PYTHONPATH", "")
    if STAND_IN_FOLDER not in inherited.split(os.pathsep):
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [STAND_IN_FOLDER, inherited]))


def install_as_chess() -> None:
    """Call this before anything imports python-chess."""
    bitrook = sys.modules["bitrook"]
    loaded = sys.modules.get("chess")
    if loaded is bitrook:
        return
    if loaded is not None:
        raise RuntimeError(
            "python-chess is already imported, and its boards would mix with bitrook's: "
            "call install_as_chess() first, or start the program with `bitrook run`"
        )
    sys.modules["chess"] = bitrook
    sys.meta_path.insert(0, SubmoduleAliases())
    logging.getLogger("bitrook.engine").parent = logging.getLogger("chess.engine")
    pass_on_to_new_processes()
    if STAND_IN_FOLDER not in sys.path:  # multiprocessing hands its workers this list
        sys.path.insert(0, STAND_IN_FOLDER)

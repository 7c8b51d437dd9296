"""Choose between the baseline build and those tuned for modern x86-64 processors."""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

from .cpu import supports_x86_64_v3, supports_x86_64_v4

BASELINE = "baseline"
# Best first. Each falls back on those after it for the modules that it lacks.
TUNED = {"x86-64-v4": supports_x86_64_v4, "x86-64-v3": supports_x86_64_v3}
TUNED_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "_tuned")


def folder_of(build: str) -> str:
    """It mirrors the package's folders, and holds the modules that setup.py has compiled again."""
    return os.path.join(TUNED_FOLDER, build.replace("-", "_"))


class TunedModules:
    """All builds use the same module names, so the import system is asked to look here first."""

    def __init__(self, builds: list[str]) -> None:
        self.folders = [folder_of(build) for build in builds]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("bitrook."):
            return None
        folders = [os.path.join(each, *name.split(".")[1:-1]) for each in self.folders]
        spec = PathFinder.find_spec(name, folders)
        return spec if spec and spec.origin else None  # a mere folder has no origin


def available_builds() -> list[str]:
    """The builds that are installed and that this processor can run, best first."""
    installed = [build for build in TUNED if os.path.isdir(folder_of(build))]
    return [*(build for build in installed if TUNED[build]()), BASELINE]


def choose_build() -> str:
    available = available_builds()
    wanted = os.environ.get("BITROOK_BUILD") or available[0]
    if wanted not in available:
        choices = " or ".join(map(repr, available))
        raise ImportError(f"BITROOK_BUILD is {wanted!r}, but this machine can run only {choices}")
    return wanted


BUILD = choose_build()
if BUILD in TUNED:
    sys.meta_path.insert(0, TunedModules(list(TUNED)[list(TUNED).index(BUILD) :]))

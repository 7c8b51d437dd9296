"""Choose between the baseline build and the one tuned for modern x86-64 processors."""

import os
from collections.abc import MutableSequence
from importlib.machinery import EXTENSION_SUFFIXES

from .cpu import supports_x86_64_v3

BASELINE = "baseline"
TUNED = "x86-64-v3"
TUNED_FOLDER = "_tuned"


def available_builds() -> list[str]:
    """The builds that are installed and that this processor can run, best first."""
    tables = os.path.join(os.path.dirname(__file__), TUNED_FOLDER, "tables")
    installed = any(os.path.exists(tables + suffix) for suffix in EXTENSION_SUFFIXES)
    return [TUNED, BASELINE] if installed and supports_x86_64_v3() else [BASELINE]


def choose_build() -> str:
    available = available_builds()
    wanted = os.environ.get("BITROOK_BUILD") or available[0]
    if wanted not in available:
        choices = " or ".join(map(repr, available))
        raise ImportError(f"BITROOK_BUILD is {wanted!r}, but this machine can run only {choices}")
    return wanted


BUILD = choose_build()


def use_chosen_build(package_path: MutableSequence[str]) -> None:
    """Both builds use the same module names, so the first folder on the path decides."""
    if BUILD == TUNED:
        package_path.insert(0, os.path.join(package_path[0], TUNED_FOLDER))

"""The engine's options, the same over UCI and in process."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from ..version import VERSION
from .margins import MARGINS

NAME = f"bitrook {VERSION}"
AUTHOR = "the bitrook authors"
FULL_SKILL = 20
# Ratings by skill level, as `python -m benchmarks.ratings` prints them. Measure again after a
# change of network, search or levels.
LEVEL_ELO = {0: 650, 19: 2330}
EMPTY = "<empty>"  # how UCI writes an empty string


class OptionSpec(NamedTuple):
    name: str
    type: str
    default: int | bool | str | None = None
    min: int | None = None
    max: int | None = None

    def parse(self, value: object) -> int | bool | str | None:
        if self.type == "string":
            return "" if value in (None, EMPTY) else str(value)
        text = str(value).strip().lower()
        if self.type == "button":
            return None
        if self.type == "check":
            if text not in ("true", "false"):
                raise ValueError(f"{self.name} must be true or false, not {text[:40]!r}")
            return text == "true"
        assert self.min is not None and self.max is not None
        digits = text.removesuffix(".0")  # some GUIs write every number as a float
        if not (digits.isdecimal() and len(digits) < 10 and self.min <= int(digits) <= self.max):
            limits = f"from {self.min} to {self.max}"
            raise ValueError(f"{self.name} must be a whole number {limits}, not {text[:40]!r}")
        return int(digits)

    def words(self) -> Iterator[str]:
        """The option as the `uci` command announces it."""
        for field, value in self._asdict().items():
            if value is not None:
                yield f"{field} {str(value).lower() if isinstance(value, bool) else value}"


USUAL_OPTIONS = (
    OptionSpec("Hash", "spin", 16, 1, 131072),
    OptionSpec("Threads", "spin", 1, 1, 256),
    OptionSpec("MultiPV", "spin", 1, 1, 256),
    OptionSpec("Ponder", "check", False),
    OptionSpec("Move Overhead", "spin", 10, 0, 5000),
    OptionSpec("UCI_Chess960", "check", False),
    OptionSpec("Skill Level", "spin", FULL_SKILL, 0, FULL_SKILL),
    OptionSpec("UCI_LimitStrength", "check", False),
    OptionSpec("UCI_Elo", "spin", 1500, min(LEVEL_ELO.values()), max(LEVEL_ELO.values())),
    OptionSpec("OwnBook", "check", False),
    OptionSpec("BookFile", "string", EMPTY),
    OptionSpec("EvalFile", "string", EMPTY),
    OptionSpec("UCI_ShowWDL", "check", False),
    OptionSpec("SyzygyPath", "string", EMPTY),
    OptionSpec("SyzygyProbeDepth", "spin", 1, 1, 100),
    OptionSpec("SyzygyProbeLimit", "spin", 7, 0, 7),
    OptionSpec("Syzygy50MoveRule", "check", True),
    OptionSpec("Clear Hash", "button"),
)
TUNING_OPTIONS = tuple(OptionSpec(name, "spin", *margin) for name, margin in MARGINS.items())
OPTIONS = USUAL_OPTIONS + (TUNING_OPTIONS if os.environ.get("BITROOK_TUNING") == "1" else ())


def typed_path(text: str) -> str:
    """No shell stands between a GUI's text field and the engine, to undo quotes or expand `~`."""
    if os.path.lexists(text):
        return text
    is_quoted = len(text) > 2 and text[0] == text[-1] and text[0] in "\"'"
    return os.path.expanduser(text[1:-1] if is_quoted else text)


def find_option(name: str) -> OptionSpec:
    for option in OPTIONS:
        if option.name.lower() == name.lower():
            return option
    if name.lower() in MARGINS:
        raise ValueError(f"{name} is an option only in tuning mode: set BITROOK_TUNING=1")
    names = ", ".join(option.name for option in USUAL_OPTIONS)
    raise ValueError(f"there is no option {name[:40]!r}; there are {names}")

"""The last clock, time or evaluation in a node's comments. Programs ask at every move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cython

from ...rules.scores.score import Cp, Mate, PovScore

if not cython.compiled:
    from ..declarations import *
    from ..syntax.commands import next_command
    from .links import Links


def find_last(comments: Any, kind: int, found: CommandRef) -> bool:
    if not comments:
        return False
    text = comments[0] if len(comments) == 1 else " ".join(comments)
    reading = cython.declare(Reading)
    command = cython.declare(Command)
    reading.at = 0
    try:
        reading.text = utf8_of(text, cython.address(reading.end))
    except UnicodeEncodeError:  # a lone surrogate
        text = text.encode(errors="replace").decode()
        reading.text = utf8_of(text, cython.address(reading.end))
    is_found = False
    while next_kind := next_command(cython.address(reading), cython.address(command)):
        if next_kind == kind:
            found[0], is_found = command, True
    return is_found


def read_seconds(comments: Any, kind: int) -> float | None:
    command = cython.declare(Command)
    return command.value if find_last(comments, kind, cython.address(command)) else None


def read_clock(comments: Sequence[str] | None) -> float | None:
    return read_seconds(comments, CLOCK_COMMAND)


def read_elapsed(comments: Sequence[str] | None) -> float | None:
    return read_seconds(comments, ELAPSED_COMMAND)


def read_depth(comments: Sequence[str] | None) -> int | None:
    command = cython.declare(Command)
    is_found = find_last(comments, EVAL_COMMAND, cython.address(command))
    return command.depth if is_found and command.depth >= 0 else None


def read_score(comments: Sequence[str] | None, turn: bool | None) -> PovScore | None:
    command = cython.declare(Command)
    is_found = find_last(comments, EVAL_COMMAND, cython.address(command))
    return score_of(cython.address(command), turn) if is_found else None


def score_of(command: CommandRef, turn: bool | None) -> Any:
    """`#0` means that the side to move is mated, so it needs the turn."""
    if command.is_mate and not command.value:
        return None if turn is None else PovScore(Mate(0), turn)
    is_whites = bool(turn is None or turn)
    value = int(command.value if is_whites else -command.value)
    # A frozen dataclass's own constructor would take as long as all the rest.
    relative = new_instance(Mate if command.is_mate else Cp, ())
    PyObject_GenericSetAttr(relative, "moves" if command.is_mate else "cp", value)
    score = new_instance(PovScore, ())
    PyObject_GenericSetAttr(score, "relative", relative)
    PyObject_GenericSetAttr(score, "turn", is_whites)
    return score


class CommandValues(Links):
    def eval(self) -> PovScore | None:
        """The last `[%eval]` in the comments."""
        command = cython.declare(Command)
        if not find_last(self._comments, EVAL_COMMAND, cython.address(command)):
            return None
        return score_of(cython.address(command), self.side_to_move())

    def eval_depth(self) -> int | None:
        """The depth that the last `[%eval]` gives after its comma, or None."""
        return read_depth(self._comments)

    def clock(self) -> float | None:
        """The seconds that the mover has left, from the last `[%clk]`."""
        return read_seconds(self._comments, CLOCK_COMMAND)

    def emt(self) -> float | None:
        """The seconds that the move took, from the last `[%emt]`."""
        return read_seconds(self._comments, ELAPSED_COMMAND)

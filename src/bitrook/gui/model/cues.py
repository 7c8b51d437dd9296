"""Which sound a change calls for."""

from ...rules.board.board import Board
from .contest import Contest

LOW_SHARE, LEAST_LOW_SECONDS, MOST_LOW_SECONDS = 1 / 8, 10, 60


def sound_of_step(before: Board, after: Board) -> str | None:
    """Only one move forward has any."""
    if not after.move_stack or after.move_stack[:-1] != before.move_stack:
        return None
    if after.is_check():
        return "check"
    return "capture" if after.occupied.bit_count() < before.occupied.bit_count() else "move"


class LowTime:
    """It warns a person once, and again only if their clock has been well above the mark."""

    def __init__(self) -> None:
        self._warned: set[bool] = set()
        self._contest: Contest | None = None

    def is_due(self, contest: Contest) -> bool:
        if contest is not self._contest:
            self._contest, self._warned = contest, set()
        clock = contest.clock
        if clock is None or clock.running is None or clock.running == contest.terms.engine_color:
            return False
        base, left = clock.control.initial, contest.time_left(clock.running) or 0
        mark = min(max(base * LOW_SHARE, LEAST_LOW_SECONDS), MOST_LOW_SECONDS, base / 2)
        if left > 2 * mark:
            self._warned.discard(clock.running)
        if left > mark or clock.running in self._warned:
            return False
        self._warned.add(clock.running)
        return True

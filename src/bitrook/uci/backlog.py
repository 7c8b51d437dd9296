"""Run commands in their order, while a long one leaves the input free to be read for `stop`."""

import threading
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from .._support.waiting import POLL_SECONDS


class StoppedError(Exception):
    """A `stop` has come since the command that is running."""


class Command(NamedTuple):
    run: Callable[[], None]
    is_long: bool
    stops_before: int


class Backlog:
    """`add`, `stop` and `wait` are for the thread that reads the input."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._stops = 0
        self._commands: deque[Command] = deque()  # the first is running, and stays until it ends

    def add(
        self, command: Callable[[], None], *, is_long: bool = False, may_overlap: bool = False
    ) -> None:
        """A short command runs at once, if none is before it or it may overlap the one long one."""
        with self._changed:
            is_idle = not self._commands
            overlaps = may_overlap and len(self._commands) == 1 and self._commands[0].is_long
            runs_here = overlaps or (is_idle and not is_long)
            if not runs_here:
                self._commands.append(Command(command, is_long, self._stops))
        if runs_here:
            command()
        elif is_idle:
            try:
                threading.Thread(target=self._work, name="bitrook backlog", daemon=True).start()
            except (RuntimeError, MemoryError):  # with no thread to spare, `stop` must wait
                self._work()

    def stop(self) -> None:
        """For every command so far, those that have not begun too."""
        self._stops += 1

    def check_stop(self, *_: object) -> None:
        """A long command calls this as it goes."""
        if self._commands[0].stops_before != self._stops:
            raise StoppedError

    def wait(self) -> None:
        with self._changed:
            while self._commands:
                self._changed.wait(POLL_SECONDS)

    def _work(self) -> None:
        try:
            while True:
                self._commands[0].run()
                with self._changed:
                    self._commands.popleft()
                    if not self._commands:
                        self._changed.notify_all()
                        return
        except BaseException:  # nobody may be left waiting for commands that will never run
            with self._changed:
                self._commands.clear()
            raise

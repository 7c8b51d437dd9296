"""The engines of a review: one for each game that is reviewed at a time."""

import queue
from collections.abc import Callable
from contextlib import ExitStack

from ...analysis import Review, review_moves
from ...analysis.review import name_of
from ...engine import Engine, EngineError, Limit, SimpleEngine
from ...match.settings import Player
from ...rules.board.board import Board


class Engines:
    def __init__(self, player: Player, count: int, limit: Limit, in_use: ExitStack) -> None:
        self.limit = limit
        self.all: list[Engine | SimpleEngine] = []
        self._idle: queue.SimpleQueue[Engine | SimpleEngine] = queue.SimpleQueue()
        self._is_closed = False
        in_use.callback(self.close)
        for _ in range(count):
            engine = SimpleEngine.popen_uci(player.arguments()) if player.command else Engine()
            self.all.append(engine)
            engine.configure(player.options)
            self._idle.put(engine)
        self.name = name_of(self.all[0])

    def close(self) -> None:
        """Reviews on other threads end soon after."""
        self._is_closed = True
        for engine in self.all:
            engine.close()

    def review(self, final: Board, progress: Callable[[int, int], None]) -> Review:
        def go_on(done: int, total: int) -> None:
            if self._is_closed:
                raise EngineError("the review was stopped")
            progress(done, total)

        engine = self._idle.get()
        try:
            return review_moves(final, engine, self.limit, go_on)
        finally:
            self._idle.put(engine)

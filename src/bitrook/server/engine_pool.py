"""A fixed number of engines, which think on threads of their own and without the GIL."""

import asyncio
import queue
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from ..engine import INFO_SCORE, Engine, Limit
from ..search.options import FULL_SKILL
from .game import Game

ACCEPTS_DRAW_BELOW = -100  # centipawns
SHORTEST_THOUGHT = 0.02
CLOCK_SHARE = 1 / 40
MATE_CENTIPAWNS = 100_000


class Thought(NamedTuple):
    move: str
    white_centipawns: int

    def favours_draw_for(self, color: bool) -> bool:
        return (self.white_centipawns if color else -self.white_centipawns) < ACCEPTS_DRAW_BELOW


class EnginePool:
    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="engine")
        self._idle: queue.SimpleQueue[Engine] = queue.SimpleQueue()
        self._engines: list[Engine] = []
        self._searches = 0

    async def think(self, game: Game, now: int, level: int = FULL_SKILL) -> Thought:
        """Searches take turns, and get shorter as the queue grows."""
        seconds = self._seconds
        if game.time_control:
            left = game.time_left(game.turn, now) / 1000
            budget = left * CLOCK_SHARE + min(game.time_control.increment / 1000, left) / 2
            seconds = min(seconds, budget)
        self._searches += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._search, game, level, seconds)
        finally:
            self._searches -= 1

    def _search(self, game: Game, level: int, seconds: float) -> Thought:
        try:
            engine = self._idle.get_nowait()
        except queue.Empty:
            engine = Engine()
            self._engines.append(engine)
        try:
            share = seconds / max(self._searches / self._size, 1)
            limit = Limit(time=max(share, min(seconds, SHORTEST_THOUGHT)))
            options = {"Skill Level": level}
            result = engine.play(game.board(), limit, info=INFO_SCORE, options=options)
        finally:
            self._idle.put(engine)
        assert result.move is not None
        score = result.info.get("score")
        centipawns = score.white().score(mate_score=MATE_CENTIPAWNS) if score else 0
        return Thought(result.move.uci(), centipawns)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for engine in self._engines:
            engine.close()

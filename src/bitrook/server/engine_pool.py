"""A fixed number of engines, which think on threads of their own and without the GIL.

Clients take turns, so the searches that one of them causes shorten its own and delay nobody else's.
"""

import asyncio
import heapq
import queue
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from ..engine import INFO_SCORE, Cp, Engine, Limit, PovScore
from ..engine.builtin_analysis import BuiltinAnalysis
from ..play.draws import engine_accepts
from ..rules.board.board import Board
from ..search.options import FULL_SKILL
from .game import Game

SHORTEST_THOUGHT = 0.002  # so that searches outrun the requests of any one address
SHORTEST_FOR_OTHERS = 0.02  # other people's hurry cuts a search no further
CLOCK_SHARE = 1 / 40


class Thought(NamedTuple):
    move: str
    score: PovScore

    def favours_draw_for(self, color: bool) -> bool:
        return engine_accepts(self.score.pov(color))


@dataclass(order=True)
class Search:
    """The shorter the clock, the sooner it is due; but any search comes due in the end."""

    due: float
    seconds: float = field(compare=False)  # what it gets if it has an engine to itself
    client: str = field(compare=False)
    board: Board = field(compare=False)
    level: int = field(compare=False)
    answer: asyncio.Future[Thought] = field(compare=False)
    began: float = field(default=0.0, compare=False)
    cut_at: float = field(default=float("inf"), compare=False)
    is_cut: bool = field(default=False, compare=False)
    analysis: BuiltinAnalysis | None = field(default=None, compare=False)

    def cut(self) -> None:
        self.is_cut = True
        if self.analysis:
            self.analysis.stop()


class EnginePool:
    def __init__(self, size: int, seconds: float) -> None:
        self.has_spare = threading.Event()  # for work that must yield to games
        self.has_spare.set()
        self._size = size
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="engine")
        self._idle: queue.SimpleQueue[Engine] = queue.SimpleQueue()
        self._engines: list[Engine] = []
        self._waiting: dict[str, list[Search]] = {}  # a heap for each client, in order of turn
        self._running: dict[asyncio.Task[None], Search] = {}

    async def think(self, game: Game, now: int, client: str, level: int = FULL_SKILL) -> Thought:
        seconds = self._seconds
        if game.time_control:
            left = game.time_left(game.turn, now) / 1000
            budget = left * CLOCK_SHARE + min(game.time_control.increment / 1000, left) / 2
            if (deadline := game.deadline) is not None:  # a first move has a limit of its own
                budget = min(budget, max(deadline - now, 0) / 1000 / 2)
            seconds = min(seconds, budget)
        answer = asyncio.get_running_loop().create_future()
        board = game.line.board.copy()
        search = Search(time.monotonic() + seconds, seconds, client, board, level, answer)
        heapq.heappush(self._waiting.setdefault(client, []), search)
        self._start_next()
        if self._waiting:
            self._hurry_running()
        return await answer

    def _share_of(self, search: Search) -> float:
        """Its client's searches divide one's time, and a round of all clients fits any clock."""
        own_load = max((len(self._waiting.get(search.client, ())) + 1) / self._size, 1)
        share = max(search.seconds / own_load, min(search.seconds, SHORTEST_THOUGHT))
        if not self._waiting:
            return share
        most_hurried = min(searches[0].seconds for searches in self._waiting.values())
        clients = len(self._waiting) + (search.client not in self._waiting)
        return min(share, max(most_hurried / max(clients / self._size, 1), SHORTEST_FOR_OTHERS))

    def _hurry_running(self) -> None:
        for search in self._running.values():
            cut_at = search.began + self._share_of(search)
            if cut_at < search.cut_at:
                search.cut_at = cut_at
                asyncio.get_running_loop().call_later(cut_at - time.monotonic(), search.cut)

    def _start_next(self) -> None:
        while self._waiting and len(self._running) < self._size:
            client = next(iter(self._waiting))
            searches = self._waiting.pop(client)
            search = heapq.heappop(searches)
            if searches:
                self._waiting[client] = searches
            if not search.answer.cancelled():
                seconds = self._share_of(search)
                search.began = time.monotonic()
                search.cut_at = search.began + seconds
                self._running[asyncio.create_task(self._run(search, seconds))] = search
        (self.has_spare.set if len(self._running) < self._size else self.has_spare.clear)()

    async def _run(self, search: Search, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        try:
            thought = await loop.run_in_executor(self._threads, self._search, search, seconds)
            if not search.answer.cancelled():
                search.answer.set_result(thought)
        except Exception as error:
            if not search.answer.cancelled():
                search.answer.set_exception(error)
        finally:
            self._running = {
                task: other for task, other in self._running.items() if other is not search
            }
            self._start_next()

    def _search(self, search: Search, seconds: float) -> Thought:
        try:
            engine = self._idle.get_nowait()
        except queue.Empty:
            engine = Engine()
            self._engines.append(engine)
        try:
            analysis = search.analysis = engine.analysis(
                search.board,
                Limit(time=seconds),
                info=INFO_SCORE,
                options={"Skill Level": search.level},
            )
            if search.is_cut:
                analysis.stop()
            move = analysis.wait().move
        finally:
            self._idle.put(engine)
        assert move is not None
        return Thought(move.uci(), analysis.info.get("score", PovScore(Cp(0), True)))

    def close(self) -> None:
        self._waiting.clear()
        for search in self._running.values():
            search.cut()
        self._threads.shutdown(cancel_futures=True)
        for engine in self._engines:
            engine.close()

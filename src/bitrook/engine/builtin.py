"""bitrook's own engine in this process, with the methods of `SimpleEngine`."""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..rules.board.board import Board
from ..rules.move import Move
from ..rules.scores.score import Cp, Mate, PovScore
from ..rules.variants.kinds import require_standard
from ..search.options import AUTHOR, NAME, OPTIONS, find_option
from ..search.request import Request
from ..search.searcher import Searcher
from .blocking import BlockingEngine
from .builtin_analysis import BuiltinAnalysis
from .errors import EngineError, EngineTerminatedError
from .info import InfoDict
from .limits import Limit, Opponent
from .log import LOGGER
from .options import MANAGED_OPTIONS, ConfigMapping, Option, UciOptionMap
from .results import PlayResult

ENGINES: weakref.WeakSet[Engine] = weakref.WeakSet()
ANALYSES: weakref.WeakSet[BuiltinAnalysis] = weakref.WeakSet()


def leave_the_parents_searches() -> None:
    """A forked process has none of its parent's threads, so it must not wait for them."""
    for engine in ENGINES:
        engine._after_fork()
    for analysis in ANALYSES:
        analysis._after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=leave_the_parents_searches)


@contextmanager
def refusing_as_engine() -> Iterator[None]:
    try:
        yield
    except (ValueError, MemoryError) as error:
        raise EngineError(str(error)) from error


def own_board(board: Board) -> Board:
    """Replay a board of python-chess's."""
    if not hasattr(board, "move_stack"):
        raise TypeError(f"expected a Board, not {type(board).__name__}")
    require_standard(board, "the built-in engine")
    if isinstance(board, Board):
        return board
    replayed = Board(board.root().fen(), chess960=board.chess960)
    for move in board.move_stack:
        replayed.push(move)
    return replayed


@refusing_as_engine()
def request_for(
    board: Board, limit: Limit | None, line_count: int, root_moves: Iterable[Move] | None
) -> Request:
    moves = None if root_moves is None else list(root_moves)
    if limit is not None and not hasattr(limit, "white_clock"):
        raise TypeError(f"expected a Limit, such as Limit(time=0.1), got {limit!r}")
    find_option("MultiPV").parse(line_count)
    if limit is None:
        return Request(infinite=moves != [], root_moves=moves, line_count=line_count)
    clock = limit.white_clock if board.turn else limit.black_clock
    other_limits = (limit.time, limit.depth, limit.nodes, limit.mate)
    has_a_clock = limit.white_clock is not None or limit.black_clock is not None
    if has_a_clock and clock is None and other_limits == (None,) * 4:
        raise ValueError("the limit has no clock for the side to move")
    return Request(
        move_time=limit.time,
        clock=clock,
        increment=(limit.white_inc if board.turn else limit.black_inc) or 0.0,
        moves_to_go=limit.remaining_moves,
        depth=limit.depth,
        nodes=limit.nodes,
        mate=limit.mate,
        root_moves=moves,
        line_count=line_count,
    )


class Engine(BlockingEngine[BuiltinAnalysis]):
    """Each `Engine` has its own hash table and releases the GIL, so several can run at once."""

    def __init__(self) -> None:
        self._searcher: Searcher | None = Searcher(LOGGER.warning, LOGGER.info)
        self._configured = dict(self._searcher.settings)
        self._game: object = None
        self._turn_lock = threading.RLock()
        self._stop_pondering = weakref.finalize(self, self._searcher.stop)
        ENGINES.add(self)

    def _after_fork(self) -> None:
        """The child's copy is an engine of its own, and no thread there holds its turn."""
        self._turn_lock = threading.RLock()
        if self._searcher is not None:
            self._searcher.after_fork()

    @property
    def id(self) -> Mapping[str, str]:
        """The engine's `name` and `author`."""
        return {"name": NAME, "author": AUTHOR}

    @property
    def options(self) -> UciOptionMap[Option]:
        """The options that `configure` takes, by name in any case."""
        return UciOptionMap((spec.name, Option(*spec, var=[])) for spec in OPTIONS)

    def _idle_searcher(self) -> Searcher:
        searcher = self._searcher
        if searcher is None:
            raise EngineTerminatedError("the engine has been closed")
        searcher.finish()
        return searcher

    def _stop(self) -> None:
        """An analysis holds this, and so keeps the engine alive for as long as it runs."""
        if searcher := self._searcher:
            searcher.stop()

    def _apply(self, searcher: Searcher, options: ConfigMapping) -> None:
        """Set these options, and all others as they were configured."""
        wanted: dict[str, object] = dict(self._configured)
        del wanted["Clear Hash"]
        for name, value in options.items():
            if name.lower() in MANAGED_OPTIONS:
                raise EngineError(f"cannot set {name}: each search sets it from its arguments")
            spec = find_option(name)
            wanted[spec.name] = spec.parse(value)
        for name, setting in wanted.items():
            if setting != searcher.settings[name]:
                searcher.set_option(name, setting)

    def configure(self, options: ConfigMapping) -> None:
        """Set options for all later searches."""
        with self._turn_lock, refusing_as_engine():
            searcher = self._idle_searcher()
            self._apply(searcher, options)
            self._configured = dict(searcher.settings)

    def _analysis(self, board: Board, limit: Limit | None, **search: Any) -> BuiltinAnalysis:
        line_count = 1 if search["multipv"] is None else search["multipv"]
        return self._start(
            board, request_for(board, limit, line_count, search["root_moves"]), search
        )

    def _start(self, board: Board, request: Request, search: dict[str, Any]) -> BuiltinAnalysis:
        game, info, options = search["game"], search["info"], search["options"]
        with self._turn_lock, refusing_as_engine():
            searcher = self._idle_searcher()
            board = own_board(board)
            self._apply(searcher, options)
            if game != self._game:
                self._game = game
                searcher.new_game()
            analysis = BuiltinAnalysis(board.turn, info, self._stop)
            ANALYSES.add(analysis)
            searcher.start(board, request, analysis._post, analysis._finish)
            if self._searcher is None:  # another thread has closed the engine meanwhile
                searcher.stop()
            return analysis

    def _analyse(self, board: Board, limit: Limit, **search: Any) -> InfoDict | list[InfoDict]:
        with self._turn_lock:
            analysis = self.analysis(board, limit, **search)
            analysis.wait()
        return analysis.info if search["multipv"] is None else analysis.multipv

    def _play(self, board: Board, limit: Limit, **search: Any) -> PlayResult:
        """With `ponder`, go on to fill the hash table for the expected reply."""
        request = request_for(board, limit, 1, search["root_moves"])._replace(may_use_book=True)
        with self._turn_lock:
            analysis = self._start(board, request, search)
            best = analysis.wait()
            if search["ponder"] and best.move and best.ponder and self._searcher:
                expected = Board.copy(own_board(board))
                Board.push(expected, best.move)
                Board.push(expected, best.ponder)
                self._searcher.start(expected, Request(), lambda _: None, lambda _: None)
        return PlayResult(best.move, best.ponder, analysis.info)

    def evaluate(self, board: Board) -> PovScore:
        """The position's score with no search, so it sees no threat or capture.

        Checkmate is `Mate(0)`. Stalemate and insufficient material are `Cp(0)`.
        """
        with self._turn_lock, refusing_as_engine():
            searcher = self._idle_searcher()
            self._apply(searcher, {})
            centipawns = searcher.evaluate(own_board(board))
        return PovScore(Mate(0) if centipawns is None else Cp(centipawns), board.turn)

    def ping(self) -> None:
        """Wait until the engine is idle."""
        with self._turn_lock:
            self._idle_searcher()

    def send_opponent_information(
        self, *, opponent: Opponent | None = None, engine_rating: int | None = None
    ) -> None:
        """The engine plays every opponent alike."""
        self.ping()

    def send_game_result(
        self,
        board: Board,
        winner: bool | None = None,
        game_ending: str | None = None,
        game_complete: bool = True,
    ) -> None:
        """Stop any pondering. The engine keeps nothing from one game to the next."""
        self.ping()

    def close(self) -> None:
        """Stop any search and free the hash table."""
        searcher, self._searcher = self._searcher, None
        self._stop_pondering()
        if searcher is not None:
            searcher.wait()

    def quit(self) -> None:
        """The same as `close`, since there is no process to ask."""
        self.close()

"""The XBoard exchanges that search. Each ends with a ping, so no line is left for the next."""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeVar

from ...rules.scores.score import Cp, Mate, MateGiven, PovScore
from ..analysis import AnalysisResult
from ..command import CommandState
from ..errors import EngineError
from ..info import INFO_PV, INFO_SCORE, Info, InfoDict, merge_info
from ..limits import Limit
from ..log import LOGGER
from ..request import SearchRequest, describe_illegal_move
from ..results import BestMove, PlayResult
from .commands import XBoardCommand
from .limits import has_a_clock, has_reached
from .output import HINT, MOVE, RESIGNATION, RESULT, read_thinking
from .positions import may_be_over

if TYPE_CHECKING:
    from .protocol import XBoardProtocol

T = TypeVar("T")

# An engine that has found a mate may stop deepening, and has no way to say so.
SILENCE_AFTER_MATE_SECONDS = 1.0
HURRYING_SECONDS = 0.1
# An engine that is still setting up its game when the time is over gets so long for one line.
FIRST_LINE_SECONDS = 2.0


class Stage(Enum):
    PREPARING = auto()
    SEARCHING = auto()
    ENDING = auto()
    PONDERING = auto()


class SearchCommand(XBoardCommand[T]):
    def __init__(self, engine: XBoardProtocol, request: SearchRequest) -> None:
        super().__init__(engine)
        self.request = request
        self.limit = request.limit or Limit()
        self.stage = Stage.SEARCHING
        self.refusal: EngineError | None = None

    def set_up(self) -> bool:
        """Return whether the engine may announce a result meanwhile."""
        engine, request = self.engine, self.request
        engine._apply_options(engine._checked_options(request.options))
        if engine._limits.counts_nodes and self.limit.nodes is None:
            engine.first_game = True  # only `new` brings back the real clock
        board = request.board
        if engine._dialect.stops_at_draws and may_be_over(board):
            board = board.copy(stack=False)
            board.halfmove_clock = 0
        return engine._show(board, request.game)

    def read_report(self, line: str, wanted: Info) -> InfoDict:
        return read_thinking(line, self.request.board, wanted, self.engine._dialect)

    def refusal_received(self, error: EngineError) -> None:
        """The engine may be searching all the same, so the error waits until it is idle."""
        if self.refusal is None:
            self.refusal = error
            self._interrupt()


class PlayCommand(SearchCommand[PlayResult]):
    def __init__(
        self, engine: XBoardProtocol, request: SearchRequest, ponder: bool, draw_offered: bool
    ) -> None:
        super().__init__(engine, request)
        self.ponder, self.draw_offered = ponder, draw_offered
        self.answer = PlayResult(None, None)

    def start(self) -> None:
        engine, board = self.engine, self.request.board
        with engine._naming_the_engine():
            if self.request.root_moves is not None:
                raise EngineError("takes root_moves only for analysis, like any XBoard engine")
            engine._limits.check(self.limit)
        if self.set_up() or not board.legal_moves:
            self.stage = Stage.PREPARING
            self.ping()
        else:
            self.search()

    def end_preparing(self) -> None:
        # With no legal move, not every engine would answer.
        if self.state is CommandState.CANCELLING or not self.request.board.legal_moves:
            self._succeed(self.answer)
        else:
            self.search()

    def search(self) -> None:
        engine, self.stage = self.engine, Stage.SEARCHING
        engine._send_lines(engine._limits.lines(self.limit, self.request.board.turn))
        if self.draw_offered and engine.features.get("draw", 1):
            engine._send_unless_withheld("draw")
        engine.send_line("post" if self.request.info else "nopost")
        engine.send_line("hard" if self.ponder else "easy")
        engine._expect_move(self.request)
        engine.send_line("go")
        if (seconds := engine._limits.seconds_until_hurried(self.limit)) is not None:
            self.set_timer(seconds, self.hurry)

    def hurry(self) -> None:
        """An engine ignores a `?` that comes before it has begun to think."""
        self.engine._send_unless_withheld("?")
        self.set_timer(HURRYING_SECONDS, self.hurry)

    def output_received(self, line: str) -> None:
        if self.stage is Stage.PREPARING:
            pass
        elif line.strip() == "offer draw":
            self.answer.draw_offered = True
        elif hint := HINT.match(line):
            with suppress(ValueError):
                if self.answer.move and self.stage is Stage.ENDING:
                    self.answer.ponder = self.engine.board.parse_xboard(hint[1])
        elif RESIGNATION.match(line):
            self.answer.resigned = True
            self.game_ended()
        elif RESULT.match(line):
            self.game_ended()
        elif move := MOVE.match(line):
            follows_a_claim = self.answer.move is None and not self.result.done()
            if self.stage is Stage.SEARCHING or follows_a_claim:
                self.move_received(move[1])
        elif self.stage is Stage.SEARCHING and self.request.info:
            merge_info(self.answer.info, self.read_report(line, self.request.info))

    def move_received(self, text: str) -> None:
        if self.refusal is None:
            try:
                self.answer.move = self.engine.board.push_xboard(text)
            except ValueError:
                self.engine.first_game = True
                self.engine._disqualify(describe_illegal_move(text, self.request.board))
                return
        if self.stage is Stage.SEARCHING:
            self.end()

    def game_ended(self) -> None:
        self.engine.first_game = True  # if the game goes on, the engine must start it anew
        if self.stage is Stage.SEARCHING:
            self.end()

    def end(self) -> None:
        self.stage = Stage.ENDING
        self.ping()

    def refusal_received(self, error: EngineError) -> None:
        if self.stage is Stage.PONDERING:
            LOGGER.warning("%s", error)
            return
        super().refusal_received(error)
        if self.stage is Stage.SEARCHING:  # it may never move
            self.end()

    def pong_received(self) -> None:
        if self.refusal is not None:
            raise self.refusal
        if self.stage is Stage.PREPARING:
            self.end_preparing()
            return
        if not self.result.done():
            self.result.set_result(self.answer)
        if not self.ponder:
            self.set_finished()
            return
        self.stage = Stage.PONDERING
        if self.state is CommandState.CANCELLING:
            self.cancel()

    def cancel(self) -> None:
        if self.engine._fault is not None:
            return
        if self.stage is Stage.SEARCHING:
            self.engine._set_deadline("did not answer '?' with 'move'")
            self.hurry()
        elif self.stage is Stage.PONDERING:
            self.ponder = False
            self.engine.send_line("easy")
            self.end()


class AnalysisCommand(SearchCommand[AnalysisResult]):
    def __init__(self, engine: XBoardProtocol, request: SearchRequest, multipv: int | None) -> None:
        super().__init__(engine, request)
        self.multipv = multipv
        self.analysis = AnalysisResult(stop=self._interrupt)
        self.best = BestMove(None, None)
        self.depth = self.nodes = 0  # of the latest report
        self.is_overdue = False

    def check(self) -> None:
        if not self.engine.features.get("analyze", 1):
            raise EngineError("cannot analyse")
        if self.multipv not in (None, 1):
            raise EngineError("cannot give several lines: XBoard has no multipv")
        if has_a_clock(self.limit):
            raise EngineError("cannot analyse on a clock: limit the time, depth or nodes")
        if self.request.root_moves is not None and not self.engine.features.get("exclude"):
            raise EngineError("cannot take root_moves: it lacks the feature 'exclude'")

    def start(self) -> None:
        engine, board = self.engine, self.request.board
        with engine._naming_the_engine():
            self.check()
        if not board.legal_moves:  # the engine would stay silent
            engine._checked_options(self.request.options)
            self.analysis.post(self.final_verdict())
            self.analysis.set_finished(self.best)
            self._succeed(self.analysis)
            return
        self.set_up()
        engine._send_lines(engine._limits.depth_lines(None))
        engine._send_lines(self.starting_lines())
        if self.request.root_moves is not None:
            engine.first_game = True  # or the exclusions would outlast this search
        self.result.set_result(self.analysis)
        if self.limit.time is not None:
            self.set_timer(self.limit.time, self.time_is_over)

    def time_is_over(self) -> None:
        self.is_overdue = True
        if self.best.move is None:
            self.set_timer(FIRST_LINE_SECONDS, self._interrupt)
        else:
            self._interrupt()

    def starting_lines(self) -> list[str]:
        board, wanted, start = self.request.board, self.request.root_moves, ["post", "analyze"]
        if wanted is None:
            return start
        if not self.engine._dialect.excludes_once_analysing:
            legal = filter(board.is_legal, wanted)
            return ["exclude all", *(f"include {board.xboard(move)}" for move in legal), *start]
        paths = {(move.from_square, move.to_square) for move in wanted}  # it ignores promotions
        others = [
            move for move in board.legal_moves if (move.from_square, move.to_square) not in paths
        ]
        return [*start, *(f"exclude {board.xboard(move)}" for move in others)]

    def is_astray(self, info: InfoDict) -> bool:
        """Each line that an engine gets may start its search anew, with any of the moves."""
        wanted = self.request.root_moves
        if wanted is not None and not any(move in wanted for move in info["pv"][:1]):
            return True
        # With what it has learnt, a new search may be as deep at once.
        is_anew = info["depth"] < self.depth or info["nodes"] < self.nodes
        return self.stage is Stage.ENDING and is_anew

    def final_verdict(self) -> InfoDict:
        board = self.request.board
        info: InfoDict = {"depth": 0} if self.request.info else {}
        if self.request.info & INFO_SCORE:
            winner = outcome.winner if (outcome := board.outcome()) else None
            score = Cp(0) if winner is None else MateGiven if winner == board.turn else Mate(0)
            info["score"] = PovScore(score, board.turn)
        return info

    def output_received(self, line: str) -> None:
        if RESULT.match(line) and self.request.board.is_game_over():  # it may say no more
            self.analysis.post(self.final_verdict())
            self._interrupt()
        wanted = self.request.info
        # The limit and the best move need these two, whatever the caller wants to see.
        info = self.read_report(line, wanted | INFO_SCORE | INFO_PV)
        if not info or self.refusal is not None or self.is_astray(info):
            return
        self.depth, self.nodes = info["depth"], info["nodes"]
        if info["pv"]:
            self.best = BestMove(info["pv"][0], next(iter(info["pv"][1:]), None))
        is_last, is_mate = has_reached(self.limit, info), info["score"].is_mate()
        if not wanted & INFO_PV:
            del info["pv"]
        if not wanted & INFO_SCORE:
            del info["score"]
        if wanted:
            self.analysis.post(info)
        if is_last or self.is_overdue:
            self._interrupt()
        elif self.stage is Stage.SEARCHING and self.limit.time is None and self.request.limit:
            self.clear_timer()
            if is_mate:
                self.set_timer(SILENCE_AFTER_MATE_SECONDS, self._interrupt)

    def cancel(self) -> None:
        if self.engine._fault is not None:
            return
        self.stage = Stage.ENDING
        self.engine._send_unless_withheld(".", "exit")
        if reminder := self.engine._dialect.after_analysis:
            self.engine.send_line(reminder)
        self.ping()

    def pong_received(self) -> None:
        if self.refusal is not None:
            raise self.refusal
        self.analysis.set_finished(self.best)
        self.set_finished()

    def _fail(self, error: Exception) -> None:
        self.analysis.set_exception(error)
        super()._fail(error)

"""The UCI exchanges that search: playing a move, pondering on the reply, and analysing."""

from __future__ import annotations

import time
from dataclasses import replace
from enum import Enum, auto
from typing import TypeVar

from ...rules.board.board import Board
from ...rules.move import Move
from ..analysis import AnalysisResult
from ..client import Client, ClientCommand
from ..command import CommandState
from ..errors import UnableError
from ..info import InfoDict, merge_info, read_info
from ..limits import Limit
from ..lines import split_first_word
from ..request import SearchRequest
from ..results import BestMove, PlayResult
from .text import go_line, option_line, position_line, read_best_move

T = TypeVar("T")


def set_rules(engine: Client, board: Board) -> None:
    variant = board.uci_variant
    if "UCI_Variant" in engine.options:
        offered = engine.options["UCI_Variant"]
        if offered.type == "combo" and variant not in (offered.var or ()):
            plays = ", ".join(offered.var or ())
            raise UnableError(f"{engine._name()} does not play {variant} (it plays: {plays})")
        engine._set_option("UCI_Variant", variant)
    elif variant != "chess":
        raise UnableError(f"{engine._name()} does not play {variant}: it has no UCI_Variant")
    if "UCI_Chess960" in engine.options:
        engine._set_option("UCI_Chess960", board.chess960)
    elif board.chess960:
        raise UnableError(f"{engine._name()} does not play Chess960: it has no UCI_Chess960")


class Stage(Enum):
    PREPARING = auto()
    SEARCHING = auto()
    PONDERING = auto()


class SearchCommand(ClientCommand[Client, T]):
    """Set the options, announce a new game if it is one, then search until `bestmove`."""

    is_analysis = False

    def __init__(
        self, engine: Client, request: SearchRequest, ponder: bool, multipv: int | None
    ) -> None:
        super().__init__(engine)
        self.request = request
        self.ponder = ponder
        self.multipv = multipv
        self.stage = Stage.PREPARING

    def info_received(self, info: InfoDict) -> None:
        raise NotImplementedError

    def best_move_received(self, best: BestMove) -> None:
        raise NotImplementedError

    def start(self) -> None:
        engine = self.engine
        last_opponent = engine.config.get("UCI_Opponent")
        self.set_options()
        opponent = engine.config.get("UCI_Opponent")
        if not engine.first_game and engine.game == self.request.game and opponent == last_opponent:
            self.search()
            return
        engine.first_game = False
        engine.game = self.request.game
        engine.send_line("ucinewgame")
        if opponent:
            engine.send_line(option_line("UCI_Opponent", opponent))
        self.ask("isready", "readyok")

    def set_options(self) -> None:
        engine, offered = self.engine, self.engine.options
        options = engine._checked_options(self.request.options)
        if self.is_analysis and "Ponder" in offered:
            engine._set_option("Ponder", False)
        mode = "UCI_AnalyseMode"
        if mode in offered and mode not in engine.target_config and mode not in options:
            engine._set_option(mode, self.is_analysis)
        if not self.is_analysis and "Ponder" in offered:
            engine._set_option("Ponder", self.ponder)
        if self.is_analysis:
            if "MultiPV" in offered or (self.multipv or 1) > 1:
                engine._set_option("MultiPV", 1 if self.multipv is None else self.multipv)
        elif "MultiPV" in offered and offered["MultiPV"].default is not None:
            engine._send_option("MultiPV", offered["MultiPV"].default)
        engine._apply_options(options)

    def search(self) -> None:
        engine, request, board = self.engine, self.request, self.request.board
        set_rules(engine, board)
        go = go_line(request.limit, request.root_moves)
        engine.send_line(position_line(board))
        self.begin_with(go)

    def begin_with(self, line: str) -> None:
        self.stage = Stage.SEARCHING
        self.started = time.perf_counter()
        self.engine._expect_move(self.request)
        self.engine.send_line(line)

    def line_received(self, line: str) -> None:
        if not self.request.info and line.startswith("info"):
            return  # nearly every line of a match
        word, rest = split_first_word(line)
        if self.stage is Stage.PREPARING:
            if word == "readyok" and self.state is CommandState.CANCELLING:
                self.set_finished()
            elif word == "readyok":
                self.search()
        elif self.stage is Stage.PONDERING:
            if word == "bestmove":
                self.set_finished()
        elif word == "info":
            self.info_received(read_info(rest, self.request.board, self.request.info))
        elif word == "bestmove":
            self.read_ending(rest)

    def read_ending(self, text: str) -> None:
        self.engine._clear_deadline()
        try:
            best = read_best_move(text, self.request.board)
        except ValueError as error:
            self.engine._disqualify(str(error))
        else:
            self.best_move_received(best)

    def cancel(self) -> None:
        if self.stage is not Stage.PREPARING and self.engine._fault is None:
            self.ask("stop", "bestmove")


class PlayCommand(SearchCommand[PlayResult]):
    def __init__(self, engine: Client, request: SearchRequest, ponder: bool) -> None:
        super().__init__(engine, request, ponder, None)
        self.info: InfoDict = {}
        self.expected: Board | None = None  # the position that the engine ponders on
        self.is_ponder_hit = False

    def start(self) -> None:
        if self.is_ponder_hit:
            self.begin_with("ponderhit")
        else:
            super().start()

    def info_received(self, info: InfoDict) -> None:
        merge_info(self.info, info)

    def best_move_received(self, best: BestMove) -> None:
        if not self.result.done():
            self.result.set_result(PlayResult(best.move, best.ponder, self.info))
        is_wanted = self.state is CommandState.ACTIVE and not self.result.cancelled()
        if self.ponder and best.move and best.ponder and is_wanted:
            self.start_pondering(best.move, best.ponder)
        else:
            self.set_finished()

    def start_pondering(self, move: Move, reply: Move) -> None:
        self.stage = Stage.PONDERING
        self.expected = self.request.board.copy()
        self.expected.push(move)
        self.expected.push(reply)
        spent = time.perf_counter() - self.started
        limit = self.request.limit and limit_a_move_later(
            self.request.limit, self.expected.turn, spent
        )
        self.engine.send_line(position_line(self.expected))
        self.engine.send_line(go_line(limit, None, ponder=True))

    def cancel(self) -> None:
        successor = self.engine.next_command
        if isinstance(successor, PlayCommand) and self.has_pondered_for(successor):
            successor.is_ponder_hit = True
            self.set_finished()
        else:
            super().cancel()

    def has_pondered_for(self, successor: PlayCommand) -> bool:
        request = successor.request
        return (
            self.expected is not None
            and successor.ponder
            and request.root_moves is None
            and request.game == self.request.game
            and request.options == self.request.options
            and request.board == self.expected
            and request.board.move_stack == self.expected.move_stack
        )


def limit_a_move_later(limit: Limit, mover: bool, spent: float) -> Limit:
    """The best guess at the clocks when the engine is next to move."""
    later = replace(limit)
    if limit.white_clock is not None:
        later.white_clock = limit.white_clock + (limit.white_inc or 0) - (spent if mover else 0)
    if limit.black_clock is not None:
        later.black_clock = limit.black_clock + (limit.black_inc or 0) - (0 if mover else spent)
    if limit.remaining_moves:
        later.remaining_moves = limit.remaining_moves - 1
    return later


class AnalysisCommand(SearchCommand[AnalysisResult]):
    is_analysis = True

    def __init__(self, engine: Client, request: SearchRequest, multipv: int | None) -> None:
        super().__init__(engine, request, False, multipv)
        self.analysis = AnalysisResult(stop=self._interrupt)

    def search(self) -> None:
        super().search()
        if not self.result.done():
            self.result.set_result(self.analysis)

    def info_received(self, info: InfoDict) -> None:
        self.analysis.post(info)

    def best_move_received(self, best: BestMove) -> None:
        self.analysis.set_finished(best)
        self.set_finished()

    def _fail(self, error: Exception) -> None:
        self.analysis.set_exception(error)
        super()._fail(error)

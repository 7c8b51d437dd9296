"""Referee one game between two engines."""

import datetime
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from ..engine import INFO_BASIC, INFO_SCORE, EngineError, InfoDict, Limit, PlayResult, SimpleEngine
from ..engine.errors import UnableError
from ..pgn.write.writer import format_game
from ..play.clock import Clock
from ..play.endings import (
    ADJUDICATION,
    FORFEIT,
    TIMEOUT,
    Ending,
    ending_on_the_board,
    flag_fall,
    resignation,
)
from ..rules.constants import BLACK, WHITE
from ..rules.explain.phrases import side_name
from .seat import Seat
from .settings import Settings

MATE_CENTIPAWNS = 100_000
WIN_CENTIPAWNS, WIN_PLIES = 600, 6
DRAW_CENTIPAWNS, DRAW_PLIES, DRAW_FROM_PLY = 10, 16, 70


@dataclass(frozen=True)
class GameRecord:
    number: int  # from 0; the first engine of its pairing has White in the even ones
    points: float  # for that engine
    fault: str | None  # a loss on time, an illegal move, a crash or a hang
    pgn: str


@contextmanager
def killed_after(seconds: float, engine: SimpleEngine) -> Iterator[None]:
    began = time.monotonic()
    watchdog = threading.Timer(seconds, engine.close)
    watchdog.daemon = True
    watchdog.start()
    try:
        yield
    except EngineError as error:
        if time.monotonic() - began < seconds:
            raise
        raise EngineError(f"the engine did not move within {seconds:g} s") from error
    finally:
        watchdog.cancel()


class Game:
    def __init__(self, settings: Settings, number: int, seats: tuple[Seat, Seat]) -> None:
        self.settings = settings
        self.number = number
        self.first_color = number % 2 == 0
        self.seats = {self.first_color: seats[0], not self.first_color: seats[1]}
        self.board = settings.opening_of(number)
        control = settings.time_control
        self.clock = Clock.set_for(control) if control else None
        self.white_scores: list[int | None] = []
        self.book_plies = len(self.board.move_stack)
        self.comments = {self.book_plies - 1: "book"} if self.book_plies else {}

    @property
    def plies_played(self) -> int:
        """By the engines. The book's moves are not on the clock."""
        return len(self.board.move_stack) - self.book_plies

    def play(self, names: tuple[str, str]) -> GameRecord:
        ending = None
        while ending is None:
            ending = (
                self.take_turn()
                or ending_on_the_board(self.board, waits_for_claims=False)
                or self.adjudicate()
            )

        white, black = names if self.first_color else names[::-1]
        last_ply = len(self.board.move_stack) - 1
        remarks = [self.comments.get(last_ply), ending.description]
        self.comments[last_ply] = ", ".join(filter(None, remarks))
        tags = {
            "Event": "bitrook match",
            "Date": f"{datetime.date.today():%Y.%m.%d}",
            "Round": str(self.number + 1),
            "White": white,
            "Black": black,
            "Result": ending.result,
            "TimeControl": self.settings.time_control_tag or "-",
            "Termination": ending.tag,
        }
        points = 0.5 if ending.winner is None else float(ending.winner == self.first_color)
        fault = None
        if ending.termination in (TIMEOUT, FORFEIT):
            fault = f"{white if self.board.turn else black}: {ending.description}"
        return GameRecord(self.number, points, fault, format_game(self.board, tags, self.comments))

    def limit(self) -> Limit:
        settings = self.settings
        limit = Limit(time=settings.move_time, nodes=settings.nodes, depth=settings.depth)
        if clock := self.clock:
            limit.black_clock, limit.white_clock = clock.banked
            limit.white_inc = limit.black_inc = clock.control.increment
            limit.remaining_moves = clock.control.moves_to_go(self.plies_played)
        return limit

    def take_turn(self) -> Ending | None:
        mover = self.board.turn
        seat = self.seats[mover]
        limit = self.limit()
        began = time.perf_counter()
        try:
            answer = self.ask(seat, limit)
        except UnableError as error:  # it is the match's settings that are at fault
            raise EngineError(f"game {self.number + 1} cannot be played: {error}") from error
        except EngineError as error:
            seat.close()
            return Ending(FORFEIT, not mover, f"{side_name(mover)} forfeits: {error}")
        now = time.perf_counter()

        if self.clock:
            running = self.clock.started(mover, self.plies_played, began)
            if running.has_flagged(now):
                return flag_fall(self.board, f"{side_name(mover)} runs out of time")
            self.clock = running.pressed(self.plies_played, now)
        if answer.resigned:
            return resignation(self.board, mover)
        assert answer.move is not None
        self.note(answer.info, now - began)
        self.board.push(answer.move)
        return None

    def ask(self, seat: Seat, limit: Limit) -> PlayResult:
        info = INFO_BASIC | INFO_SCORE
        engine = seat.ready_engine()
        is_timed = self.settings.time_control or self.settings.move_time  # the client watches these
        with nullcontext() if is_timed else killed_after(self.settings.patience, engine):
            answer = engine.play(self.board, limit, game=self.number, info=info)
        if not answer.move and not answer.resigned:
            raise EngineError("the engine gave no move, though it had a legal one")
        return answer

    def note(self, info: InfoDict, seconds: float) -> None:
        # A bound comes from a search that was cut short, and the true score may be far from it.
        score = None if info.get("lowerbound") or info.get("upperbound") else info.get("score")
        self.white_scores.append(score.white().score(mate_score=MATE_CENTIPAWNS) if score else None)
        opinion = ""
        if score is not None:
            mate, centipawns = score.relative.mate(), score.relative.score() or 0
            opinion = (
                f"{centipawns / 100:+.2f}" if mate is None else f"{'-+'[mate > 0]}M{abs(mate)}"
            )
            opinion += f"/{info.get('depth', 0)} "
        self.comments[len(self.board.move_stack)] = f"{opinion}{seconds:.3f}s"

    def adjudicate(self) -> Ending | None:
        """End a game when both engines have agreed for some moves on how it stands."""
        if not self.settings.adjudicates:
            return None
        scores = [score for score in self.white_scores[-WIN_PLIES:] if score is not None]
        for color, sign in ((WHITE, 1), (BLACK, -1)):
            if sum(sign * score >= WIN_CENTIPAWNS for score in scores) == WIN_PLIES:
                return Ending(ADJUDICATION, color)
        scores = [score for score in self.white_scores[-DRAW_PLIES:] if score is not None]
        is_level = sum(abs(score) <= DRAW_CENTIPAWNS for score in scores) == DRAW_PLIES
        if is_level and len(self.white_scores) >= DRAW_FROM_PLY:
            return Ending(ADJUDICATION, None)
        return None

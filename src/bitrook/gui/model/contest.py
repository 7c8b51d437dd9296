"""A game being played: its players, its clock and how it ends."""

import datetime
import random
import time
from dataclasses import replace
from typing import NamedTuple

from ...pgn import Game, GameNode
from ...play import draws, endings
from ...play.clock import AFTER_BOTH_HAVE_MOVED, Clock
from ...play.endings import Ending
from ...play.time_control import TimeControl
from ...rules.board.board import Board
from ...rules.constants import COLORS
from ...rules.explain.phrases import side_name
from ...rules.move import Move
from .record import Record


class Terms(NamedTuple):
    engine_color: bool | None = False  # None when two people play
    level: int = 5
    pace: TimeControl | None = None

    def name_of(self, color: bool) -> str:
        if self.engine_color is None:
            return side_name(color)
        return f"bitrook level {self.level}" if color == self.engine_color else "You"


def starting_board(chess960: bool) -> Board:
    return Board.from_chess960_pos(random.randrange(960)) if chess960 else Board()


def new_game(start: Board, terms: Terms) -> Game:
    game = Game({"Event": "Casual game", "Site": "?", "Round": "-", "Result": "*"})
    game.setup(start)
    game.headers["Date"] = f"{datetime.date.today():%Y.%m.%d}"
    game.headers.update({side_name(color): terms.name_of(color) for color in COLORS})
    if terms.pace:
        game.headers["TimeControl"] = f"{terms.pace.initial:g}+{terms.pace.increment:g}"
    return game


class Contest:
    """`board` is the latest position, whichever one the record shows."""

    def __init__(self, game: Game, terms: Terms) -> None:
        self.record = Record(game)
        self.terms = terms
        self.clock: Clock | None = None
        self.set_clock({})
        self.ending: Ending | None = None
        self.is_paused = False
        self._arrive_at(game.end())

    @property
    def is_engines_turn(self) -> bool:
        return not self.ending and self.board.turn == self.terms.engine_color

    @property
    def is_in_progress(self) -> bool:
        """Whether a person has made a move in it, and it has not ended."""
        return not self.ending and self._last_move_by_a_person() is not None

    def _arrive_at(self, node: GameNode) -> None:
        self.tip = node
        self.record.go_to(node)
        self.board = self.record.board
        self.claim: Ending | None = None
        if ending := endings.ending_on_the_board(self.board):
            self.end(ending)
        else:
            self.claim = draws.claimable_draw(self.board, self.board.turn)
        self.pause(self.is_paused)

    def set_clock(self, readings: dict[bool, float]) -> None:
        """A side without a reading has all its time. Call `pause` to start the clock again."""
        if self.terms.pace:
            self.clock = Clock.set_for(self.terms.pace, starts_at_ply=AFTER_BOTH_HAVE_MOVED)
            for color, seconds in readings.items():
                self.clock = self.clock.showing(color, seconds)

    def time_left(self, color: bool) -> float | None:
        return self.clock.left(color, time.monotonic()) if self.clock else None

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        now, plies = time.monotonic(), len(self.board.move_stack)
        if self.clock and (is_paused or self.ending):
            self.clock = self.clock.stopped(now)
        elif self.clock:
            self.clock = self.clock.started(self.board.turn, plies, now)

    def play(self, move: Move) -> None:
        self.watch_flag()
        if self.ending:
            return
        self.record.go_to(self.tip)
        self.record.add(move)
        if self.clock:
            self.clock = self.clock.pressed(len(self.board.move_stack), time.monotonic())
            self.record.node.set_clock(round(self.clock.banked[self.board.turn], 1))
        self._arrive_at(self.record.node)

    def watch_flag(self) -> None:
        if self.clock and self.clock.has_flagged(time.monotonic()):
            ending = endings.flag_fall(self.board)
            loser, other = side_name(self.board.turn), side_name(not self.board.turn)
            draw = f"Draw: {loser} ran out of time, but {other} cannot mate"
            self.end(replace(ending, own_words=draw) if ending.winner is None else ending)
            self.record.game.headers["Termination"] = ending.tag

    def end(self, ending: Ending) -> None:
        self.ending, self.claim = ending, None
        self.record.game.headers["Result"] = ending.result
        self._comments_before_the_end = list(self.tip.comments)
        self.tip.comments.append(f"{ending.description}.")
        self.record.revision += 1
        self.pause(self.is_paused)

    def resigner(self) -> bool:
        engine_color = self.terms.engine_color
        return self.board.turn if engine_color is None else not engine_color

    def resignation(self) -> Ending:
        return endings.resignation(self.board, self.resigner())

    def resign(self) -> None:
        if not self.ending:
            self.end(self.resignation())

    @property
    def may_agree_draw(self) -> bool:
        return draws.may_agree(len(self.board.move_stack))

    def agree_draw(self) -> None:
        if not self.ending and self.may_agree_draw:
            self.end(endings.AGREED_DRAW)

    def claim_draw(self) -> None:
        if self.claim:
            self.end(self.claim)

    def _last_move_by_a_person(self) -> GameNode | None:
        node = self.tip.parent if self.terms.engine_color == (not self.board.turn) else self.tip
        return node if node is not None and node.parent is not None else None

    def can_undo(self) -> bool:
        was_ended_off_the_board = bool(self.ending) and not self.board.is_game_over()
        return was_ended_off_the_board or self._last_move_by_a_person() is not None

    def undo(self) -> None:
        """Take back a resignation or a draw, or else the last move that a person made."""
        if not self.can_undo():
            return
        has_flagged = self.record.game.headers.pop("Termination", None) is not None
        keeps_moves = bool(self.ending) and not self.board.is_game_over() and not has_flagged
        if self.ending:
            self.tip.comments = self._comments_before_the_end
        self.ending = None
        self.record.game.headers["Result"] = "*"
        self.record.revision += 1
        last = self._last_move_by_a_person()
        if last is not None and not keeps_moves:
            self.record.cut(last)
        if not keeps_moves:
            self.set_clock(clock_readings(self.record.game.end()))
        self._arrive_at(self.record.game.end())


def clock_readings(node: GameNode) -> dict[bool, float]:
    """Each side's time after its latest move, where the game gives it."""
    return {
        not each.turn(): seconds
        for each in (node.parent, node)
        if each is not None and (seconds := each.clock()) is not None
    }

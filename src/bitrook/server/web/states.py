"""Write a game as `answers.GameState` describes it.

Each move is sent three times, so this uses plain values: the models cost as much as the referee.
"""

import functools
from typing import Any

from pydantic_core import to_json

from ...play.clock import Clock
from ...play.draws import claimable_draw, may_agree
from ...rules.constants import COLORS, SQUARE_NAMES
from ..game import Game, Seat
from .answers import color_name, color_name_or_none, outcome_of

RECENT_STATES = 256
Fields = dict[str, Any]


def player_fields(seat: Seat) -> Fields | None:
    return {"name": seat.name, "level": seat.engine_level} if seat.is_taken else None


def summary_fields(game: Game) -> Fields:
    """All but the clocks. None of them needs a board."""
    return {
        "id": game.id,
        "version": game.version,
        "status": game.status,
        "created_at": game.created_at.replace(microsecond=0),
        "white": player_fields(game.white),
        "black": player_fields(game.black),
        "chess960": game.line.chess960,
        "turn": color_name(game.turn),
        "ply": len(game.moves),
        "draw_offer": color_name_or_none(game.draw_offer),
        "takeback_offer": color_name_or_none(game.takeback_offer),
        "outcome": outcome_of(game.ending),
        "rematch_offer": color_name_or_none(game.rematch_offer),
        "rematch": game.rematch_id,
        "rematch_of": game.rematch_of,
    }


def clock_fields(clock: Clock | None, now: int) -> Fields | None:
    if clock is None:
        return None
    return {
        "white": clock.left(True, now) / 1000,
        "black": clock.left(False, now) / 1000,
        "running": color_name_or_none(clock.running),
        "initial": clock.control.initial / 1000,
        "increment": clock.control.increment / 1000,
    }


def timeless_fields(game: Game) -> Fields:
    """All but the times and the lists of moves made."""
    line, board = game.line, game.line.board
    is_playing = game.status == "playing"
    king = board.king(board.turn) if board.is_check() else None
    claimants = [color for color in COLORS if is_playing and claimable_draw(board, color)]
    first_move_time = game.first_move_time if game.time_control else None
    return summary_fields(game) | {
        "start_fen": line.start_fen,
        "fen": board.fen(),
        "legal_moves": [move.uci() for move in board.legal_moves] if is_playing else [],
        "check": None if king is None else SQUARE_NAMES[king],
        "may_abort": [color_name(color) for color in COLORS if game.may_abort(color)],
        "may_claim_draw": [color_name(color) for color in claimants],
        "may_agree_draw": is_playing and may_agree(len(line.moves)),
        "takebacks": game.allows_takebacks,
        "taken_back": game.taken_back,
        "clock_starts": "at_once" if game.first_move_time is None else "after_first_moves",
        "first_move_time": first_move_time / 1000 if first_move_time else None,
    }


def time_fields(game: Game, now: int) -> Fields:
    deadline = game.first_move_by
    within = None if deadline is None else max(deadline - now, 0) / 1000
    return {"first_move_within": within, "clocks": clock_fields(game.clock, now)}


class StateWriter:
    """One version of a game. While a clock runs, one number is all that differs between texts."""

    def __init__(self, game: Game) -> None:
        self._game = game
        fields = to_json(timeless_fields(game)).decode().removesuffix("}")
        self._head = f'{fields},"moves":{game.moves.json()},"san":{game.line.san.json()},'
        self._clock = clock = game.clock
        if clock and clock.running is not None:
            times, running = time_fields(game, 0), color_name(clock.running)
            del times["clocks"][running]
            self._head += f'{to_json(times).decode()[1:-2]},"{running}":'

    def text(self, now: int) -> str:
        if (clock := self._clock) and clock.running is not None:
            return f"{self._head}{clock.left(clock.running, now) / 1000}}}}}"
        return self._head + to_json(time_fields(self._game, now)).decode().removeprefix("{")


writer_of = functools.lru_cache(maxsize=RECENT_STATES)(StateWriter)


def state_text(game: Game, now: int) -> str:
    return writer_of(game).text(now)


def pulse_text(game: Game, now: int) -> str:
    return to_json({"pulse": True, "version": game.version, **time_fields(game, now)}).decode()

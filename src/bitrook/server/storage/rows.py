"""A game as a row of the table `games`. Times are milliseconds; `..._at` counts from 1970."""

import datetime
import time
from typing import Any

from ...play.endings import Ending
from ...play.time_control import TimeControl
from ...rules.constants import COLOR_NAMES
from ..game import Game, Seat
from ..line import Line
from ..words import Words

FIXED_COLUMNS = (
    "id", "created_at", "start_fen", "chess960", "invite_hash", "initial_time", "increment",
    "white_engine_level", "black_engine_level", "first_move_time", "allows_takebacks", "rematch_of",
)  # fmt: skip
CHANGING_COLUMNS = (
    "version", "white_name", "white_token_hash", "black_name", "black_token_hash", "moves",
    "times_left", "turn_began", "last_turn_time", "draw_offer", "rematch_offer", "rematch_id",
    "termination", "winner", "ending_words", "takeback_offer", "taken_back", "deadline",
    "engine_asked_at",
)  # fmt: skip
COLUMNS = FIXED_COLUMNS + CHANGING_COLUMNS


def write_color(color: bool | None) -> str | None:
    return None if color is None else COLOR_NAMES[color]


def read_color(name: str | None) -> bool | None:
    return None if name is None else name == "white"


def to_row(game: Game) -> dict[str, Any]:
    control, ending = game.time_control, game.ending
    return {
        "id": game.id,
        "version": game.version,
        "created_at": int(game.created_at.timestamp() * 1000),
        "start_fen": game.line.start_fen,
        "chess960": game.line.chess960,
        "white_name": game.white.name,
        "white_token_hash": game.white.token_hash,
        "white_engine_level": game.white.engine_level,
        "black_name": game.black.name,
        "black_token_hash": game.black.token_hash,
        "black_engine_level": game.black.engine_level,
        "invite_hash": game.invite_hash,
        "initial_time": control.initial if control else None,
        "increment": control.increment if control else None,
        "first_move_time": game.first_move_time,
        "allows_takebacks": game.allows_takebacks,
        "rematch_of": game.rematch_of,
        "moves": game.moves.text,
        "times_left": game.times_left.text,
        "turn_began": game.turn_began,
        "last_turn_time": game.last_turn_time,
        "draw_offer": write_color(game.draw_offer),
        "takeback_offer": write_color(game.takeback_offer),
        "taken_back": game.taken_back,
        "rematch_offer": write_color(game.rematch_offer),
        "rematch_id": game.rematch_id,
        "termination": ending.termination if ending else None,
        "winner": write_color(ending.winner) if ending else None,
        "ending_words": ending.own_words or None if ending else None,
        # These two are never read back: they let an index find the games that need attention.
        "deadline": game.deadline,
        "engine_asked_at": int(time.time() * 1000) if game.awaits_engine else None,
    }


def from_row(row: Any) -> Game:
    ending = None
    if row.termination:
        ending = Ending(row.termination, read_color(row.winner), row.ending_words or "")
    return Game(
        id=row.id,
        version=row.version,
        created_at=datetime.datetime.fromtimestamp(row.created_at / 1000, datetime.UTC),
        line=Line(row.start_fen, bool(row.chess960), Words(row.moves)),
        white=Seat(row.white_name, row.white_token_hash, row.white_engine_level),
        black=Seat(row.black_name, row.black_token_hash, row.black_engine_level),
        invite_hash=row.invite_hash,
        time_control=TimeControl(row.initial_time, row.increment) if row.initial_time else None,
        first_move_time=row.first_move_time,
        allows_takebacks=bool(row.allows_takebacks),
        rematch_of=row.rematch_of,
        times_left=Words(row.times_left),
        turn_began=row.turn_began,
        last_turn_time=row.last_turn_time,
        draw_offer=read_color(row.draw_offer),
        takeback_offer=read_color(row.takeback_offer),
        taken_back=row.taken_back,
        rematch_offer=read_color(row.rematch_offer),
        rematch_id=row.rematch_id,
        ending=ending,
    )

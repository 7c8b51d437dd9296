"""The bodies that the server sends. Later releases may add fields."""

import datetime
import functools
from typing import Any, Literal

from pydantic import BaseModel, Field

from ...play.draws import claimable_draw, may_agree
from ...play.endings import Ending, ending_on_the_board
from ...rules.board.board import Board
from ...rules.constants import COLORS, SQUARE_NAMES
from ..game import Game, Seat

Color = Literal["white", "black"]


def color_name(color: bool) -> Color:
    return "white" if color else "black"


def color_name_or_none(color: bool | None) -> Color | None:
    return None if color is None else color_name(color)


class Refusal(BaseModel):
    reason: str = Field(description="A name for programs, such as PINNED or STALE_PLY.")
    message: str = Field(description="A sentence for people.")
    squares: list[str] = Field(description="The pieces to blame for an illegal move.")


class Outcome(BaseModel):
    result: Literal["1-0", "0-1", "1/2-1/2", "*"]
    termination: str = Field(examples=["CHECKMATE", "RESIGNATION", "TIMEOUT", "AGREEMENT"])
    winner: Color | None
    message: str


def outcome_of(ending: Ending | None) -> Outcome | None:
    if ending is None:
        return None
    return Outcome.model_validate(
        {
            "result": ending.result,
            "termination": ending.termination,
            "winner": color_name_or_none(ending.winner),
            "message": ending.description,
        }
    )


class Verdict(BaseModel):
    legal: bool
    reason: str | None = Field(description="The rule broken: a name from `bitrook.Reason`.")
    message: str | None
    squares: list[str] = Field(description="The pieces to blame.")
    fen: str = Field(description="After the move if it is legal, and otherwise before it.")
    outcome: Outcome | None = Field(description="Of that position.")


def verdict_on(board: Board, move: str) -> Verdict:
    violation = board.why_illegal(move)
    if violation is None:
        board.play(move)
    return Verdict(
        legal=violation is None,
        reason=violation.reason.name if violation else None,
        message=violation.message if violation else None,
        squares=[SQUARE_NAMES[square] for square in violation.squares] if violation else [],
        fen=board.fen(),
        outcome=outcome_of(ending_on_the_board(board)),
    )


class OwnSeat(BaseModel):
    color: Color


class Joined(OwnSeat):
    token: str = Field(description="The seat's bearer token. It cannot be fetched again.")


class Created(Joined):
    id: str
    invite: str | None = Field(description="For the opponent; null if that is the engine.")


class Hint(BaseModel):
    move: str = Field(description="In UCI.")
    san: str
    ply: int


class Health(BaseModel):
    status: Literal["ok"]
    version: str


class Player(BaseModel):
    name: str | None
    level: int | None = Field(description="The engine's; null for a person.")


class Clocks(BaseModel):
    """In seconds, as the answer was written."""

    white: float
    black: float
    running: Color | None
    initial: float
    increment: float


class Summary(BaseModel):
    id: str
    version: int = Field(description="Grows with every change, so the higher is the newer.")
    status: Literal["waiting", "playing", "over"]
    created_at: datetime.datetime
    white: Player | None = Field(description="Null while the seat is empty.")
    black: Player | None
    chess960: bool
    turn: Color
    ply: int = Field(description="The number of moves made: send it with the next.")
    clocks: Clocks | None
    draw_offer: Color | None
    takeback_offer: Color | None
    outcome: Outcome | None
    rematch_offer: Color | None
    rematch: str | None = Field(description="The next game's id. The same tokens hold its seats.")
    rematch_of: str | None = Field(description="The id of the game before.")


class GameState(Summary):
    start_fen: str
    fen: str
    moves: list[str] = Field(description="In UCI. In Chess960 the king castles onto its rook.")
    san: list[str] = Field(description="The same moves in SAN.")
    legal_moves: list[str] = Field(description="In UCI; empty unless the game is being played.")
    check: str | None = Field(description="The square of a king in check.")
    may_claim_draw: list[Color]
    may_agree_draw: bool = Field(description="Not before both sides have moved.")
    takebacks: bool = Field(description="Whether the game allows them.")
    taken_back: int = Field(description="How many there have been: send it with the next move.")
    clock_starts: Literal["at_once", "after_first_moves"]
    first_move_within: float | None = Field(description="Seconds until the game is cancelled.")


class Pulse(BaseModel):
    pulse: Literal[True] = True
    version: int
    clocks: Clocks | None
    first_move_within: float | None


def player_in(seat: Seat) -> Player | None:
    return Player(name=seat.name, level=seat.engine_level) if seat.is_taken else None


def clocks_of(game: Game, now: int) -> Clocks | None:
    clock = game.clock
    if clock is None:
        return None
    return Clocks(
        white=clock.left(True, now) / 1000,
        black=clock.left(False, now) / 1000,
        running=color_name_or_none(clock.running),
        initial=clock.control.initial / 1000,
        increment=clock.control.increment / 1000,
    )


def first_move_within(game: Game, now: int) -> float | None:
    deadline = game.deadline if game.is_first_move_untimed else None
    return None if deadline is None else max(deadline - now, 0) / 1000


def pulse_text(game: Game, now: int) -> str:
    clocks, within = clocks_of(game, now), first_move_within(game, now)
    return Pulse(version=game.version, clocks=clocks, first_move_within=within).model_dump_json()


def state_text(game: Game, now: int) -> str:
    """A `GameState` as JSON. One move is sent several times, and only the clocks differ."""
    clocks, within = clocks_of(game, now), first_move_within(game, now)
    return (
        f'{timeless_text(game)[:-1]},"clocks":{clocks.model_dump_json() if clocks else "null"}'
        f',"first_move_within":{"null" if within is None else within}}}'
    )


def checked_square(board: Board) -> str | None:
    king = board.king(board.turn) if board.is_check() else None
    return None if king is None else SQUARE_NAMES[king]


def summary_fields(game: Game) -> dict[str, Any]:
    """All but the clocks. None of them needs a board."""
    return {
        "id": game.id,
        "version": game.version,
        "status": game.status,
        "created_at": game.created_at.replace(microsecond=0),
        "white": player_in(game.white),
        "black": player_in(game.black),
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


@functools.lru_cache(maxsize=256)
def timeless_text(game: Game) -> str:
    line, board = game.line, game.line.board
    is_playing = game.status == "playing"
    claimants = [color for color in COLORS if is_playing and claimable_draw(board, color)]
    return GameState(
        **summary_fields(game),
        start_fen=line.start_fen,
        fen=board.fen(),
        moves=list(line.moves),
        san=list(line.san),
        legal_moves=[move.uci() for move in board.legal_moves] if is_playing else [],
        check=checked_square(board),
        may_claim_draw=[color_name(color) for color in claimants],
        may_agree_draw=is_playing and may_agree(len(line.moves)),
        takebacks=game.allows_takebacks,
        taken_back=game.taken_back,
        clock_starts="at_once" if game.first_move_time is None else "after_first_moves",
        clocks=None,
        first_move_within=None,
    ).model_dump_json(exclude={"clocks", "first_move_within"})

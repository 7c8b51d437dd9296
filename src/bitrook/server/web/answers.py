"""The bodies that the server sends. Later releases may add fields."""

import datetime
from typing import Literal

from pydantic import BaseModel, Field

from ...play.endings import Ending, ending_on_the_board
from ...rules.board.board import Board
from ...rules.constants import SQUARE_NAMES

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


class Start(BaseModel):
    fen: str = Field(description="As the game would have it.")
    warning: str | None = Field(description="A sentence for people, if castling would be lost.")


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
    may_abort: list[Color]
    may_claim_draw: list[Color]
    may_agree_draw: bool = Field(description="Not before both sides have moved.")
    takebacks: bool = Field(description="Whether the game allows them.")
    taken_back: int = Field(description="How many there have been: send it with the next move.")
    clock_starts: Literal["at_once", "after_first_moves"]
    first_move_time: float | None = Field(description="Seconds allowed for an untimed first move.")
    first_move_within: float | None = Field(description="Seconds until the game is cancelled.")

"""Set up a new game: its position, its seats and its clock."""

import datetime
import random
from dataclasses import dataclass

from ..play.time_control import TimeControl
from ..rules.board.board import Board
from ..rules.explain.phrases import describe_faults, describe_outcome
from ..rules.notation.positions import board_from_fen, lasting_faults, unplayable_faults
from .game import Game, Seat, hash_secret, new_game_id, new_secret
from .line import Line
from .refusals import FaultyInputError


@dataclass(frozen=True)
class Challenge:
    """The game that its creator asks for. With no level, the opponent is a person."""

    color: bool
    name: str | None = None
    time_control: TimeControl | None = None
    engine_level: int | None = None
    chess960: bool = False
    fen: str | None = None
    first_move_time: int | None = None
    allows_takebacks: bool = False


@dataclass(frozen=True)
class Admission:
    """A seat's secrets, which are handed over once and never stored."""

    game: Game
    color: bool
    token: str
    invite: str | None = None


def read_position(fen: str, chess960: bool) -> Board:
    try:
        board = board_from_fen(fen, chess960)
    except (ValueError, OverflowError) as error:
        raise FaultyInputError("BAD_FEN", str(error)) from error
    if faults := unplayable_faults(board):
        raise FaultyInputError(
            "BAD_FEN", f"This position cannot be played: {describe_faults(faults)}."
        )
    return board


def starting_position(challenge: Challenge) -> Board:
    if challenge.fen is None:
        board = Board(chess960=challenge.chess960)
        if challenge.chess960:
            board.set_chess960_pos(random.randrange(960))
        return board
    return read_start(challenge.fen, challenge.chess960)


def read_start(fen: str, chess960: bool) -> Board:
    board = read_position(fen, chess960)
    if faults := lasting_faults(board):
        raise FaultyInputError("BAD_FEN", f"A game cannot start here: {describe_faults(faults)}.")
    if outcome := board.outcome():
        message = "A game cannot start from a position that is already decided"
        raise FaultyInputError("BAD_FEN", f"{message}: {describe_outcome(outcome)}.")
    return board


def open_game(challenge: Challenge) -> Admission:
    board = starting_position(challenge)
    token = new_secret()
    invite = new_secret() if challenge.engine_level is None else None
    creator = Seat(challenge.name, hash_secret(token))
    opponent = Seat()
    if challenge.engine_level is not None:
        opponent = Seat(f"bitrook level {challenge.engine_level}", None, challenge.engine_level)
    game = Game(
        id=new_game_id(),
        created_at=datetime.datetime.now(datetime.UTC),
        line=Line(board.fen(), board.chess960),
        white=creator if challenge.color else opponent,
        black=opponent if challenge.color else creator,
        invite_hash=hash_secret(invite) if invite else None,
        time_control=challenge.time_control,
        first_move_time=challenge.first_move_time,
        allows_takebacks=challenge.allows_takebacks,
    )
    return Admission(game, challenge.color, token, invite)


def return_game(game: Game) -> Game:
    """The rematch. The players change sides and keep their tokens, so no secret need be sent."""
    assert game.rematch_id is not None
    return Game(
        id=game.rematch_id,
        created_at=datetime.datetime.now(datetime.UTC),
        line=game.line.up_to(0),
        white=game.black,
        black=game.white,
        time_control=game.time_control,
        first_move_time=game.first_move_time,
        allows_takebacks=game.allows_takebacks,
        rematch_of=game.id,
    )

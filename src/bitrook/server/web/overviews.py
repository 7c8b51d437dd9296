"""The answers about many games, or about all the positions of one."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Literal

from pydantic import BaseModel, Field

from ..game import Game
from ..reviews import Progress
from .answers import Summary, checked_square, clocks_of, summary_fields


class Summaries(BaseModel):
    games: list[Summary] = Field(description="In the order asked for.")
    missing: list[str] = Field(description="The ids that name no game.")


def summaries_of(game_ids: Sequence[str], games: Mapping[str, Game], now: int) -> Summaries:
    found = [games[game_id] for game_id in game_ids if game_id in games]
    return Summaries(
        games=[Summary(**summary_fields(game), clocks=clocks_of(game, now)) for game in found],
        missing=[game_id for game_id in game_ids if game_id not in games],
    )


class Position(BaseModel):
    fen: str
    check: str | None = Field(description="The square of a king in check.")


class Positions(BaseModel):
    version: int
    taken_back: int
    start: int
    positions: list[Position] = Field(description="After `start` moves, and after each later one.")


def positions_of(game: Game, start: int) -> Positions:
    boards = islice(game.line.boards(), min(start, len(game.moves) + 1), None)
    return Positions(
        version=game.version,
        taken_back=game.taken_back,
        start=start,
        positions=[Position(fen=board.fen(), check=checked_square(board)) for board in boards],
    )


class PendingReview(BaseModel):
    status: Literal["queued", "running"]
    done: int = Field(description="The positions searched.")
    total: int
    ahead: int = Field(description="The reviews that come before this one.")


def pending_review(progress: Progress) -> PendingReview:
    return PendingReview(status="queued" if progress.ahead else "running", **progress._asdict())

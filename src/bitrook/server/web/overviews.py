"""The answers that are no game's whole state: a list of games, and a review's progress."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ..game import Game
from ..reviews import Progress
from .answers import Summary
from .states import clock_fields, summary_fields


class Summaries(BaseModel):
    games: list[Summary] = Field(description="In the order asked for.")
    missing: list[str] = Field(description="The ids that name no game.")


def summaries_of(game_ids: Sequence[str], games: Mapping[str, Game], now: int) -> Summaries:
    found = [games[game_id] for game_id in game_ids if game_id in games]
    rows = [summary_fields(game) | {"clocks": clock_fields(game.clock, now)} for game in found]
    return Summaries(
        games=[Summary.model_validate(row) for row in rows],
        missing=[game_id for game_id in game_ids if game_id not in games],
    )


class PendingReview(BaseModel):
    status: Literal["queued", "running"]
    done: int = Field(description="The positions searched.")
    total: int
    ahead: int = Field(description="The reviews that come before this one.")


def pending_review(progress: Progress) -> PendingReview:
    return PendingReview(status="queued" if progress.ahead else "running", **progress._asdict())

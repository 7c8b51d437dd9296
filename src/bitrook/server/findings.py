"""A game's review, as it is stored and sent."""

from typing import Literal

from pydantic import BaseModel, Field

from ..analysis import Review, ReviewedMove, winning_chances
from ..analysis.chances import score_text
from ..rules.constants import BLACK, WHITE


class Accuracy(BaseModel):
    """From 0 to 100; null for a side that made no move."""

    white: float | None
    black: float | None


class EvaluatedPosition(BaseModel):
    score: str = Field(description="From White's side.", examples=["+0.4", "#-3"])
    white_chances: float = Field(description="From 0 to 100, with a draw as half a win.")


class JudgedMove(BaseModel):
    ply: int = Field(description="1 for the game's first move.")
    color: Literal["white", "black"]
    name: str = Field(examples=["12... Qxb2??"])
    judgement: Literal["inaccuracy", "mistake", "blunder"] | None
    loss: float = Field(description="In points of winning chances.")
    best: str | None = Field(description="The engine's choice in its place, in UCI.")
    best_line: list[str] = Field(description="In SAN.")


class Findings(BaseModel):
    status: Literal["done"]
    engine: str
    accuracy: Accuracy
    positions: list[EvaluatedPosition] = Field(description="The start, and one after each move.")
    moves: list[JudgedMove]
    turning_points: list[int] = Field(description="The plies of the costliest errors.")


def judged(move: ReviewedMove) -> JudgedMove:
    board, line = move.board.copy(), move.better_line
    return JudgedMove.model_validate(
        {
            "ply": move.ply,
            "color": "white" if board.turn else "black",
            "name": move.name,
            "judgement": move.judgement.name.lower() if move.judgement else None,
            "loss": round(move.loss, 1),
            "best": line[0].uci() if line else None,
            "best_line": [board.san_and_push(each) for each in line],
        }
    )


def findings_of(review: Review) -> Findings:
    white, black = (each and round(each, 1) for each in map(review.accuracy, (WHITE, BLACK)))
    return Findings(
        status="done",
        engine=review.engine_name,
        accuracy=Accuracy(white=white, black=black),
        positions=[
            EvaluatedPosition(
                score=score_text(each.score), white_chances=winning_chances(each.score, WHITE)
            )
            for each in review.evaluations
        ],
        moves=[judged(move) for move in review.moves],
        turning_points=[move.ply for move in review.turning_points()],
    )

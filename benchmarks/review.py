"""How well a review's blunders agree with Lichess's evaluations of the same games.

The games are the first of lichess_annotated.pgn.zst with an evaluation after every move. The raw
searches are kept in a file, so that a run can be resumed, or scored again without searching.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from bitrook import Board, Move, pgn
from bitrook.analysis import Evaluation, Judgement, Review, review_moves, winning_chances
from bitrook.engine import Cp, Engine, Limit, Mate, PovScore

from .harness import bench_signature, data_folder

GAMES, SECONDS = 50, 0.2
RECALL_TARGET, PRECISION_TARGET = 0.8, 0.6


def evaluated_games() -> Iterator[pgn.Game]:
    """Lichess writes no evaluation after a mate."""
    for game in pgn.games(data_folder() / "games" / "lichess_annotated.pgn.zst"):
        nodes = list(game.mainline())
        if len(nodes) > 1 and all(node.eval() for node in nodes[:-1]):
            yield game


def as_json(evaluation: Evaluation) -> list[Any]:
    score = evaluation.score.relative
    line = [move.uci() for move in evaluation.line]
    return [evaluation.score.turn, score.score(), score.mate(), evaluation.depth, line]


def from_json(turn: bool, centipawns: int, mate: int | None, depth: int, line: list[str]) -> Any:
    score = PovScore(Cp(centipawns) if mate is None else Mate(mate), turn)
    return Evaluation(score, depth, [Move.from_uci(move) for move in line])


def reviews_of(finals: list[Board], cache: Path) -> Iterator[Review]:
    cache.parent.mkdir(exist_ok=True)
    cache.touch()
    saved = [json.loads(line) for line in cache.read_text().splitlines()]
    for final, evaluations in zip(finals, saved, strict=False):
        yield Review(final, [from_json(*each) for each in evaluations], "bitrook")
    with Engine() as engine, cache.open("a") as log:
        for final in finals[len(saved) :]:
            review = review_moves(final, engine, Limit(time=SECONDS))
            print(json.dumps(list(map(as_json, review.evaluations))), file=log, flush=True)
            yield review


def paired_verdicts(game: pgn.Game, review: Review) -> Iterator[tuple[float, Judgement | None]]:
    """For each move between two of Lichess's evaluations: its loss by those, and our judgement."""
    scores = [node.eval() for node in game.mainline()]
    for (before, after), move in zip(pairwise(scores), review.moves[1:], strict=True):
        if before and after:
            mover = move.board.turn
            loss = winning_chances(before, mover) - winning_chances(after, mover)
            yield round(loss, 1), move.judgement


def share(description: str, hits: list[bool], target: float) -> bool:
    part = sum(hits) / len(hits)
    print(f"{description}: {sum(hits)} of {len(hits)}, {part:.0%}; the target is {target:.0%}")
    return part >= target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="by default, one in build/ for each engine")
    cache = parser.parse_args().cache or Path("build") / f"review-{bench_signature()}.jsonl"
    games = list(islice(evaluated_games(), GAMES))
    reviews = reviews_of([game.end().board() for game in games], cache)
    verdicts = [
        each for pair in zip(games, reviews, strict=True) for each in paired_verdicts(*pair)
    ]
    serious = (Judgement.MISTAKE, Judgement.BLUNDER)
    found = [ours in serious for loss, ours in verdicts if loss >= 15]
    confirmed = [loss >= 10 for loss, ours in verdicts if ours is Judgement.BLUNDER]
    print(f"{len(games)} games, {len(verdicts):,} moves")
    results = [
        share("Lichess's blunders that we call a mistake or blunder", found, RECALL_TARGET),
        share("Our blunders that lose 10 points or more by Lichess", confirmed, PRECISION_TARGET),
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()

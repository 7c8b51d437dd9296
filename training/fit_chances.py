"""Fit the numbers of search/chances.py to games that `bitrook match` played between bitrooks."""

import re
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from bitrook import pgn
from bitrook.search.chances import material_share

from .command import new_parser, run_command

SCORE = re.compile(r"([-+]?\d+\.\d+)/")
WHITE_POINTS = {"1-0": 2, "1/2-1/2": 1, "0-1": 0}
FEWEST_GAMES = 100  # a game's positions share one result, so it is games that count
MAX_CENTIPAWNS = 400  # past this, adjudication decides more than the play does


def samples(game: pgn.Game) -> Iterator[tuple[float, float, int]]:
    """The mover's score, the material, and the mover's half points."""
    board, points = game.board(), WHITE_POINTS.get(game.headers["Result"])
    if points is None:
        return
    for node in game.mainline():
        found = SCORE.match(node.comment)
        if found and abs(score := 100 * float(found[1])) <= MAX_CENTIPAWNS:
            yield score, material_share(board), points if board.turn else 2 - points
        board.push(node.move)


def surprise(numbers: Tensor, scores: Tensor, material: Tensor, points: Tensor) -> Tensor:
    even_odds, spread = 100 * (numbers[:, :1] + numbers[:, 1:] * material)
    wins, losses = (torch.sigmoid((each - even_odds) / spread) for each in (scores, -scores))
    chances = torch.stack([losses, 1 - wins - losses, wins]).gather(0, points[None].long())
    return -chances.clamp_min(1e-6).log().mean()


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="written by bitrook match --pgn")
    games = (game for path in parser.parse_args().games for game in pgn.games(path))
    usable = [rows for game in games if (rows := list(samples(game)))]
    if len(usable) < FEWEST_GAMES:
        raise ValueError(
            f"a fit needs {FEWEST_GAMES} finished games with scores, and there are {len(usable)}"
        )
    table = torch.tensor([row for rows in usable for row in rows])
    numbers = torch.tensor([[1.0, 0.0], [0.6, 0.0]], requires_grad=True)
    optimiser = torch.optim.LBFGS([numbers], max_iter=200, line_search_fn="strong_wolfe")

    def evaluate() -> Tensor:
        numbers.grad = None
        loss = surprise(numbers, *table.T)
        loss.backward()  # type: ignore[no-untyped-call]
        return loss

    optimiser.step(evaluate)  # type: ignore[no-untyped-call]
    print(f"# {len(usable):,} games, {len(table):,} positions, log loss {evaluate().item():.4f}")
    for name, (first, second) in zip(
        ("EVEN_ODDS", "SPREAD"), (100 * numbers).tolist(), strict=True
    ):
        print(f"{name}_CENTIPAWNS = {first:.1f}, {second:.1f}")


if __name__ == "__main__":
    run_command(main)

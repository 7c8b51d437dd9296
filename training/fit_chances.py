"""Fit the numbers of search/chances.py to games that `bitrook match` played between bitrooks."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor

from bitrook import pgn
from bitrook.search.chances import material_share

SCORE = re.compile(r"([-+]?\d+\.\d+)/")
WHITE_POINTS = {"1-0": 2, "1/2-1/2": 1, "0-1": 0}
MAX_CENTIPAWNS = 400  # past this, adjudication decides more than the play does


def samples(paths: list[Path]) -> Iterator[tuple[float, float, int]]:
    """The mover's score, the material, and the mover's half points."""
    for game in (game for path in paths for game in pgn.games(path)):
        board, points = game.board(), WHITE_POINTS[game.headers["Result"]]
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+")
    table = torch.tensor(list(samples(parser.parse_args().games)))
    numbers = torch.tensor([[1.0, 0.0], [0.6, 0.0]], requires_grad=True)
    optimiser = torch.optim.LBFGS([numbers], max_iter=200, line_search_fn="strong_wolfe")

    def evaluate() -> Tensor:
        numbers.grad = None
        loss = surprise(numbers, *table.T)
        loss.backward()  # type: ignore[no-untyped-call]
        return loss

    optimiser.step(evaluate)  # type: ignore[no-untyped-call]
    print(f"# {len(table):,} positions, log loss {evaluate().item():.4f}")
    for name, (first, second) in zip(
        ("EVEN_ODDS", "SPREAD"), (100 * numbers).tolist(), strict=True
    ):
        print(f"{name}_CENTIPAWNS = {first:.1f}, {second:.1f}")


if __name__ == "__main__":
    main()

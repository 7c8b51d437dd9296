"""Fit the evaluation's weights to labelled positions, and write `search/weights.py`.

The loss is the squared error in winning chances. It is minimised by Gauss-Newton steps, with a
penalty that keeps rare terms near zero and a piece's squares near their mean.
"""

import argparse
from pathlib import Path

import numpy as np
import numpy.typing as npt

import bitrook
from bitrook.search.compiled import evaluation_terms

Floats = npt.NDArray[np.float32]

CENTIPAWNS_PER_LOGIT = 220
FULL_PHASE = 24
STEPS = 5
CHUNK = 20_000
PENALTY = 3e-4
HELD_OUT_EVERY = 20
TEMPO = 20  # the last term
OUTPUT = Path(__file__).parent.parent / "src" / "bitrook" / "search" / "weights.py"


class Dataset:
    def __init__(self, lines: list[str]) -> None:
        rows, phases, scores = [], [], []
        for line in lines:
            _, score, fen = line.split(",")
            board = bitrook.Board(fen)
            if not board.pawns:  # these are judged by rules, more than by weights
                continue
            phase, counts = evaluation_terms(board)
            rows.append(np.array(counts, dtype=np.int8))
            phases.append(phase / FULL_PHASE)
            scores.append(int(score) if board.turn else -int(score))
        self.counts = np.stack(rows)
        self.phases = np.array(phases, dtype=np.float32)[:, None]
        self.chances = chance(np.array(scores, dtype=np.float32))

    def chunks(self) -> "list[slice]":
        return [slice(start, start + CHUNK) for start in range(0, len(self.counts), CHUNK)]

    def features(self, chunk: slice) -> Floats:
        counts, phases = self.counts[chunk].astype(np.float32), self.phases[chunk]
        return np.hstack([counts * phases, counts * (1 - phases)], dtype=np.float32)

    def loss(self, weights: Floats) -> float:
        errors = [
            chance(self.features(each) @ weights) - self.chances[each] for each in self.chunks()
        ]
        return float(np.mean(np.concatenate(errors) ** 2))


def chance(centipawns: Floats) -> Floats:
    return (1 / (1 + np.exp(-centipawns / CENTIPAWNS_PER_LOGIT))).astype(np.float32)


def penalty_matrix(term_count: int) -> npt.NDArray[np.float64]:
    one_phase = np.eye(term_count)
    for first in range(0, 5 * 64, 64):  # the mean of a piece's squares is its value, and is free
        one_phase[first : first + 64, first : first + 64] -= 0.9999 / 64
    return PENALTY * np.kron(np.eye(2), one_phase).astype(np.float64)


def gauss_newton_step(data: Dataset, weights: Floats) -> Floats:
    curvature = penalty_matrix(len(weights) // 2)
    gradient = curvature @ weights
    for chunk in data.chunks():
        features = data.features(chunk)
        predicted = chance(features @ weights)
        slopes = features * (predicted * (1 - predicted) / CENTIPAWNS_PER_LOGIT)[:, None]
        curvature += slopes.T @ slopes
        gradient += slopes.T @ (predicted - data.chances[chunk])
    return (weights - np.linalg.solve(curvature, gradient)).astype(np.float32)


def write_weights(weights: Floats) -> None:
    lines = [
        '"""Weights in centipawns, in the order of the terms in `evaluation.pxd`.',
        "",
        "Written by `training/fit_weights.py`, from positions labelled by Stockfish 15.1.",
        '"""',
    ]
    for name, values in zip(("MIDDLEGAME", "ENDGAME"), np.split(weights, 2), strict=True):
        cells = [f"{round(value):5}," for value in values.tolist()]
        rows = ("   " + "".join(cells[first : first + 8]) for first in range(0, len(cells), 8))
        lines += ["", f"{name} = (", *rows, ")  # fmt: skip"]
    OUTPUT.write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="the output of training.label_positions")
    lines = parser.parse_args().labels.read_text().splitlines()
    is_held_out = [int(line.split(",")[0]) % HELD_OUT_EVERY == 0 for line in lines]
    training = Dataset([line for line, held in zip(lines, is_held_out, strict=True) if not held])
    validation = Dataset([line for line, held in zip(lines, is_held_out, strict=True) if held])
    print(f"{len(training.counts)} positions to fit, {len(validation.counts)} held out")

    weights = np.zeros(2 * training.counts.shape[1], dtype=np.float32)
    for step in range(STEPS):
        weights = gauss_newton_step(training, weights)
        print(
            f"step {step + 1}: loss {training.loss(weights):.6f},",
            f"held out {validation.loss(weights):.6f}",
        )
    # Labels come from a search, which credits the mover with tactics. Ours will find its own.
    weights.reshape(2, -1)[:, -1] = TEMPO
    write_weights(weights)


if __name__ == "__main__":
    main()

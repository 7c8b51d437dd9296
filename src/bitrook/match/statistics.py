"""Elo and SPRT from pairs of games.

The two games of a pair share an opening, so they are not independent, but the pairs are. A pair
scores 0, 1/2, 1, 3/2 or 2 points, and `counts` says how many pairs did each.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
Z_95 = 1.959964
ERROR_RATE = 0.05
LLR_BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)
# Half a pair of each kind keeps a short or one-sided run from claiming a variance of zero.
PRIOR_PAIRS = 0.5


class Elo(NamedTuple):
    """An end of the 95% interval is infinite where the games do not bound it."""

    estimate: float
    low: float
    high: float


def elo_of(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def score_of(elo: float) -> float:
    return 1 / (1 + 10 ** (-elo / 400))


def mean_score(counts: Sequence[float]) -> float:
    return sum(count * score for count, score in zip(counts, PAIR_SCORES, strict=True)) / sum(
        counts
    )


def pair_variance(counts: Sequence[int]) -> float:
    padded = [count + PRIOR_PAIRS for count in counts]
    mean = mean_score(padded)
    squares = (
        count * (score - mean) ** 2 for count, score in zip(padded, PAIR_SCORES, strict=True)
    )
    return sum(squares) / sum(padded)


def estimate_elo(counts: Sequence[int]) -> Elo:
    if not any(counts):
        return Elo(0.0, -math.inf, math.inf)
    mean = mean_score(counts)
    margin = Z_95 * math.sqrt(pair_variance(counts) / sum(counts))
    return Elo(elo_of(mean), elo_of(mean - margin), elo_of(mean + margin))


def log_likelihood_ratio(counts: Sequence[int], elo0: float, elo1: float) -> float:
    """The evidence that the difference is `elo1` and not `elo0`, by the normal approximation."""
    if not any(counts):
        return 0.0
    score0, score1 = score_of(elo0), score_of(elo1)
    lead = mean_score(counts) - (score0 + score1) / 2
    return sum(counts) * (score1 - score0) * lead / pair_variance(counts)


def sprt_verdict(llr: float) -> str | None:
    return "H1" if llr >= LLR_BOUND else "H0" if llr <= -LLR_BOUND else None

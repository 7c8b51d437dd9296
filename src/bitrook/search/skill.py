"""Play weaker on purpose: look less far ahead, and often settle for a worse move."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise

from .options import FULL_SKILL, LEVEL_ELO

WORST_LOSS_SEEN = 1000  # so that the lowest levels sometimes overlook a mate
# By level, in centipawns. Spaced by matches, so that each level gains about as much Elo.
SLOPPINESS = (300, 230, 182, 154, 131, 114, 100, 86, 74, 64, 56, 48, 42, 36, 30, 26, 21, 17, 13, 10)


def level_rated(elo: int) -> float:
    """On a straight line between the nearest levels that have a rating."""
    for (lower, lower_elo), (higher, higher_elo) in pairwise(LEVEL_ELO.items()):
        if lower_elo <= elo <= higher_elo:
            return lower + (higher - lower) * (elo - lower_elo) / (higher_elo - lower_elo)
    raise ValueError(f"no level is rated {elo}")


def level_for_one_move(elo: int, rng: random.Random) -> int:
    """Level 7.25 plays a quarter of its moves at level 8, and the others at 7."""
    level, part = divmod(level_rated(elo), 1)
    return int(level) + (rng.random() < part)


def depth_cap(level: int) -> int:
    return 1 + level // 2


def lines_to_search(level: int, asked_for: int) -> int:
    """Below full skill there must be worse moves to choose from."""
    if level == FULL_SKILL:
        return max(asked_for, 1)
    return max(asked_for, 256 if level < 12 else 8 if level < 17 else 4)


def choose_line(level: int, scores: Sequence[int], rng: random.Random) -> int:
    """A move that loses `sloppiness` centipawns more than another is 1/e times as likely."""
    sloppiness = SLOPPINESS[level]
    losses = [max(scores) - score for score in scores]
    weights = [math.exp(-min(loss, WORST_LOSS_SEEN) / sloppiness) for loss in losses]
    return rng.choices(range(len(scores)), weights)[0]

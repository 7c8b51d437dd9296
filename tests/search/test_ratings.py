import random
from itertools import pairwise
from statistics import mean

import pytest

from bitrook import Board
from bitrook.engine import Engine, EngineError, Limit
from bitrook.search.options import LEVEL_ELO
from bitrook.search.skill import depth_cap, level_for_one_move, level_rated

LOWEST, HIGHEST = min(LEVEL_ELO.values()), max(LEVEL_ELO.values())


def test_every_point_of_elo_raises_the_level():
    levels = [level_rated(elo) for elo in range(LOWEST, HIGHEST + 1)]
    assert all(lower < higher for lower, higher in pairwise(levels))
    assert [level_rated(elo) for elo in LEVEL_ELO.values()] == list(LEVEL_ELO)


@pytest.mark.parametrize("elo", [LOWEST, LOWEST + 30, 1500, HIGHEST - 30, HIGHEST])
def test_a_rating_between_two_levels_mixes_them(elo):
    rng = random.Random(elo)
    levels = [level_for_one_move(elo, rng) for _ in range(2000)]
    assert max(levels) - min(levels) <= 1
    assert mean(levels) == pytest.approx(level_rated(elo), abs=0.04)


def test_the_rating_counts_only_with_limit_strength_and_then_overrides_the_level():
    with Engine() as engine:

        def depth(**options):
            return engine.analyse(Board(), Limit(depth=11), options=options)["depth"]

        assert depth(UCI_Elo=LOWEST) == 11
        engine.configure({"UCI_LimitStrength": True, "Skill Level": 6})
        assert depth(UCI_Elo=LOWEST) == depth_cap(min(LEVEL_ELO))
        assert depth(UCI_Elo=HIGHEST) == depth_cap(max(LEVEL_ELO))
        with pytest.raises(EngineError, match=f"from {LOWEST} to {HIGHEST}"):
            depth(UCI_Elo=HIGHEST + 1)

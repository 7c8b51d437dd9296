import math
import random

import pytest

from bitrook.match import statistics


def test_elo_of_a_known_result():
    elo = statistics.estimate_elo([0, 0, 5000, 0, 5000])
    assert elo.estimate == pytest.approx(190.85, abs=0.01)
    # The score is 0.75, give or take 1.96 * 0.25 / 100.
    assert (elo.low, elo.high) == pytest.approx((186.34, 195.42), abs=0.02)


def test_a_clean_sweep_has_only_a_lower_bound():
    elo = statistics.estimate_elo([0, 0, 0, 0, 10])
    assert 0 < elo.low < elo.estimate == elo.high == math.inf


def random_pair(rng, elo):
    win = statistics.score_of(elo) - 0.2
    return sum(rng.choices([2, 1, 0], [win, 0.4, 0.6 - win], k=2))


def test_the_interval_holds_the_truth_95_times_in_100():
    rng, hits = random.Random(18), 0
    for _ in range(400):
        pairs = [random_pair(rng, 50) for _ in range(150)]
        elo = statistics.estimate_elo([pairs.count(points) for points in range(5)])
        hits += elo.low < 50 < elo.high
    assert 370 <= hits <= 392


@pytest.mark.parametrize(("elo", "truth"), [(0, "H0"), (40, "H1")])
def test_sprt_errs_about_5_times_in_100(elo, truth):
    rng, right = random.Random(19), 0
    for _ in range(150):
        counts = [0] * 5
        while not (
            verdict := statistics.sprt_verdict(statistics.log_likelihood_ratio(counts, 0, 40))
        ):
            counts[random_pair(rng, elo)] += 1
        right += verdict == truth
    assert right >= 136

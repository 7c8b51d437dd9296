import random

import pytest

from bitrook import Board
from bitrook.search.margins import MARGINS
from bitrook.search.request import Request
from bitrook.search.searcher import Searcher
from tests.support.command import bitrook
from tests.support.positions import KIWIPETE


def nodes_with(changes, fen=KIWIPETE, depth=11):
    searcher = Searcher()
    searcher._shared.set_margins(changes)
    return searcher.search(Board(fen), Request(depth=depth))[1].nodes


def test_they_are_options_only_in_tuning_mode(monkeypatch):
    script = "uci\n{}bench 5\n"
    monkeypatch.setenv("BITROOK_TUNING", "0")
    usual = bitrook("uci", stdin=script.format("setoption name futility value 10\n")).stdout
    assert "option name futility" not in usual and "set BITROOK_TUNING=1" in usual
    monkeypatch.setenv("BITROOK_TUNING", "1")
    unchanged = bitrook("uci", stdin=script.format("")).stdout
    changed = bitrook("uci", stdin=script.format("setoption name futility value 10\n")).stdout
    for name, (default, low, high) in MARGINS.items():
        assert f"name {name} type spin default {default} min {low} max {high}\n" in unchanged
        assert low <= default <= high
    assert usual.split()[-4] == unchanged.split()[-4] != changed.split()[-4]


def test_each_one_changes_the_search():
    usual = nodes_with({})
    idle = [
        name
        for name, margin in MARGINS.items()
        if not name.startswith("time_")
        and all(nodes_with({name: end}) == usual for end in (margin.max, margin.min))
    ]
    assert not idle


@pytest.mark.parametrize("seed", range(8))
def test_any_mixture_of_their_ends_still_finds_a_mate(seed):
    rng, searcher = random.Random(seed), Searcher()
    searcher._shared.set_margins({name: rng.choice(each[1:]) for name, each in MARGINS.items()})
    board = Board("kbK5/pp6/1P6/8/8/8/8/R7 w")
    assert searcher.search(board, Request(nodes=100_000))[1].lines[0].mate == 2

import os
import re
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

EXAMPLES = ROOT / "examples"
MOVES = {"1-0": "1. e4 e5 2. Nf3", "1/2-1/2": "1. e4 e5 2. Nf3 --", "0-1": "1. d4 d5"}
GAMES = 200 * "".join(f'[Result "{result}"]\n{moves}\n\n' for result, moves in MOVES.items())


def run(name, tmp_path):
    (tmp_path / "games.pgn").write_text(GAMES)
    return subprocess.check_output(
        [sys.executable, EXAMPLES / name, tmp_path / "games.pgn"],
        encoding="utf-8",
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )


def test_opening_statistics(tmp_path):
    assert re.search(
        r"e2e4 e7e5\W+400\W+75.*d2d4 d7d5\W+200\W+0", run("opening_statistics.py", tmp_path), re.S
    )


def test_training_batches(tmp_path):
    first, *_, last = map(float, re.findall(r"loss (\S+)", run("training_batches.py", tmp_path)))
    assert last < first


@pytest.mark.skipif("QEMU_CPU" in os.environ, reason="QEMU takes too long over its matrices")
def test_self_play(tmp_path):
    mates, draws, unfinished = map(int, re.findall(r"\d+", run("self_play.py", tmp_path)))
    assert mates and mates + draws + unfinished >= 256


def test_tree_search():
    best = {
        "6k1/5ppp/8/8/8/8/8/R3K3 w": "Ra8#",
        "4k3/pp6/8/8/3n4/8/7P/Q3K3 b": "Nc2+",  # the fork wins the queen two plies later
        "4k3/8/2p5/3r4/4P3/8/3Q4/4K3 w": "exd5",
    }
    output = subprocess.check_output([sys.executable, EXAMPLES / "tree_search.py", *best])
    assert re.findall(r": (\S+)", output.decode()) == list(best.values())

import inspect
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import chess
import pytest

from bitrook import Board, Move
from bitrook.engine import (
    INFO_SCORE,
    AnalysisComplete,
    Engine,
    EngineError,
    EngineTerminatedError,
    Limit,
    Mate,
    SimpleEngine,
)
from tests.support.command import BITROOK
from tests.support.positions import KIWIPETE

METHODS = ["play", "analyse", "analysis", "configure", "ping", "quit", "close", "send_game_result"]


@pytest.mark.parametrize("name", [*METHODS, "send_opponent_information"])
def test_it_has_the_methods_of_simple_engine(name):
    ours, theirs = (inspect.signature(getattr(each, name)) for each in (Engine, SimpleEngine))
    assert ours.parameters == theirs.parameters


def test_it_answers_as_it_does_over_uci():
    with Engine() as inside, SimpleEngine.popen_uci([*BITROOK, "uci"], timeout=60) as outside:
        assert (inside.id, inside.options) == (outside.id, outside.options)
        answers = [
            each.analyse(Board(KIWIPETE), Limit(depth=7), multipv=3) for each in (inside, outside)
        ]
    for ours, theirs in zip(*answers, strict=True):
        assert ours.keys() == theirs.keys()
        assert all(ours[key] == theirs[key] for key in ("score", "pv", "nodes", "depth"))


def test_several_run_at_once_without_disturbing_each_other():
    def nodes(_):
        return Engine().analyse(Board(KIWIPETE), Limit(depth=9))["nodes"]

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(nodes, range(3))) == {nodes(None)}


def test_an_endless_analysis_streams_until_it_is_stopped():
    with Engine().analysis(Board()) as analysis:
        assert next(info for info in analysis if info["depth"] == 6)["pv"]
    assert analysis.wait().move == analysis.info["pv"][0]
    list(analysis)
    with pytest.raises(AnalysisComplete):
        analysis.get()


def test_stopping_an_old_analysis_leaves_the_new_one_running():
    with Engine() as engine:
        old, new = engine.analysis(Board()), engine.analysis(Board(), Limit(depth=12))
        old.stop()
        new.wait()
        assert new.info["depth"] == 12


def test_options_of_one_search_do_not_last():
    with Engine() as engine:
        limit = Limit(depth=5)
        assert engine.analyse(Board(), limit, options={"skill level": 0})["depth"] == 1
        assert engine.analyse(Board(), limit)["depth"] == 5


def test_play_with_root_moves_pondering_and_a_foreign_board():
    wanted = Move.from_uci("h7h5")
    board = chess.Board()
    board.push_san("e4")
    with Engine() as engine:
        result = engine.play(board, Limit(depth=4), root_moves=iter([wanted]), ponder=True)
        assert (result.move, result.info) == (wanted, {})
        mated = engine.play(Board("R5k1/8/6K1/8/8/8/8/8 b"), Limit(time=9), info=INFO_SCORE)
        assert (mated.move, mated.info["score"].relative) == (None, Mate(0))
    with pytest.raises(EngineTerminatedError):
        engine.ping()


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda engine: engine.configure({"Hash": 0}), "Hash must be"),
        (lambda engine: engine.configure({"MultiPV": 2}), "each search sets it"),
        (lambda engine: engine.configure({"Contempt": 2}), "no option"),
        (lambda engine: engine.play(Board(None), Limit(depth=1)), "a king is missing"),
        (lambda engine: engine.play(Board(), Limit(black_clock=1)), "no clock"),
        (lambda engine: engine.play(Board(), Limit(depth=1), root_moves=[Move(0, 9)]), "a1b2"),
    ],
)
def test_refusals(use, cause):
    with Engine() as engine:
        with pytest.raises(EngineError, match=cause):
            use(engine)
        assert engine.play(Board(), Limit(depth=1)).move


def test_a_program_that_forgets_a_search_still_exits():
    script = (
        "import bitrook.engine as e, bitrook; x = e.Engine().analysis(bitrook.Board()); x.get()"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0

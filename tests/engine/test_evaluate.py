import chess
import pytest

from bitrook import Board
from bitrook.engine import Cp, Engine, EngineError, Limit, Mate
from bitrook.variant import AtomicBoard
from tests.support.paths import RELEASES

NO_BLACK_QUEEN = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1"


@pytest.fixture
def engine():
    with Engine() as engine:
        yield engine


def test_the_score_is_the_movers_and_no_search_changes_it(engine):
    board = Board(NO_BLACK_QUEEN)
    score = engine.evaluate(board)
    assert score.relative < Cp(-400) and score.white() > Cp(400)
    engine.analyse(board, Limit(depth=6))
    assert engine.evaluate(board) == engine.evaluate(chess.Board(NO_BLACK_QUEEN)) == score
    assert engine.evaluate(board.mirror()).relative == score.relative


@pytest.mark.parametrize(
    ("fen", "score"),
    [
        ("7k/6Q1/6K1/8/8/8/8/8 b", Mate(0)),
        ("7k/5Q2/6K1/8/8/8/8/8 b", Cp(0)),
        ("7k/8/6K1/8/8/8/8/B7 b", Cp(0)),
    ],
)
def test_a_finished_game_has_its_result(engine, fen, score):
    assert engine.evaluate(Board(fen)).relative == score


def test_the_configured_network_is_used(engine):
    board, other = Board(NO_BLACK_QUEEN), {"EvalFile": str(RELEASES / "1d81060" / "network.nnue")}
    built_in = engine.evaluate(board)
    engine.analyse(board, Limit(depth=1), options=other)
    assert engine.evaluate(board) == built_in
    engine.configure(other)
    assert engine.evaluate(board) != built_in


@pytest.mark.parametrize(
    ("board", "cause"), [(Board("8/8/8/8/8/8/8/K7 w"), "king is missing"), (AtomicBoard(), "tomic")]
)
def test_refusals(engine, board, cause):
    with pytest.raises(EngineError, match=cause):
        engine.evaluate(board)


def test_a_fen_is_refused_as_no_board():
    with Engine() as engine, pytest.raises(TypeError, match="expected a Board, not str"):
        engine.evaluate(Board().fen())

import pytest

from bitrook import Board
from bitrook.search.bindings import SearchThread, SharedSearch, static_evaluation
from bitrook.search.request import Request
from bitrook.search.searcher import Searcher


def both_ways(fen):
    return Board(fen), Board(fen).mirror()


def searched(board):
    return Searcher().search(board, Request(nodes=20_000))[1].lines[0]


@pytest.mark.parametrize(
    "fen",
    [
        "7k/8/6KP/8/8/8/4B3/8 w",  # the wrong bishop
        "1k6/8/8/P7/P2K4/8/8/2B1B3 w",
        "7k/8/8/7P/5K1P/7P/8/8 w",  # no bishop at all
        "8/8/3k4/8/8/2NN4/3K4/8 w",
        "8/8/3k4/8/8/2B1B3/3K4/8 w",  # on one colour
    ],
)
def test_what_cannot_be_won_scores_zero(fen):
    for board in both_ways(fen):
        assert static_evaluation(board) == 0 and abs(searched(board).centipawns) <= 150


@pytest.mark.parametrize("fen", ["7k/p7/8/8/8/2N5/3K4/8 w", "7k/p7/8/8/8/2B5/3K4/8 b"])
def test_a_lone_minor_piece_never_leads(fen):
    board = Board(fen)
    assert static_evaluation(board) * (1 if board.turn else -1) <= 0


@pytest.mark.parametrize(
    "fen",
    [
        "7k/8/6KP/8/8/8/3B4/8 w",  # the right bishop
        "8/8/3k2KP/8/8/8/4B3/8 w",  # the king is too far from the corner
        "7k/8/6KP/8/8/6P1/4B3/8 w",
        "8/8/4k3/8/1PPP1P2/2K5/3B4/7b w",  # opposite bishops
        "k6n/8/2K5/8/8/8/8/7R w",
    ],
)
def test_their_neighbours_are_still_won(fen):
    for board in both_ways(fen):
        line = searched(board)
        assert line.centipawns > 200 or line.mate > 0


def test_a_lone_knight_may_still_mate():
    assert searched(Board("8/8/8/8/8/p2N4/k1K5/8 w")).mate > 0


@pytest.mark.parametrize(
    "fen", ["6k1/5p2/4b1p1/7p/1P5P/2B3P1/P4P2/6K1 w", "8/8/8/8/8/4K3/R7/4k1n1 w"]
)
def test_opposite_bishops_and_rook_against_minor_count_for_less_but_not_nothing(fen):
    for board in both_ways(fen):
        unscaled = SearchThread(SharedSearch(), False).network_scores(board, [])[0]
        assert 0 < static_evaluation(board) < unscaled


@pytest.mark.parametrize(
    "fen",
    [
        "8/6kP/8/6K1/8/7B/8/8 w",  # whatever the pawn becomes is taken
        "8/PK6/8/8/8/6k1/q7/8 b",  # stalemate
    ],
)
def test_a_draw_just_past_the_last_ply_is_seen(fen):
    for board in both_ways(fen):
        assert abs(searched(board).centipawns) <= 150

import random

import pytest

import bitrook
from bitrook import Board, Move
from bitrook.search.bindings import exchange_gains_at_least, static_evaluation
from bitrook.search.request import NO_LIMIT, Request, plan_time
from bitrook.search.searcher import Searcher
from tests.support.positions import KIWIPETE, game_positions, impossible_setup

WORTH = [0, 100, 350, 350, 550, 1050, 0]


def best_line(board, **limits):
    return Searcher().search(board, Request(**limits))[1].lines[0]


def played_out(board, moves):
    board = board.copy()
    for move in moves:
        board.play(move)
    return board


@pytest.mark.parametrize(
    ("fen", "mate"),
    [
        ("6k1/8/6K1/8/8/8/8/R7 w", 1),
        ("k7/8/2K5/8/8/8/8/7R w", 2),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 2),  # by zugzwang
        ("r6k/6pp/8/6N1/2Q5/8/8/6K1 w", 4),  # smothered
        ("k7/2K5/8/8/8/8/8/7R b", -1),
        ("6k1/8/6K1/8/8/8/8/R7 w - - 99 80", 1),  # mate comes before the 50-move rule
    ],
)
def test_mates_have_the_right_length_and_a_whole_line(fen, mate):
    line = best_line(Board(fen), depth=14)
    assert line.mate == mate
    assert len(line.moves) == (2 * mate - 1 if mate > 0 else -2 * mate)
    assert played_out(Board(fen), line.moves).is_checkmate()


@pytest.mark.parametrize(
    "fen",
    [
        "k7/8/2K5/8/8/8/8/7R w - - 99 80",  # the mate is a move too late
        "6k1/6p1/8/7Q/8/8/qr6/r4N1K w",  # perpetual check
        "k7/8/8/8/8/8/8/KN6 w",
    ],
)
def test_draws_score_zero(fen):
    assert best_line(Board(fen), depth=10).centipawns == 0


def test_the_games_history_counts_towards_a_third_occurrence():
    shuffle = ["Nf3", "Kh8", "Ng1", "Kg8"]
    start = Board("1r4k1/1r6/8/8/8/7K/8/6N1 w")
    once = played_out(start, shuffle)
    assert best_line(once, depth=4).centipawns < -300
    twice = played_out(start, shuffle * 2)
    line = best_line(twice, depth=4)
    assert (line.centipawns, line.moves[0].uci()) == (0, "g1f3")


def test_a_mate_that_was_found_is_known_a_move_earlier():
    searcher, board = Searcher(), Board("4kb1r/p2B1ppp/4qn2/4p1B1/4P3/1Q6/PPP2PPP/2KR4 b k")
    assert searcher.search(played_out(board, ["Nxd7"]), Request(depth=14))[1].lines[0].mate == 2
    takes = Request(depth=3, root_moves=[board.parse_san("Nxd7")])
    assert searcher.search(board, takes)[1].lines[0].mate == -2


def test_a_search_is_repeatable_after_new_game():
    searcher = Searcher()
    results = []
    for _ in range(2):
        searcher.new_game()
        _, report = searcher.search(Board(KIWIPETE), Request(depth=9))
        results.append((report.nodes, report.lines))
    assert results[0] == results[1]


def test_several_lines_are_distinct_and_in_order():
    _, report = Searcher().search(Board(KIWIPETE), Request(depth=6, line_count=5))
    scores = [line.centipawns for line in report.lines]
    assert len({line.moves[0] for line in report.lines}) == 5
    assert scores == sorted(scores, reverse=True)


def test_the_node_limit_is_kept():
    assert 20_000 <= Searcher().search(Board(), Request(nodes=20_000))[1].nodes < 20_050


def test_two_threads_give_legal_lines_in_games_of_both_kinds():
    searcher = Searcher()
    searcher.set_option("Threads", 2)
    for number, board in enumerate(game_positions(12, 1500)):
        if number % 25 == 0 and board.legal_moves:
            moves, report = searcher.search(board, Request(nodes=30_000, line_count=2))
            assert moves and all(played_out(board, line.moves) for line in report.lines)


def test_any_setup_is_searched_or_refused_by_name():
    rng, searcher, searched = random.Random(13), Searcher(), 0
    setups = [impossible_setup(rng) for _ in range(2500)]
    for fen, chess960 in [*setups, ("KQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/nn5Q/knQQQQQQ w", False)]:
        board = Board(fen, chess960=chess960)
        try:
            moves, _ = searcher.search(board, Request(nodes=3000))
        except ValueError as error:
            assert "cannot play this position: " in str(error) and not board.is_valid()
        else:
            assert bool(moves) == bool(board.legal_moves) and played_out(board, moves)
            searched += 1
    assert searched > 50


def test_the_evaluation_is_the_same_for_both_colours():
    for board in game_positions(14, 3000):
        assert static_evaluation(board) == static_evaluation(board.mirror()), board


def swap_off(board, square):
    """What the side to move gains by capturing on the square, cheapest piece first, if it likes."""
    attackers = sorted(board.attackers(board.turn, square), key=board.piece_type_at)
    if not attackers:
        return 0
    victim = board.piece_type_at(square)
    board.push(Move(attackers[0], square))
    is_king_lost = board.piece_type_at(square) == bitrook.KING and board.attackers(
        board.turn, square
    )
    gain = 0 if is_king_lost else max(WORTH[victim] - swap_off(board, square), 0)
    board.pop()
    return gain


def test_static_exchange_agrees_with_playing_it_out():
    for board in game_positions(15, 1500):
        for move in board.generate_legal_captures(bitrook.BB_ALL, ~bitrook.BB_BACKRANKS):
            victim = board.piece_type_at(move.to_square) or bitrook.PAWN
            gain = WORTH[victim] - swap_off(played_out(board, [move]), move.to_square)
            assert exchange_gains_at_least(board, move, gain), (board, move)
            assert not exchange_gains_at_least(board, move, gain + 1), (board, move)


@pytest.mark.parametrize("clock", [0, 0.015, 0.3, 3, 7200])
@pytest.mark.parametrize("increment", [0, 0.03, 30])
@pytest.mark.parametrize("moves_to_go", [None, 0, 1, 2, 40])
def test_a_plan_never_spends_the_whole_clock(clock, increment, moves_to_go):
    soft, hard = plan_time(Request(clock=clock, increment=increment, moves_to_go=moves_to_go), 0.01)
    assert NO_LIMIT < 0 <= soft <= hard <= max(clock - 0.01, 0)


def beginners_move(board, rng):
    """Mates in one, takes what hangs and avoids hanging the moved piece, with no search at all."""

    def appeal(move):
        after = played_out(board, [move])
        if after.is_game_over():
            return 10**6 if after.is_checkmate() else -(10**6)
        gain = WORTH[board.piece_type_at(move.to_square) or 0] + WORTH[move.promotion or 0]
        pushes_pawn = board.piece_type_at(move.from_square) == bitrook.PAWN
        squeeze = 10 * pushes_pawn - after.legal_moves.count()
        return gain - swap_off(after, move.to_square) + squeeze + 10 * rng.random()

    return max(board.legal_moves, key=appeal)


def beginners_points(level, games):
    searcher, rng, points = Searcher(), random.Random(16), 0
    searcher.set_option("Skill Level", level)
    searcher._rng = rng
    for game in range(games):
        board, color = Board(), game % 2 == 0
        while not (outcome := board.outcome(claim_draw=True)):
            if board.turn == color:
                board.push(beginners_move(board, rng))
            else:
                board.push(searcher.search(board, Request(nodes=20_000))[0][0])
        points += 0.5 if outcome.winner is None else outcome.winner == color
    return points


def test_a_beginner_beats_level_0_and_loses_to_level_8():
    assert beginners_points(0, 10) >= 7
    assert beginners_points(8, 4) <= 0.5


def test_quiet_sacrifices_against_a_cornered_king_are_not_pruned_away():
    board = Board("1nbq1r1k/3rbp1p/p1p1pp1Q/1p6/P1pPN3/5NP1/1P2PPBP/R4RK1 w")
    board.push_san("Nfg5")
    assert Searcher().search(board, Request(nodes=300_000))[1].lines[0].mate == -3

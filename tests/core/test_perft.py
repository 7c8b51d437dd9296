import random
import signal
import threading
import time

import pytest

import bitrook
from bitrook.rules.notation.positions import read_epd_file
from tests.support.positions import KIWIPETE, game_positions, impossible_setup

KNOWN_COUNTS = [
    (bitrook.STARTING_FEN, [1, 20, 400, 8902, 197281, 4865609, 119060324]),
    (KIWIPETE, [1, 48, 2039, 97862, 4085603, 193690690]),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", [1, 14, 191, 2812, 43238, 674624, 11030083]),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", [1, 44, 1486, 62379, 2103487]),
]


def count_by_pushing(board, depth):
    if depth == 1:
        return len(list(board.legal_moves))
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += count_by_pushing(board, depth - 1)
        board.pop()
    return total


@pytest.mark.parametrize(("fen", "counts"), KNOWN_COUNTS)
@pytest.mark.parametrize(("threads", "hash_mb"), [(1, 0), (3, 1)])
def test_known_counts(fen, counts, threads, hash_mb):
    board = bitrook.Board(fen)
    assert [board.perft(depth, threads, hash_mb) for depth in range(len(counts))] == counts


def test_deep_counts(scale):
    hash_mb = scale(64, 0)
    assert bitrook.Board().perft(7, 2, hash_mb) == 3_195_901_860
    assert bitrook.Board(KIWIPETE).perft(6, 2, hash_mb) == 8_031_647_685


@pytest.mark.parametrize("name", ["standard", "tricky", "tricky_xfen", "chess960"])
def test_public_suites(name, shared_data, scale):
    verified = 0
    path = shared_data / "perft" / f"{name}.epd"
    for line, board, counts in read_epd_file(path, chess960=name == "tricky_xfen"):
        for depth, expected in counts.items():
            if expected <= scale(2_000_000, 200_000_000):
                assert board.perft(int(depth[1:])) == expected, (line, depth)
                verified += 1
    assert verified > 10


def test_counting_agrees_with_pushing_on_any_position():
    rng = random.Random(7)
    setups = (impossible_setup(rng) for _ in range(1500))
    for fen, chess960 in setups:
        board = bitrook.Board(fen, chess960=chess960)
        depth = 3 if board.piece_count() < 14 else 2
        assert board.perft(depth) == count_by_pushing(board, depth), board
    for board in game_positions(7, 300):
        assert board.perft(3) == count_by_pushing(board, 3), board


def test_bulk_counts_agree_with_making_every_move(scale):
    rng = random.Random(8)
    for board in game_positions(8, scale(3000, 100_000)):
        assert board.perft(3) == board.perft(3, bulk=False), board
    for _ in range(scale(3000, 100_000)):
        fen, chess960 = impossible_setup(rng)
        board = bitrook.Board(fen, chess960=chess960)
        assert board.perft(3) == board.perft(3, bulk=False), board


def test_more_than_seven_moves_to_one_square():
    board = bitrook.Board("kb5r/pp1N1N2/2N3N1/7R/2N3N1/3N1N2/1B5B/K3Q3 b")
    assert board.perft(3) == count_by_pushing(board, 3)


def test_divide_lists_every_first_move_in_order():
    board = bitrook.Board("6k1/8/6K1/8/8/8/8/R7 w")
    counts = board.divide(5)
    assert list(counts) == list(board.legal_moves)
    assert counts[bitrook.Move.from_uci("a1a8")] == 0
    assert sum(counts.values()) == count_by_pushing(board, 5)


def test_progress_reaches_the_end():
    calls = []
    bitrook.Board().perft(6, progress=lambda done, total: calls.append((done, total)))
    assert calls[-1] == (400, 400)


@pytest.mark.parametrize("arguments", [(-1,), (65,), (3, 0), (3, 1, -1), (3, 1, 2**60)])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(ValueError, match="must be from"):
        bitrook.Board().perft(*arguments)


def test_a_count_past_64_bits_is_an_error():
    with pytest.raises(OverflowError):
        bitrook.Board("k7/8/8/8/8/8/8/K7 w").perft(40, hash_mb=16)


def test_ctrl_c_stops_a_count_while_other_threads_run():
    threads_before = threading.active_count()
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            bitrook.Board().perft(13, threads=2)
    finally:
        signal.signal(signal.SIGINT, previous)
    deadline = time.monotonic() + 30
    while threading.active_count() > threads_before and time.monotonic() < deadline:
        time.sleep(0.01)
    assert threading.active_count() <= threads_before

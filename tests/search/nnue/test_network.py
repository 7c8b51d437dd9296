import json
import random
import zlib
from array import array
from pathlib import Path

import pytest

from bitrook import Board, Move
from bitrook.engine import Engine, EngineError, Limit
from bitrook.search.bindings import SearchThread, SharedSearch, static_evaluation
from bitrook.search.chances import permille_chances
from bitrook.search.nnue import file as network_file
from bitrook.search.nnue.file import SHIPPED_NETWORK, Weights, encode
from bitrook.search.nnue.loading import LoadedNetwork
from tests.support.command import bitrook
from tests.support.networks import random_layers, scored_by_the_book
from tests.support.paths import FIXTURES, RELEASES
from tests.support.positions import KIWIPETE, game_positions

SHIPPED = Path(SHIPPED_NETWORK).read_bytes()


def thread_with(path):
    shared = SharedSearch()
    shared.use_network(LoadedNetwork(path))
    return SearchThread(shared, False)


@pytest.mark.parametrize(("width", "buckets"), [(64, 1), (192, 32), (1024, 3)])
def test_the_score_is_what_the_format_says_whatever_was_cached(tmp_path, width, buckets):
    weights = random_layers(width, buckets)
    (tmp_path / "random.nnue").write_bytes(encode(weights))
    thread = thread_with(tmp_path / "random.nnue")
    crowded = Board("rnbqkbnr/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/RNBQKBNR w")
    boards = [board.copy(stack=False) for board in game_positions(width, 600)] + [crowded]
    random.Random(2).shuffle(boards)
    scores = [thread.network_scores(board, [])[0] for board in boards]
    assert scores == [scored_by_the_book(weights, board) for board in boards]
    assert len(set(scores)) > 100


@pytest.mark.parametrize(
    "network", [SHIPPED_NETWORK, RELEASES / "1d81060" / "network.nnue"], ids=["2", "1"]
)
def test_updating_move_by_move_equals_starting_afresh(scale, network):
    rng, thread = random.Random(1), thread_with(network)
    positions, kinds = 0, set()
    while positions < scale(30_000, 1_000_000):
        start = rng.choice([Board(), Board(KIWIPETE), Board.from_chess960_pos(rng.randrange(960))])
        board, fresh = start.copy(), thread.network_scores(start, [])
        while len(fresh) < 120 and (moves := list(board.legal_moves)):
            special = [
                move for move in moves if board.is_castling(move) or board.is_en_passant(move)
            ]
            move = rng.choice(special or moves)
            if not board.is_check() and rng.random() < 0.02:
                move = Move.null()
            kinds.add((board.chess960, board.is_castling(move), board.is_en_passant(move)))
            board.push(move)
            fresh += thread.network_scores(board, [])
        assert thread.network_scores(start, board.move_stack) == fresh
        positions += len(fresh)
    assert len(kinds) == 6


def test_king_and_rook_may_swap_squares():
    board, thread = (
        Board("k7/8/8/8/8/8/P7/5KR1 w G", chess960=True),
        SearchThread(SharedSearch(), False),
    )
    scores = thread.network_scores(board, [board.parse_san("O-O")])
    board.push_san("O-O")
    assert scores[1:] == thread.network_scores(board, [])


def test_material_counts_and_a_bare_king_belongs_in_a_corner():
    no_queen = Board("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq")
    assert abs(static_evaluation(Board())) < 80 and static_evaluation(no_queen) > 400
    cornered, central = Board("7k/8/7K/8/8/8/8/R7 w"), Board("8/8/8/4k3/8/4K3/8/R7 w")
    assert static_evaluation(cornered) > static_evaluation(central) > 1000


def constant_network(centipawns, width=32, output_weight=0):
    zeros = array("h", bytes(2 * 768 * width))
    return encode(
        Weights(width, 1, zeros, array("h", [output_weight] * 2 * width), array("h", [centipawns]))
    )


@pytest.mark.parametrize("width", [32, 1024])
def test_eval_file_changes_the_network_and_changes_it_back(tmp_path, width):
    (tmp_path / "my net").write_bytes(constant_network(-77, width))
    with Engine() as engine:

        def score():
            return engine.analyse(Board(), Limit(depth=1))["score"].white().score()

        usual = score()
        engine.configure({"EvalFile": str(tmp_path / "my net")})
        assert score() == 77
        engine.configure({"EvalFile": ""})
        assert score() == usual


@pytest.mark.parametrize("typed", ["~/my net", '"~/my net"', "'{}/my net'"])
def test_a_path_may_be_typed_as_in_a_shell(tmp_path, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    (tmp_path / "my net").write_bytes(constant_network(-77))
    with Engine() as engine:
        engine.configure({"EvalFile": typed.format(tmp_path)})
        assert engine.analyse(Board(), Limit(depth=1))["score"].white().score() == 77


def test_a_match_refuses_a_bad_network_and_one_that_changes_before_it_resumes(tmp_path):
    network, pgn = tmp_path / "new.nnue", tmp_path / "games.pgn"
    match = ["match", "bitrook", "bitrook", "--depth", 1, "--option1", f"EvalFile={network}"]
    match += ["--pgn", pgn, "--games", 2]
    assert "refused an option: cannot use the network" in bitrook(*match, status=1).stderr
    network.write_bytes(SHIPPED)
    bitrook(*match)
    network.write_bytes(constant_network(0))
    assert "begun with another network" in bitrook(*match, status=1).stderr

    # A journal need not name the networks.
    journal = tmp_path / "games.pgn.journal"
    heading, games = journal.read_text().split("\n", 1)
    heading = {name: value for name, value in json.loads(heading).items() if name != "network"}
    journal.write_text(f"{json.dumps(heading)}\n{games}")
    assert " of 2 " in bitrook(*match).stdout


def test_a_stored_network_of_format_1_loads():
    weights = network_file.decode(zlib.decompress((FIXTURES / "network_format_1.z").read_bytes()))
    assert (weights.width, weights.buckets, list(weights.biases)) == (32, 2, [5, -6])
    assert (weights.features[33], weights.outputs[127]) == (-300, 127)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a bitrook network"),
        (SHIPPED[:10], "cut short"),
        (SHIPPED[:-1], "cut short"),
        (SHIPPED + b"\0", "checksum"),
        (SHIPPED[:5000] + bytes([SHIPPED[5000] ^ 1]) + SHIPPED[5001:], "checksum"),
        (SHIPPED[:8] + b"\3" + SHIPPED[9:], "format 3"),
        (SHIPPED[:14] + b"\x10" + SHIPPED[15:], "17 king buckets"),
        (SHIPPED * 2 + SHIPPED[: 10**6], "larger than 12 MB"),
        (encode(random_layers(64, 1)._replace(last_biases=array("i", [-(2**31)]))), "a bias"),
        (SHIPPED[:10] + b"\xff\xff" + SHIPPED[12:], "width of 65535"),
        (constant_network(0, output_weight=128), "output weight"),
        (None, "No such file"),
    ],
    ids=range(12),
)
def test_a_bad_network_is_refused_by_name_and_the_old_one_stays(tmp_path, content, reason):
    if content is not None:
        (tmp_path / "bad.nnue").write_bytes(content)
    with Engine() as engine:
        with pytest.raises(EngineError, match=f"bad.nnue.*{reason}"):
            engine.configure({"EvalFile": str(tmp_path / "bad.nnue")})
        assert engine.play(Board("k7/8/8/8/8/8/q7/R3K3 w"), Limit(depth=2)).move.uci() == "a1a2"


def test_chances_are_whole_symmetric_and_rising():
    for material in (0, 0.5, 1):
        rows = [
            permille_chances(score, material) for score in (-31990, -300, -20, 0, 20, 300, 31990)
        ]
        assert all(sum(row) == 1000 and min(row) >= 0 for row in rows)
        assert rows == sorted(rows) == [row[::-1] for row in reversed(rows)] and rows[-1][0] == 1000


def test_chances_are_shown_when_asked_for():
    session = "position startpos\n{}go depth 1\nisready\n"
    assert " wdl " not in bitrook("uci", stdin=session.format("")).stdout
    assert (
        " wdl "
        in bitrook("uci", stdin=session.format("setoption name UCI_ShowWDL value true\n")).stdout
    )
    with Engine() as engine:
        engine.configure({"UCI_ShowWDL": True})
        assert (
            engine.analyse(Board("k7/8/8/8/8/8/q7/4K3 w"), Limit(depth=3))["wdl"].black().wins
            == 1000
        )
        assert (
            engine.analyse(Board("k7/2Q5/8/8/8/8/8/4K3 b"), Limit(depth=3))["wdl"].white().draws
            == 1000
        )


@pytest.mark.parametrize(
    "fen", ["k7/8/8/8/8/8/8/4K3 w", "k7/8/8/8/8/8/8/3BK3 b", "4k3/8/8/8/8/8/8/Q3K3 w - - 99 100"]
)
def test_a_draw_by_rule_is_certain(fen):
    with Engine() as engine:
        engine.configure({"UCI_ShowWDL": True})
        assert engine.analyse(Board(fen), Limit(depth=3))["wdl"].white().draws == 1000

import logging
import os
import random
import shutil

import pytest

from benchmarks.endings import names_in, random_ending
from benchmarks.tablebase_games import is_over
from bitrook import Board, syzygy
from bitrook.engine import Cp, Engine, Limit, Mate, Wdl
from tests.support.command import bitrook
from tests.support.made_up_tables import made_up_table
from tests.support.platforms import in_posix_words

QUEEN_AND_ROOK = "8/8/4k3/3r4/8/2Q5/8/K7 w - - {} 1"
CAPTURE_WINS = "8/8/4k3/3r4/2Q5/8/1P6/K7 w - - 0 1"


@pytest.fixture
def engine(syzygy_folder):
    with Engine() as engine:
        engine.configure({"SyzygyPath": str(syzygy_folder)})
        yield engine


def scores(engine, board, **search):
    lines = engine.analyse(board, Limit(depth=2), multipv=99, **search)
    return {board.san(line["pv"][0]): line["score"].relative for line in lines}


def test_every_move_gets_its_line_and_the_tables_result(engine, syzygy_folder):
    tables, rng = syzygy.open_tablebase(syzygy_folder), random.Random(3)
    for name in names_in(syzygy_folder) * 2:
        board = random_ending(name, rng)
        if not board.legal_moves:
            continue
        found, results = scores(engine, board), []
        assert len(found) == board.legal_moves.count()
        for move, score in found.items():
            board.push_san(move)
            results.append(-tables.probe_wdl(board))
            board.pop()
            assert score.is_mate() or score.score() == 10_000 * results[-1]
            assert (score > Cp(0)) == (results[-1] > 0)
        assert results == sorted(results, reverse=True)


def test_searchmoves_may_leave_only_bad_moves(engine):
    board = Board(QUEEN_AND_ROOK.format(0))
    among = [board.parse_san(move) for move in ("Qd4", "Qa5")]
    assert scores(engine, board, root_moves=among) == {"Qd4": Cp(-20_000), "Qa5": Cp(-20_000)}


def test_the_clock_and_the_fifty_move_option(engine, syzygy_folder):
    distance = syzygy.open_tablebase(syzygy_folder).probe_dtz(Board(QUEEN_AND_ROOK.format(0)))

    def best(clock, **options):
        board = Board(QUEEN_AND_ROOK.format(clock))
        info = engine.analyse(board, Limit(depth=3), options={"UCI_ShowWDL": True, **options})
        return info["score"].relative, info["wdl"].relative

    assert best(100 - distance) == (Cp(20_000), Wdl(1000, 0, 0))
    assert best(101 - distance) == (Cp(1), Wdl(0, 1000, 0))
    assert best(101 - distance, Syzygy50MoveRule=False)[0] == Cp(20_000)


def test_a_third_repetition_is_a_draw_for_both(engine):
    board = Board(QUEEN_AND_ROOK.format(0))
    for move in ["Ka2", "Kf5", "Ka1", "Ke6", "Ka2", "Kf5", "Ka1"]:
        board.push_san(move)
    assert next(iter(scores(engine, board).items())) == ("Ke6", Cp(0))
    board.push_san("Ke6")
    assert scores(engine, board)["Ka2"] == Cp(0)


@pytest.mark.parametrize("name", ["KBNvK", "KQvKR", "KRvKN", "KPvKP"])
def test_the_tables_win_with_no_search_to_speak_of(engine, syzygy_folder, name):
    tables, rng = syzygy.open_tablebase(syzygy_folder), random.Random(4)
    board = max((random_ending(name, rng) for _ in range(200)), key=tables.probe_dtz)
    winner = board.turn
    while not is_over(board):
        board.push(engine.play(board, Limit(depth=1 if board.turn == winner else 3)).move)
    assert board.is_checkmate() and board.turn != winner


def test_a_win_found_in_the_search_is_no_mate(engine):
    info = engine.analyse(Board(CAPTURE_WINS), Limit(depth=4))
    assert info["score"].relative == Cp(19_999) and info["tbhits"] > 0
    mating = engine.analyse(Board("k7/8/2K5/8/8/8/8/7R w"), Limit(depth=6))
    assert mating["score"].relative == Mate(2)


@pytest.mark.parametrize(
    "options", [{"SyzygyProbeLimit": 2}, {"Skill Level": 19}, {"SyzygyPath": ""}]
)
def test_ways_to_leave_the_tables_alone(engine, options):
    assert engine.analyse(Board(CAPTURE_WINS), Limit(depth=4))["tbhits"]
    info = engine.analyse(Board(CAPTURE_WINS), Limit(depth=4), options=options)
    assert not info.get("tbhits") and info["score"].relative < Cp(10_000)


def test_the_probe_depth_holds_for_the_largest_tables(engine):
    info = engine.analyse(Board(CAPTURE_WINS), Limit(depth=2), options={"SyzygyProbeDepth": 50})
    assert info["score"].relative < Cp(10_000)


def test_castling_rights_keep_a_position_out_of_the_tables(engine):
    info = engine.analyse(Board("4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"), Limit(depth=2))
    assert info["tbhits"] == 0 and Cp(0) < info["score"].white() < Cp(10_000)


@pytest.mark.parametrize("damage", [None, b"cut"])
def test_wdl_files_alone_still_keep_the_win(syzygy_folder, tmp_path, caplog, damage):
    for name in "KQvKR", "KQvK", "KRvK":
        shutil.copy(syzygy_folder / f"{name}.rtbw", tmp_path)
    if damage:
        (tmp_path / "KQvKR.rtbz").write_bytes(damage)
    with Engine() as engine, caplog.at_level(logging.WARNING):
        engine.configure({"SyzygyPath": str(tmp_path)})
        for _ in range(2):
            found = list(scores(engine, Board(QUEEN_AND_ROOK.format(0))).values())
            assert (found[0], found[-1]) == (Cp(20_000), Cp(-20_000))
    assert len(caplog.messages) == 1
    assert ("KQvKR.rtbz is cut" if damage else "no DTZ files") in caplog.text


def test_a_gui_is_told_what_is_amiss_and_play_goes_on(tmp_path):
    for folder in "empty", "some tables":
        (tmp_path / folder).mkdir()
    (tmp_path / "some tables/KRvK.rtbw").write_bytes(made_up_table("KRvK", random.Random(1)))
    commands = [
        f"setoption name SyzygyPath value {os.pathsep.join(['absent', 'empty', 'some tables'])}",
        "position fen 8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
        "go depth 1",
    ]
    said = bitrook("uci", stdin="\n".join(commands), cwd=tmp_path).stdout
    lines = in_posix_words(said).splitlines()
    assert [line.removeprefix("info string SyzygyPath: ")[:27] for line in lines[:4]] == [
        "absent: No such file or dir",
        "empty: there are no Syzygy ",
        "there are no DTZ files, so ",
        "1 file, for up to 3 men",
    ]
    assert " tbhits 15 " in lines[-2] and lines[-1].startswith("bestmove ")

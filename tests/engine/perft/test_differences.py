import json
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from bitrook import Board
from bitrook.engine import EngineError, SimpleEngine
from bitrook.engine.perft.asking import ask_divide
from bitrook.engine.perft.differences import Comparison, WrongCount
from bitrook.variant import CrazyhouseBoard
from tests.support.command import BITROOK, bitrook, on_a_terminal
from tests.support.platforms import command_line

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
CHESS960 = "1r2k3/pp6/8/8/8/8/6PP/3K2R1 w Gb - 0 1"
EN_PASSANT = "4k3/3p4/8/8/4P3/8/8/4K3 w - - 0 1"


def faulty(fault):
    return [sys.executable, str(Path(__file__).with_name("faulty_generator.py")), fault]


@contextmanager
def comparison_with(command, patience=60):
    with SimpleEngine.popen_uci(command, timeout=60) as engine:
        ask = partial(ask_divide, engine, patience)
        yield partial(Comparison(ask, Board.divide).shortest_difference, on_depth=lambda _: None)


def difference(fault, board, depth=4):
    with comparison_with(faulty(fault)) as compare:
        found = compare(board, depth)
    return " ".join(map(str, found.board.move_stack)), found


@pytest.mark.parametrize("name", ["stockfish", "bitrook"])
def test_a_sound_generator_agrees(program, name):
    with comparison_with([*BITROOK, "uci"] if name == "bitrook" else program(name)) as compare:
        assert compare(Board(KIWIPETE), 3) is None
        assert compare(Board(CHESS960, chess960=True), 4) is None
        assert compare(Board("7k/6Q1/6K1/8/8/8/8/8 b"), 2) is None


def test_drops_are_compared(program):
    with comparison_with(program("fairy-stockfish")) as compare:
        assert compare(CrazyhouseBoard("4k3/8/8/8/8/8/8/4K3[Pb] w - - 0 1"), 2) is None


@pytest.mark.parametrize("wording", ["terse", "chatty"])
def test_other_wordings_are_read(wording):
    with comparison_with(faulty(wording)) as compare:
        assert compare(Board(KIWIPETE), 3) is None


def test_a_missing_move():
    line, found = difference("no-en-passant", Board(EN_PASSANT))
    assert (line, found.missing, found.extra) == ("e4e5 d7d5", ["e5d6"], [])
    assert not found.is_right_from_fen


def test_a_repeated_move():
    line, found = difference("queens-twice", Board("7k/8/P7/8/8/8/8/K7 w"))
    assert (line, found.repeated) == ("a6a7 h8g7", ["a7a8q"])


def test_castling_in_chess960():
    line, found = difference("no-castling", Board(CHESS960, chess960=True))
    assert (line, found.missing) == ("", ["d1g1"])


def test_a_fault_in_making_moves_is_told_from_one_in_listing_them():
    line, found = difference("keeps-rights", Board("k7/p7/8/8/8/8/8/4K2R w K"), 5)
    assert len(line.split()) == 4 and found.extra == ["e1g1"] and found.is_right_from_fen


def test_the_shorter_of_two_lines_is_found_though_its_count_is_right():
    line, found = difference("two-faults", Board("4k3/p7/8/8/1P6/8/P6P/4K3 w"))
    assert (line, found.missing, found.extra) == ("h2h4", ["a7a6"], ["a7a4"])
    assert not found.is_right_from_fen


@pytest.mark.parametrize(
    ("fault", "count"),
    [("bad-undo", WrongCount("b1a3", 2, 20, 21)), ("bad-total", WrongCount(None, 1, 20, 21))],
)
def test_a_wrong_count_with_right_moves(fault, count):
    assert difference(fault, Board())[1].count == count


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crash", "exit code 1.*assertion failed.*'position startpos' and 'go perft 2'"),
        ("hang", "neither a move's count nor a total for 0.2 s"),
        ("nonsense", "nor a total.*go perft 1"),
        ("searches", "does not know 'go perft'"),
        ("refuses", "refused: 'Unknown command"),
        ("floods", "over 2,000 moves"),
        ("total-only", "no line such as 'e2e4: 20'"),
    ],
)
def test_a_program_that_fails_is_named_with_the_commands(fault, cause):
    patience = 0.2 if fault in ("hang", "nonsense") else 60
    with (
        comparison_with(faulty(fault), patience) as compare,
        pytest.raises(EngineError, match=f"Faulty.*{cause}"),
    ):
        compare(Board(), 2)


def perft(fault, *arguments, status=1):
    return bitrook("perft", *arguments, "--engine", command_line(faulty(fault)), status=status)


def test_the_command_explains_an_extra_move():
    shown = perft("no-pins", 3, "--moves", "e4 e5 Qh5").stdout
    assert "differs in the position itself\n  position startpos moves e2e4 e7e5 d1h5\n" in shown
    assert "extra f7f5: The pawn on f7 is pinned" in shown
    assert "extra e1h1: This move is written e1g1." in perft("king-takes-rook", 1, KIWIPETE).stdout


def test_the_command_gives_json_and_takes_suites(tmp_path, program):
    found = json.loads(perft("no-en-passant", 3, EN_PASSANT, "--json").stdout)["difference"]
    assert (found["line"], found["missing"]) == (["e4e5", "d7d5"], ["e5d6"])
    suite = tmp_path / "perft.epd"
    suite.write_text(f"{CHESS960} ;D1 16\n{EN_PASSANT} ;D3 1 ;D1 6\n")
    shown = perft("no-en-passant", "--suite", suite).stdout
    assert "line 2: " in shown and "after 1. e5 d5" in shown and "on 1 of 2 positions" in shown
    agreed = bitrook("perft", 3, CHESS960, "--engine", program("stockfish")).stdout
    assert agreed.endswith("agrees to depth 3\n")


def test_the_command_refuses_what_cannot_be_compared():
    assert "does not play Chess960" in perft("terse", 1, CHESS960).stderr
    assert "does not go with --divide" in perft("terse", 1, "--divide", status=2).stderr


def test_a_programs_text_stays_text_on_a_terminal():
    shown = on_a_terminal("perft", 2, "--engine", command_line(faulty("crash")))
    assert "assertion failed" in shown and "\x1b[2J" not in shown

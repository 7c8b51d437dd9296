import io
import json

import pytest
from rich.console import Console

from bitrook import Board
from bitrook.cli.board_view import print_board
from bitrook.core.builds import BUILD
from bitrook.rules.notation.move_words import split_moves
from tests.support.command import bitrook
from tests.support.positions import KIWIPETE

PINNED = "4k3/8/8/b7/8/8/3N4/4K3 w - - 0 1"
SUITE = f"# comment\n{KIWIPETE} ;D1 48 ;D2 2039\n\n1k6/8/8/8/8/8/8/6KR w H - ;D1 12\n"


def test_version_names_the_build():
    assert f"({BUILD} build)" in bitrook("--version").stdout


def test_perft():
    assert bitrook("perft", 5).stdout == "4865609\n"
    result = json.loads(bitrook("perft", 2, *KIWIPETE.split(), "--divide", "--json").stdout)
    assert (result["nodes"], result["divide"]["e1g1"]) == (2039, 43)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_suite_as_people_save_it(tmp_path, encoding, line_end):
    path = tmp_path / "suite.epd"
    path.write_bytes(SUITE.replace("\n", line_end).encode(encoding))
    assert bitrook("perft", "--suite", path).stdout == "3 of 3 counts right\n"


def test_a_wrong_or_faulty_suite_names_the_line(tmp_path):
    path = tmp_path / "suite.epd"
    path.write_text(SUITE.replace("2039", "2040"))
    assert "line 2, depth 2: expected 2040" in bitrook("perft", "--suite", path, status=1).stdout
    path.write_text(SUITE.replace("6KR", "6K"))
    result = bitrook("perft", "--suite", path, status=1)
    assert "line 4: invalid fen: rank 1" in result.stderr
    assert result.stdout == "2 of 2 counts right, and 1 faulty line left out\n"
    assert "No such file" in bitrook("perft", "--suite", tmp_path / "none", status=1).stderr


@pytest.mark.parametrize("arguments", [["perft"], ["perft", "x"], ["nothing"], ["moves", "--x"]])
def test_wrong_usage(arguments):
    assert bitrook(*arguments, status=2).stdout == ""


def test_moves():
    assert bitrook("moves", PINNED).stdout.split() == ["Kf2", "Ke2", "Kf1", "Kd1"]
    listed = json.loads(bitrook("moves", "--moves", "1. e4", "--json").stdout)["moves"]
    assert {"san": "Nf6", "uci": "g8f6"} in listed


def test_check_a_finished_game_from_standard_input():
    result = json.loads(bitrook("check", "--json", stdin="1.f3 e5 2. g4?? Qh4# 0-1\n").stdout)
    assert result["outcome"] == {"result": "0-1", "termination": "CHECKMATE", "winner": "black"}


def test_check_names_the_first_illegal_move():
    report = bitrook("check", PINNED, "Nf3", "Ke7", status=1).stdout
    assert (
        "1. Nf3 is illegal. The knight on d2 is pinned to the king by the bishop on a5." in report
    )


@pytest.mark.parametrize(
    ("arguments", "stdin"),
    [
        ([PINNED], "Nf3"),
        (["--fen", PINNED], "Nf3"),
        (["--fen", PINNED, "-"], "Nf3"),
        ([], f"{PINNED}\n1. Nf3"),
        ([*PINNED.split(), "Nf3"], ""),
        (["--fen", *PINNED.split(), "1.", "Nf3"], ""),
        (["--fen", PINNED, "--moves", "Nf3"], ""),
    ],
)
def test_check_finds_the_fen_and_the_moves_wherever_they_are(arguments, stdin):
    result = json.loads(bitrook("check", "--json", *arguments, stdin=stdin, status=1).stdout)
    assert (result["reason"], result["fen"]) == ("PINNED", PINNED)


def test_check_notes_numbers_and_results_that_disagree():
    notes = bitrook("check", "1. f3 2. e5 g4 Qh4 1-0").stderr
    assert "e5 is numbered as the other side's" in notes and "the result is 0-1" in notes


@pytest.mark.parametrize("count", [";D2: 401", ";D2=401", ";D1 21", ";D3 8,902", ";D 2 400"])
def test_a_mistyped_count_is_not_passed_over(tmp_path, count):
    path = tmp_path / "suite.epd"
    path.write_text(f"{KIWIPETE} ;D1 48 {count}")
    assert "line 1" in bitrook("perft", "--suite", path, status=1).stderr


def test_text_from_the_user_cannot_command_the_terminal():
    result = bitrook("check", "\x1b[2J", status=1)
    assert "\x1b" not in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1.e4 e5 2.Nf3 2...Nc6 1/2-1/2", "e4 e5 Nf3 Nc6"),
        ("1. e4 {best by test} $1 1. ... c5 !? 2 . 0-0 ½–½", "e4 c5 0-0"),
        ("1 e4 +- e5 ; a remark\n2 Nf3 = *", "e4 e5 Nf3"),
        ("e2e4,e7e5, exd6 e.p. 3… d4", "e2e4 e7e5 exd6_e.p. d4"),
    ],
)
def test_splitting_a_game(text, moves):
    assert split_moves(text) == [move.replace("_", " ") for move in moves.split()]


@pytest.mark.parametrize(
    ("arguments", "squares"),
    [
        (["0x8000000000000001ULL"], "a1 h8"),
        (["--pieces", "black-knights"], "b8 g8"),
        (["--attacks", "g1"], "e2 f3 h3"),
        ([PINNED, "--pin-mask"], "d2 c3 b4 a5"),
        (["4k3/8/8/8/1b6/8/8/4K3 w", "--check-mask"], "d2 c3 b4"),
    ],
)
def test_show_a_bitboard(arguments, squares):
    assert json.loads(bitrook("show", *arguments, "--json").stdout)["squares"] == squares.split()


def test_show_draws_letters_in_a_pipe_and_colour_on_a_terminal():
    assert bitrook("show", "--flip").stdout.splitlines()[0] == "1  R N B K Q B N R"
    assert bitrook("show", "3").stdout.splitlines()[7] == "1  1 1 . . . . . ."
    screen = io.StringIO()
    print_board(Console(file=screen, color_system="truecolor", no_color=False), Board())
    assert screen.getvalue().count("♟") == 16 and "\x1b[" in screen.getvalue()

import pytest

from bitrook import Board
from bitrook.match.openings import choose_openings
from bitrook.rules.notation.positions import read_epd_file

POSITION = "6k1/2P5/6K1/8/8/8/8/R7 w - -"


def lines_of(tmp_path, text, **options):
    path = tmp_path / "suite.epd"
    path.write_text(text, "utf-8")
    return list(read_epd_file(path, **options))


@pytest.mark.parametrize(
    ("written", "strict"),
    [
        (" ; bm Ra8 + ; id BK.01\0", 'bm Ra8; id "BK.01";'),
        (" bm Ra8#, Rb1,Rc1 ! ; am Ra7 + ?", "bm Ra8 Rb1 Rc1; am Ra7;"),
        (
            " bm c8 = Q + c8=R; id 5 of 9 - Angriff am Rand",
            'bm c8=Q c8=R; id "5 of 9 - Angriff am Rand";',
        ),
        (' bm "Ra8 Rb1"', "bm Ra8 Rb1;"),
        (" bm 1. Ra8; c1 diff=10; +- a note, by Dann", "bm Ra8;"),
        (" 3 9 bm Ra8+ dm 1 id x", '3 9 bm Ra8; dm 1; id "x";'),
        ("3 9 ; D1 15\0\r", "3 9 D1 15;"),
    ],
)
def test_lines_as_published_suites_have_them(tmp_path, written, strict):
    ((_, board, operations),) = lines_of(tmp_path, f"{POSITION}{written}\n\0")
    wanted, wanted_operations = Board.from_epd(f"{POSITION} {strict}")
    assert (board.fen(), operations) == (wanted.fen(), wanted_operations)


@pytest.mark.parametrize(
    "written",
    ["bm Ra8 Rx", "bm Ra8 = ", "moves Ra7 Kh8", "; moves Ra7 Kh8", "a1a7 g8h8", "; hmvc x"],
)
def test_what_could_change_the_problem_is_never_passed_over(tmp_path, written):
    text, faults = f"{POSITION} {written}\n{POSITION}", []
    assert [line for line, _, _ in lines_of(tmp_path, text, on_fault=faults.append)] == [2]
    assert len(faults) == 1 and "suite.epd, line 1: " in faults[0]
    with pytest.raises(ValueError, match="line 1"):
        lines_of(tmp_path, text)


def test_a_board_reads_loose_lists_and_bare_text():
    board, operations = Board.from_epd(f"{POSITION} pv 1. Ra7 Kh8 2. Ra8 #; id T.01; c0 7; c1 a b")
    assert board.variation_san(operations.pop("pv")) == "1. Ra7 Kh8 2. Ra8#"
    assert operations == {"id": "T.01", "c0": 7, "c1": "a b"}


def test_faulty_openings_can_be_left_out(tmp_path):
    path, faults = tmp_path / "openings.epd", []
    path.write_text(f"{POSITION}\0\nstartpos\0\n8/8/8/8/8/8/8/8 w - -\0\n")
    assert choose_openings(path, False, 1, on_fault=faults.append) == [Board(POSITION)]
    assert "line 2: invalid fen" in faults[0] and "line 3: this is no opening" in faults[1]

import multiprocessing
import subprocess
import sys

import pytest

import bitrook
from bitrook import variant
from tests.support.command import bitrook as command

PROGRAM = """
import multiprocessing, subprocess, sys
import chess.pgn, chess.variant, chess.syzygy, chess.gaviota
from chess.polyglot import zobrist_hash

def board_class(_):
    return type(chess.pgn.Game().board()).__module__

if __name__ == "__main__":
    print(sys.argv[1:], chess.engine.Cp.__module__, sys.modules["chess.pgn"].__name__)
    for method in multiprocessing.get_all_start_methods():
        with multiprocessing.get_context(method).Pool(1) as pool:
            print(*pool.map(board_class, [0]), flush=True)
    subprocess.run([sys.executable, "-c", "from chess import svg; print(svg.__name__)"])
    sys.exit(3)
"""
WORKERS = "bitrook\n" * len(multiprocessing.get_all_start_methods())
OUTPUT = f"['--help', '-m', '--'] bitrook.engine bitrook.pgn\n{WORKERS}bitrook.svg\n"


def python(code, *arguments):
    return subprocess.run([sys.executable, code, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize("how", [["program.py"], ["-m", "program"]])
def test_run_gives_a_program_and_its_workers_bitrook(tmp_path, monkeypatch, how):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "program.py").write_text(PROGRAM)
    assert command("run", *how, "--help", "-m", "--", status=3).stdout == OUTPUT


def test_install_as_chess_reaches_workers_too(tmp_path):
    path = tmp_path / "program.py"
    path.write_text(f"import bitrook\nbitrook.install_as_chess()\n{PROGRAM}")
    assert python(path, "--help", "-m", "--").stdout == OUTPUT


@pytest.mark.parametrize(
    "line", ["import chess.uci", "from chess import uci", "from chess.uci import popen_engine"]
)
def test_there_is_no_chess_uci(tmp_path, line):
    (tmp_path / "old.py").write_text(f"try:\n {line}\nexcept ImportError as error:\n print(error)")
    assert "No module named 'chess.uci'" in command("run", tmp_path / "old.py").stdout


def test_private_packages_are_not_chess_s_but_still_work(tmp_path):
    path = tmp_path / "program.py"
    path.write_text(
        "import chess, bitrook.uci, chess.analysis\n"
        "try:\n import chess.core\nexcept ImportError as error:\n print(error)"
    )
    assert "chess.core is not supported" in command("run", path).stdout


def test_installing_too_late_is_refused():
    result = python("-c", "import chess, bitrook; bitrook.install_as_chess()")
    assert "python-chess is already imported" in result.stderr


def test_find_variant():
    assert variant.find_variant("standard") is variant.find_variant("fromPosition") is bitrook.Board
    board = variant.find_variant("Chess960")("k7/8/8/8/8/8/8/1K4R1 w K - 0 1")
    assert board.copy().parse_san("O-O").uci() == "b1g1"
    assert not isinstance(board, variant.CrazyhouseBoard)


def test_an_unknown_variant_is_not_supported():
    with pytest.raises(ValueError, match="not supported"):
        variant.find_variant("duck")

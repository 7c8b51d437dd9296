import io
import signal
import subprocess

import chess.pgn
import pytest

from bitrook import pgn
from tests.support.command import BITROOK, bitrook

FOOL = '[White "A\x1b[31m"]\n\n1. f3 {odd} e5 ; a note\n2. g4 (2. e4) Qh4# 0-1\n\n'


def test_python_chess_reads_the_annotations():
    result = bitrook("analyse", "-", "--depth", 4, stdin=FOOL)
    game = chess.pgn.read_game(io.StringIO(result.stdout))
    first, second, blunder, _ = game.mainline()
    assert not game.errors and all(node.eval() for node in game.mainline())
    assert blunder.nags == {4} and blunder.eval().white().mate() == -1
    assert "odd" in first.comments and "a note" in " ".join(second.comments)
    assert second.variations[1].san() == "e4"
    assert result.stderr.startswith("Game 1: A\\x1b[31m – Black: White ")


@pytest.mark.parametrize("suffix", ["", ".zst", ".gz", ".bz2", ".xz"])
def test_faulty_games_are_reported_and_kept(tmp_path, suffix):
    source, output = tmp_path / "in.pgn", tmp_path / f"out.pgn{suffix}"
    source.write_text(f'1. e4 Ke7 2. d4 *\n\n[FEN "8/8/8/8/8/8/8/KR6 w"]\n\n1. Rb2 *\n\n{FOOL}')
    errors = bitrook("analyse", source, "--depth", 2, "-o", output, status=1).stderr
    assert "in.pgn:1: 1... Ke7" in errors and "a king is missing" in errors
    assert "Game 3 of 3" in errors
    games = list(pgn.games(output))
    found = [(len(game.errors), "%eval" in str(game)) for game in games]
    assert found == [(1, False), (0, False), (0, True)]


def test_another_engine(program):
    program("stockfish")
    command = "analyse", "-", "--nodes", 1000, "--engine", "stockfish", "--option"
    assert '[Annotator "Stockfish' in bitrook(*command, "Hash=4", stdin=FOOL).stdout
    assert "Colour" in bitrook(*command, "Colour=red", stdin=FOOL, status=1).stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_finished_games_outlive_an_interruption(tmp_path, number):
    source, output, report = (tmp_path / name for name in ("in.pgn", "out.pgn", "report.html"))
    source.write_text(FOOL * 2000)
    command = [*BITROOK, "analyse", source, "--time", "0.02", "-o", output, "--html", report]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline().startswith("Game 1 of 2,000")
        process.send_signal(number)
        errors = process.stderr.read()
    games = list(pgn.games(output))
    assert 0 < len(games) < 2000 and all(game.end().eval() for game in games)
    if number != signal.SIGKILL:
        assert process.returncode == 130 and "interrupted" in errors
        assert "2. g4??" in report.read_text()


def test_a_run_that_cannot_start_leaves_every_file_alone(tmp_path):
    source, output = tmp_path / "in.pgn", tmp_path / "out.pgn"
    source.write_text(FOOL)
    output.write_text("earlier")
    for arguments, status, words in [
        ([source, "-o", source], 2, "another name"),
        ([source, "--html", output], 2, "not PGN"),
        ([source, "--time", "nan"], 2, "--time"),
        ([source, "--html", tmp_path / "no" / "r.html"], 1, "no folder"),
        ([source, "-o", output, "--engine", "no-such-engine"], 1, "no engine program"),
        ([source, "-o", output, "--engine", "true"], 1, "exit"),
        ([tmp_path / "missing.pgn", "-o", output], 1, "No such file"),
        (["-", "-o", output], 1, "no game"),
    ]:
        assert words in bitrook("analyse", *arguments, status=status).stderr
    assert (source.read_text(), output.read_text()) == (FOOL, "earlier")


def test_the_output_may_not_be_the_file_on_standard_input(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 *")
    with path.open() as given:
        command = [*BITROOK, "analyse", "-", "--depth", "1", "-o", path]
        result = subprocess.run(command, stdin=given, capture_output=True, timeout=60)
    assert (result.returncode, path.read_text()) == (2, "1. e4 *")

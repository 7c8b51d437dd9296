import io
import os
import re
import subprocess
import sys
import time

import chess.pgn
import pytest

from bitrook import pgn
from bitrook._support.locks import sole_use_of
from tests.support.command import BITROOK, bitrook
from tests.support.platforms import OWN_CONSOLE, command_line, not_on_windows, press_ctrl_c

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


@pytest.mark.parametrize("stop", [press_ctrl_c, subprocess.Popen.terminate, subprocess.Popen.kill])
def test_finished_games_outlive_an_interruption(tmp_path, stop):
    source, output, report = (tmp_path / name for name in ("in.pgn", "out.pgn", "report.html"))
    source.write_text(FOOL * 2000)
    command = [*BITROOK, "analyse", source, "--time", "0.02", "-o", output, "--html", report]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **OWN_CONSOLE) as process:
        assert process.stderr.readline().startswith("Game 1 of 2,000")
        stop(process)
        errors = process.stderr.read()
    games = list(pgn.games(output))
    assert 0 < len(games) < 2000 and all(game.end().eval() for game in games)
    if stop is not subprocess.Popen.kill:  # which on Windows is `terminate` too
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
        (
            [source, "-o", output, "--engine", command_line([sys.executable, "-c", "pass"])],
            1,
            "exit",
        ),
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


def numbered_games(*numbers):
    return "".join(f'[Round "{number}"]\n{FOOL}' for number in numbers)


def games_searched(result):
    return [
        line.split()[1].rstrip(":")
        for line in result.stderr.splitlines()
        if line.startswith("Game ")
    ]


@pytest.mark.parametrize("suffix", ["", ".zst", ".xz"])
def test_a_run_that_is_killed_goes_on_to_the_same_result(tmp_path, suffix):
    source = tmp_path / "in.pgn"
    source.write_text("1. e4 Ke7 *\n\n" + numbered_games(*range(40)))

    def arguments(name):
        output = tmp_path / f"{name}.pgn{suffix}"
        return "analyse", source, "--depth", "9", "-o", output, "--html", tmp_path / f"{name}.html"

    with subprocess.Popen([*BITROOK, *arguments("cut")], stderr=subprocess.PIPE) as process:
        assert any(line.startswith(b"Game 4 ") for line in process.stderr)
        process.kill()
    for name in f"cut.pgn{suffix}", f"cut.pgn{suffix}.progress":
        with (tmp_path / name).open("ab") as file:
            file.write(b'{"half of someth')
    again = bitrook(*arguments("cut"), status=1)
    assert "going on from" in again.stderr and "Ke7" in again.stderr
    assert not {"2", "3", "4"} & set(games_searched(again))
    bitrook(*arguments("whole"), status=1)
    assert len({(tmp_path / f"{name}.pgn{suffix}").read_bytes() for name in ("cut", "whole")}) == 1
    for ending in ".html", "-games/game-00001.html", "-games/game-00040.html":
        cut, whole = ((tmp_path / f"{name}{ending}").read_bytes() for name in ("cut", "whole"))
        assert re.sub(rb'(href="(\.\./)?)cut', rb"\1whole", cut) == whole


def test_only_the_same_work_is_gone_on_from(tmp_path):
    output = tmp_path / "out.pgn"

    def searched(games, *more):
        result = bitrook(
            "analyse", "-", "--depth", 2, "-o", output, *more, stdin=numbered_games(*games)
        )
        assert "".join(game.headers["Round"] for game in pgn.games(output)) == games
        return "".join(games_searched(result))

    output.write_text("another file")
    assert searched("ab") == "12"
    assert searched("ab") == ""
    assert searched("abcd") == "34"
    assert searched("abxd") == "34"
    assert searched("abx") == ""
    output.write_bytes(output.read_bytes().replace(b'"b"', b'"edited"'))
    assert searched("abx") == "23"
    assert '"edited"' in (tmp_path / "out.pgn.original").read_text()
    assert searched("abx", "--nodes", 999) == "123"
    assert searched("abx", "--nodes", 999, "--option", "Hash=2") == "123"
    assert searched("abx", "--engine", "bitrook") == "123"
    output.unlink()
    assert searched("abx", "--engine", "bitrook") == "123"


def test_a_rebuilt_engine_of_the_same_name_starts_afresh(tmp_path):
    program, output = tmp_path / "my_engine.py", tmp_path / "out.pgn"
    engine = command_line([sys.executable, str(program)])

    def searched(build):
        program.write_text(f"from bitrook.uci import main; main()  # build {build}")
        command = "analyse", "-", "--depth", 1, "--engine", engine, "-o", output
        return games_searched(bitrook(*command, stdin=FOOL))

    assert [searched(1), searched(1), searched(2)] == [["1"], [], ["1"]]


@pytest.mark.parametrize("lost", [0, 1])
def test_finished_games_outlive_an_input_that_cannot_be_read(tmp_path, lost):
    sources, output = [tmp_path / "a.pgn", tmp_path / "b.pgn"], tmp_path / "out.pgn"
    for source in sources:
        source.write_text(numbered_games(source.stem))
    command = "analyse", *sources, "--depth", 2, "-o", output, "--html", tmp_path / "r.html"
    bitrook(*command)
    finished = output.read_text(), (tmp_path / "r.html").read_text()
    sources[lost].unlink()
    assert "left as it was" in bitrook(*command, status=1).stderr
    assert (output.read_text(), (tmp_path / "r.html").read_text()) == finished


def test_a_new_output_is_taken_before_its_first_game_and_not_left_empty(tmp_path):
    output = tmp_path / "out.pgn"
    command = [*BITROOK, "analyse", "-", "-o", output]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as first:
        while not output.exists():
            assert first.poll() is None
            time.sleep(0.02)
        assert "another run" in bitrook("analyse", "-", "-o", output, stdin=FOOL, status=1).stderr
        assert b"no game" in first.communicate()[1]
    assert not output.exists()


def test_two_runs_do_not_share_an_output(tmp_path):
    output = tmp_path / "out.pgn"
    output.write_text("earlier")
    with sole_use_of(output):
        errors = bitrook("analyse", "-", "-o", output, stdin=FOOL, status=1).stderr
    assert "another run" in errors and output.read_text() == "earlier"


@not_on_windows("pseudo-terminal")
@pytest.mark.parametrize("more", [[], ["-o", "/dev/stdout"]])
def test_a_terminal_gets_no_escape_sequence(more):
    screen, terminal = os.openpty()
    games = FOOL + '[Event "\x1b]0;faulty\x07"]\n\n1. Ke2 *'
    command = [*BITROOK, "analyse", "-", "--depth", "1", *more]
    subprocess.run(command, input=games.encode(), stdout=terminal, stderr=terminal, timeout=60)
    os.write(terminal, b"the end")
    shown = b""
    while not shown.endswith(b"the end"):
        shown += os.read(screen, 9999)
    os.close(screen)
    os.close(terminal)
    assert b'"A\\x1b[31m"' in shown and b"\\x1b]0;faulty" in shown
    assert b"\x1b[31m" not in shown and b"\x1b]0;" not in shown


def test_tables_find_the_move_that_throws_away_a_win(syzygy_folder):
    game = '[FEN "8/8/8/4k3/8/8/4P3/4K3 b - - 0 1"]\n\n1... Kf5 2. Kd2 Kf6 3. Kd3 Kf7 4. e4 Ke6 *'
    reviewed = bitrook("analyse", "-", "--depth", 1, "--syzygy", syzygy_folder, stdin=game).stdout
    assert "4. e4 $4" in " ".join(reviewed.split()) and "[%eval 200.00]" in reviewed
    assert "No such file" in bitrook("analyse", "-", "--syzygy", "absent", status=1).stderr

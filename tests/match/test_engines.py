"""What a match makes of other programs: XBoard engines, bounds, and a program that is replaced."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.match.test_match import WEAK_SECOND, games_in, match
from tests.release.record import MATCH
from tests.support.command import BITROOK, bitrook
from tests.support.paths import RELEASES
from tests.support.platforms import command_line

ENGINE = """\
import sys, bitrook
for words in map(str.split, sys.stdin):
    if words[0] == "uci":
        print("id name {name}\\nuciok", flush=True)
    elif words[0] == "isready":
        print("readyok", flush=True)
    elif words[0] == "position":
        end = words.index("moves") if "moves" in words else len(words)
        board = bitrook.Board(" ".join(words[2:end]))
        for move in words[end + 1 :]:
            board.push_uci(move)
    elif words[0] == "go":
        {on_go}
        print("bestmove", min(move.uci() for move in board.legal_moves), flush=True)
"""
RESIGNER = """\
ANSWERS = {
    "uci": "Error (unknown command): uci",
    "protover": "feature setboard=1 ping=1 done=1",
    "ping": "pong {}",
    "go": "resign",
}
for word, *rest in map(str.split, iter(input, "quit")):
    if word in ANSWERS:
        print(ANSWERS[word].format(*rest), flush=True)
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_engine(name="Tiny", on_go="pass"):
    with open("engine.py", "w") as file:
        file.write(ENGINE.format(name=name, on_go=on_go))
    return command_line([sys.executable, "engine.py"])


@pytest.mark.parametrize(
    ("first", "second", "limit"),
    [
        ("fairymax", "gnuchess", ["--depth", 2]),
        ("xboard:fairy-stockfish", "bitrook", ["--depth", 2, "--chess960"]),
        ("xboard:fairymax", "bitrook", ["--tc", "20+0.1", "--depth", 3]),
    ],
)
def test_xboard_engines(program, tmp_path, first, second, limit):
    for name in "fairymax", "gnuchess", "fairy-stockfish":
        program(name)
    result = match(first, second, *limit, "--games", 2, "--pgn", "m.pgn")
    assert (result["games"], result["faults"]) == (2, [])
    for game in games_in(tmp_path / "m.pgn"):
        assert not game.errors and game.end().ply() > 10
        assert all("/" in node.comments[0] for node in list(game.mainline())[:2])


def test_an_engine_that_refuses_uci_is_spoken_to_in_xboard(program, tmp_path):
    refusal = "read line; [ $line = uci ] && echo 'Error (unknown command): uci' && read line"
    (tmp_path / "engine.sh").write_text(f"{refusal}\nexec {program('fairymax')}\n")
    result = match("sh engine.sh", "bitrook", "--depth", 1, "--games", 2)
    assert result["engines"][0].startswith("Fairy-Max") and not result["faults"]


def test_a_resignation_is_a_loss_and_no_fault(program, tmp_path):
    (tmp_path / "lost.epd").write_text("k7/p7/8/8/8/8/1Q6/KQ6 b - -")
    options = ["--option", "Resign=true", "--openings", "lost.epd", "--pgn", "m.pgn"]
    result = match(program("fairymax"), "fairymax", "--depth", 3, "--games", 2, *options)
    assert (result["wins"], result["losses"], result["faults"]) == (1, 1, [])
    assert (tmp_path / "m.pgn").read_text().count("resignation") == 2


def test_resigning_against_a_bare_king_is_a_draw(tmp_path):
    (tmp_path / "won.epd").write_text("4k3/8/8/8/8/8/8/3QK3 w - -")
    (tmp_path / "resigner.py").write_text(RESIGNER)
    options = ["--depth", 1, "--games", 2, "--openings", "won.epd"]
    result = match(*[command_line([sys.executable, "resigner.py"])] * 2, *options)
    assert (result["draws"], result["faults"]) == (2, [])


def test_what_an_engine_cannot_play_is_an_error_and_no_forfeit(program):
    refusal = bitrook("match", program("fairymax"), "bitrook", "--nodes", 100, status=1).stderr
    assert "limit on nodes" in refusal
    refusal = bitrook("match", write_engine(), "bitrook", "--chess960", status=1).stderr
    assert "does not play Chess960" in refusal


@pytest.mark.parametrize("bound", ["", "lowerbound", "upperbound"])
def test_only_exact_scores_adjudicate(tmp_path, bound):
    (tmp_path / "locked.epd").write_text("4k3/7p/7P/8/8/8/8/4K3 w - -")
    engine = write_engine(on_go=f'print("info score mate", 9 if board.turn else -9, "{bound}")')
    match(engine, engine, "--depth", 1, "--games", 2, "--openings", "locked.epd", "--pgn", "m.pgn")
    text = (tmp_path / "m.pgn").read_text()
    assert ("adjudication" in text, "M9" in text) == (not bound, not bound)


def test_the_engine_bitrook_imports_nothing_from_the_current_folder(tmp_path):
    (tmp_path / "random.py").write_text("open('ran', 'w')")
    command = [sys.executable, "-P", "-m", "bitrook", "match", *WEAK_SECOND, "--games", "2"]
    subprocess.run(command, check=True, capture_output=True)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"name": "New"}, "'Tiny' is now 'New'"), ({"on_go": "1"}, "engine.py has changed")],
)
def test_a_changed_program_is_noticed_on_resuming(tmp_path, change, cause):
    arguments = ["match", write_engine(), "bitrook", "--depth", 1, "--pgn", "m.pgn", "--games"]
    bitrook(*arguments, 2)
    os.utime("engine.py")
    assert not bitrook(*arguments, 4).stderr
    files = [tmp_path / "m.pgn", tmp_path / "m.pgn.journal"]
    before = [path.read_bytes() for path in files]
    write_engine(**change)
    assert cause in bitrook(*arguments, 6, status=1).stderr
    assert [path.read_bytes() for path in files] == before
    assert cause in bitrook(*arguments, 6, "--allow-changed-engines").stderr
    assert len(games_in(files[0])) == 6


def test_a_program_that_is_replaced_during_a_match_stops_it(tmp_path):
    engine = write_engine(on_go='open("engine.py", "a").write("#"); sys.exit()')
    result = bitrook("match", engine, "bitrook", "--depth", 1, "--pgn", "m.pgn", status=1)
    assert "game 2 would be played by another program" in result.stderr
    assert "stopped at +0 =0 -1" in result.stderr and len(games_in(tmp_path / "m.pgn")) == 1


def test_a_released_journal_resumes_with_a_warning_and_counts_each_game_once(tmp_path):
    journal = tmp_path / "match.pgn.journal"
    shutil.copy(RELEASES / "1d81060" / journal.name, journal)
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines + lines[1:]))  # as two runs at once left it
    arguments = ["match", *MATCH, "--pgn", "match.pgn", "--games", 4, "--json"]
    result = bitrook(*arguments)
    assert "does not say which engine programs" in result.stderr
    assert sum(json.loads(result.stdout)["pairs"]) == 2
    assert not bitrook(*arguments).stderr


def test_a_second_run_of_a_match_is_refused_until_the_first_has_ended(tmp_path):
    engine = write_engine(on_go='open("thinking", "w"); sys.stdin.read()')
    arguments = ["match", engine, "bitrook", "--depth", "1", "--games", "2", "--pgn"]
    with subprocess.Popen([*BITROOK, *arguments, "m.pgn"]) as first:
        try:
            while not (tmp_path / "thinking").exists():
                assert first.poll() is None
                time.sleep(0.02)
            with suppress(OSError):  # on Windows it takes a privilege
                (tmp_path / "link.pgn").symlink_to("m.pgn")
            for name in "m.pgn", "link.pgn" if os.path.islink("link.pgn") else "M.PGN":
                assert "another run is writing" in bitrook(*arguments, name, status=1).stderr
        finally:
            first.kill()
    write_engine()
    assert match(*arguments[1:], "m.pgn")["games"] == 2

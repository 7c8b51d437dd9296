import io
import json
import subprocess
import sys
import time
from pathlib import Path

import chess.pgn
import psutil
import pytest

from bitrook import Board
from bitrook.engine.processes import descendants
from bitrook.match.game import Game
from bitrook.match.seat import Seat
from bitrook.match.settings import Player, Settings
from bitrook.play.time_control import IN_SECONDS, TimeControl, parse_time_control
from tests.support.command import BITROOK, bitrook
from tests.support.platforms import OWN_CONSOLE, command_line, not_on_windows, press_ctrl_c

FAULTY = command_line([sys.executable, str(Path(__file__).with_name("faulty_engine.py"))])
WEAK_SECOND = ["bitrook", "bitrook", "--nodes", "2000", "--option2", "Skill Level=0"]


def games_in(path):
    text = io.StringIO(path.read_text())
    return list(iter(lambda: chess.pgn.read_game(text), None))


def match(*arguments):
    return json.loads(bitrook("match", *arguments, "--json").stdout)


def test_openings_are_paired_and_the_pgn_agrees_with_the_score(tmp_path, program):
    openings, pgn = tmp_path / "openings.epd", tmp_path / "games.pgn"
    fens = ["4k3/pppp4/8/8/8/8/4PPPP/4K3 b - -", "1r2k3/pp6/8/8/8/8/6PP/3K2R1 w Gb -"]
    openings.write_text("\r\n".join(fens), encoding="utf-16")
    options = ["--games", 4, "--concurrency", 2, "--openings", openings, "--pgn", pgn]
    result = match("bitrook", program("stockfish"), "--depth", 3, *options)
    games = sorted(games_in(pgn), key=lambda game: game.headers["Round"])
    assert not any(game.errors for game in games) and not result["faults"]
    assert [game.headers["White"][:4] for game in games] == ["bitr", "Stoc"] * 2
    assert games[0].board() == games[1].board() != games[2].board() == games[3].board()
    wins = sum(game.headers["Result"] == ("1-0", "0-1")[at % 2] for at, game in enumerate(games))
    assert (result["wins"], sum(result["pairs"])) == (wins, 2)


def test_sprt_stops_a_one_sided_match_early():
    result = match(*WEAK_SECOND, "--sprt", 0, 100, "--games", 200)
    assert result["sprt"]["verdict"] == "H1" and result["games"] < 40 and not result["losses"]


@pytest.mark.parametrize(
    ("fault", "cause"), [("crash", "3"), ("illegal", "a1h8"), ("pass", "no move")]
)
def test_a_faulty_engine_forfeits_and_is_started_again(fault, cause):
    result = match("bitrook", f"{FAULTY} {fault}", "--depth", 1, "--games", 2)
    assert result["wins"] == len(result["faults"]) == 2
    assert all("Faulty" in line and cause in line for line in result["faults"])


@pytest.mark.parametrize(
    ("fen", "points"), [("kr6/8/8/8/8/8/P7/K7 w", 0), ("k7/8/8/8/8/8/P7/K7 w", 0.5)]
)
def test_a_fallen_flag_loses_unless_the_other_side_cannot_mate(fen, points):
    settings = Settings(Player(f"{FAULTY} slow"), Player("bitrook"), [Board(fen)], TimeControl(0.5))
    seats = Seat(settings.first), Seat(settings.second)
    record = Game(settings, 0, seats).play(("slow", "bitrook"))
    for seat in seats:
        seat.retire()
    assert (record.points, record.fault) == (points, "slow: White runs out of time")
    assert "runs out of time" in record.pgn


def test_a_killed_match_resumes_without_losing_or_repeating_a_game(tmp_path):
    pgn = tmp_path / "games.pgn"
    journal = tmp_path / "games.pgn.journal"
    arguments = [*WEAK_SECOND, "--pgn", str(pgn)]
    running = subprocess.Popen([*BITROOK, "match", *arguments, "--games", "800"])
    while not (pgn.exists() and pgn.read_text().count("[Event") >= 2):
        assert running.poll() is None
        time.sleep(0.02)
    running.kill()
    running.wait()
    before = pgn.read_text()
    with journal.open("a") as torn:
        torn.write('{"number": 99, "poi')

    games = 2 * (before.count("[Event") // 2) + 4
    assert match(*arguments, "--games", games)["games"] == games
    assert pgn.read_text().startswith(before)
    assert sorted(int(game.headers["Round"]) for game in games_in(pgn)) == [*range(1, games + 1)]
    assert "openings or seed" in bitrook("match", *arguments, "--seed", 2, status=1).stderr


def test_a_hang_forfeits_even_without_a_clock():
    hanging = f"{FAULTY} hang"
    result = match(hanging, hanging, "--depth", 1, "--games", 2, "--patience", 0.3)
    assert [fault.endswith("did not move within 0.3 s") for fault in result["faults"]] == [True] * 2


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (press_ctrl_c, 130),
        pytest.param(subprocess.Popen.terminate, 143, marks=not_on_windows("SIGTERM")),
    ],
)
def test_stopping_a_match_ends_its_engines(stop, status):
    hanging = f"{FAULTY} hang"
    running = subprocess.Popen([*BITROOK, "match", hanging, hanging, "--depth", "1"], **OWN_CONSOLE)
    while len(engines := descendants(running.pid)) < 2:
        assert running.poll() is None
        time.sleep(0.02)
    time.sleep(0.5)
    stop(running)
    assert running.wait(60) == status
    assert not any(map(psutil.pid_exists, engines))


def test_a_file_of_other_games_is_left_alone(tmp_path):
    pgn = tmp_path / "mine.pgn"
    pgn.write_text("1. e4 *")
    assert "other games" in bitrook("match", *WEAK_SECOND, "--pgn", pgn, status=1).stderr
    assert pgn.read_text() == "1. e4 *"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["no-such-engine", "bitrook"], 1, "no engine program"),
        ([Path("my/chess engine"), "bitrook"], 1, f"nor '{Path('my/chess engine')}'"),
        (["bitrook", "bitrook", "--option", "Nothing=1"], 1, "Nothing"),
        (["bitrook", "bitrook", "--tc", "fast"], 2, "not a time control"),
        (["bitrook", "bitrook", "--depth", "1", "--games", "802"], 2, "would be replays"),
        (["bitrook", "bitrook", "--pgn", "no/such.pgn"], 1, "no folder"),
        (["bitrook", "bitrook", "--pgn", "."], 1, "no ordinary file"),
        (["bitrook", "bitrook", "--games", "3"], 2, "must be even"),
    ],
)
def test_refusals(arguments, status, cause):
    assert cause in bitrook("match", *arguments, status=status).stderr


@pytest.mark.parametrize(("typed", "tag"), [("40/60+0.5", "40/60+0.5"), ("3+.03", "3+0.03")])
def test_time_controls(typed, tag):
    control = parse_time_control(typed, IN_SECONDS)
    assert Settings(Player("a"), Player("b"), [], control).time_control_tag == tag


def test_a_name_that_promises_compression_gets_a_note(tmp_path):
    path = tmp_path / "games.pgn.gz"
    result = bitrook("match", "bitrook", "bitrook", "--depth", 1, "--games", 2, "--pgn", path)
    assert "will be plain text" in result.stderr and len(games_in(path)) == 2

import subprocess
import sys

import pytest

from bitrook._support.console import split_command
from tests.support.command import BITROOK, bitrook
from tests.support.platforms import IS_WINDOWS, OWN_CONSOLE, press_ctrl_c

SPACED = r"C:\Program Files\Fish\fish.exe"


@pytest.mark.parametrize(
    ("platform", "typed", "words"),
    [
        ("win32", f'"{SPACED}" --name="a b" #1', [SPACED, "--name=a b", "#1"]),
        ("win32", r"C:\Users\O'Neil\a.exe \\nas\nets", [r"C:\Users\O'Neil\a.exe", r"\\nas\nets"]),
        ("linux", r"my\ engine 'a b' #1", ["my engine", "a b", "#1"]),
    ],
)
def test_a_command_is_split_as_its_system_would(monkeypatch, platform, typed, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split_command(typed) == words


def test_names_reach_a_pipe_in_utf8(tmp_path):
    path = tmp_path / "партии 棋.pgn"
    path.write_text('[White "Дубов"]\n[Black "丁立人"]\n\n1. e4 *\n\n1. Ke2 *', "utf-8")
    assert path.name in bitrook("pgn", "clean", path, status=1).stderr
    assert "丁立人" in bitrook("find", path, "--player", "Дубов", status=1).stdout


def test_a_reader_that_has_seen_enough_is_no_error(tmp_path):
    (path := tmp_path / "games.pgn").write_text("1. e4 e5 *\n\n" * 20_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*BITROOK, "pgn", "clean", path], **pipes) as cleaning:
        cleaning.stdout.readline()
        cleaning.stdout.close()
        assert cleaning.stderr.read() == b""


@pytest.mark.skipif(not IS_WINDOWS, reason="other systems' shells expand patterns")
def test_a_pattern_names_files(tmp_path):
    for folder, move in ("2024", "e4"), ("[2024]", "d4"), ("2", "c4"):
        (tmp_path / folder).mkdir()
        for name in "ab":
            (tmp_path / folder / f"{name}.pgn").write_text(f"1. {move} *")
    for pattern, count in ("*.pgn", 2), ("a.pgn", 1):
        cleaned = bitrook("pgn", "clean", f"[2024]\\{pattern}", cwd=tmp_path).stdout
        assert cleaned.count("1. d4") == cleaned.count("[Event") == count


@pytest.mark.parametrize(("name", "words"), [("*.pgm", "No such file"), (".", "Is a directory")])
def test_what_is_no_file_is_said_plainly(tmp_path, name, words):
    assert words in bitrook("pgn", "check", name, status=1, cwd=tmp_path).stderr


def test_a_program_that_is_run_decides_what_ctrl_c_does(tmp_path):
    (script := tmp_path / "bot.py").write_text(
        "import sys, time\n"
        "try: print(flush=True); [time.sleep(0.1) for _ in range(600)]\n"
        "except KeyboardInterrupt: time.sleep(0.5); sys.exit(7)"
    )
    with subprocess.Popen([*BITROOK, "run", script], stdout=subprocess.PIPE, **OWN_CONSOLE) as bot:
        bot.stdout.readline()
        press_ctrl_c(bot)
        assert bot.wait(60) == 7

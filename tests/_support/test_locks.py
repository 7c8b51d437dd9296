import subprocess
import sys

import pytest

from bitrook._support.locks import InUseError, sole_use_of
from tests.support.command import bitrook

HOLDER = """
import pathlib, sys
from bitrook._support.locks import sole_use_of
with sole_use_of(pathlib.Path(sys.argv[1])):
    print("held", flush=True)
    sys.stdin.read()
"""


@pytest.mark.parametrize("make", ["touch", "mkdir"])
def test_a_lock_keeps_other_processes_out_until_its_own_is_killed(tmp_path, make):
    path = tmp_path / "Łódź games"
    getattr(path, make)()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, path], **pipes) as holder:
        assert holder.stdout.readline().strip() == b"held"
        with pytest.raises(InUseError, match="another run is writing"), sole_use_of(path):
            pass
        holder.kill()
    with sole_use_of(path), pytest.raises(InUseError), sole_use_of(path):
        pass


def test_a_locked_file_can_be_read_and_written(tmp_path):
    path = tmp_path / "out.pgn"
    path.touch()
    with sole_use_of(path):
        path.write_text("1. e4 *")
        assert path.read_text() == "1. e4 *"


@pytest.mark.parametrize("command", [["index"], ["export", "games"]])
def test_a_folder_in_use_is_refused_and_then_taken(tmp_path, command):
    (folder := tmp_path / "out").mkdir()
    arguments = *command, "-", "-o", folder
    with sole_use_of(folder):
        assert "another run" in bitrook(*arguments, stdin="1. e4 *", status=1).stderr
    bitrook(*arguments, stdin="1. e4 *")
    assert list(folder.rglob("*.parquet"))

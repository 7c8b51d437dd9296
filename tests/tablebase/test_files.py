import os
import pickle
import random
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess.variant
import pytest

from benchmarks.endings import names_in, random_ending
from bitrook import Board, syzygy, variant
from bitrook.engine import Engine, Limit
from tests.support import fuzz_tables
from tests.support.made_up_tables import made_up_table

ROOK_ENDING = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"
TABLE = made_up_table("KRvK", random.Random(1))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "KRvK.rtbw").write_bytes(TABLE)
    return tmp_path / "KRvK.rtbw"


@pytest.mark.parametrize(
    ("fen", "kind", "words"),
    [
        ("8/8/8/4k3/8/8/8/q3K3 w - - 0 1", syzygy.MissingTableError, "wdl table KQvK"),
        (ROOK_ENDING, syzygy.MissingTableError, "dtz table KRvK"),
        ("8/8/8/4k3/8/8/8/R3K3 w Q - 0 1", KeyError, "castling rights"),
        ("4k3/pppppppp/8/8/8/8/8/4K3 w - - 0 1", KeyError, "up to 7 men, not 10"),
        ("8/8/8/k7/8/8/8/R3K3 w - - 0 1", KeyError, "one king"),
    ],
)
def test_a_position_outside_the_tables(path, fen, kind, words):
    tables = syzygy.open_tablebase(path.parent)
    with pytest.raises(kind, match=words) as caught:
        tables.probe_dtz(Board(fen))
    assert tables.get_dtz(Board(fen), 77) == 77
    assert type(pickle.loads(pickle.dumps(caught.value))) is type(caught.value)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "cut short"),
        (TABLE[:-1], "cut short"),
        (TABLE[:-64], "cut short"),
        (TABLE + bytes(64), "damaged"),
        (b"<html>Not found</html>", "invalid magic"),
        (made_up_table("KQvK", random.Random(1)), "not the table that its name says"),
        (TABLE[:11] + b"\xff" + TABLE[12:], "header"),
        (TABLE[:62] + b"\xff" * 400 + TABLE[462:], "values cannot be read"),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_named_and_can_be_mended(path, data, words):
    path.write_bytes(data)
    tables = syzygy.open_tablebase(path.parent)
    with pytest.raises(OSError, match=words) as caught:
        tables.get_wdl(Board(ROOK_ENDING))
    assert str(path) in str(caught.value)
    if sys.platform == "win32":  # it keeps a mapped file from being replaced
        tables.close()
    path.with_suffix(".new").write_bytes(TABLE)
    path.with_suffix(".new").replace(path)
    assert tables.add_file(path) == 1 and tables.probe_wdl(Board(ROOK_ENDING))


PROBE_AROUND = """
import mmap, os, sys
from bitrook import Board, syzygy
path, board = sys.argv[1], Board(sys.argv[2])
tables = syzygy.open_tablebase(os.path.dirname(path))
tables.probe_wdl(board)
{}
try:
    tables.probe_wdl(board)
except OSError as error:
    print(error)
"""


def probe_around(path, change):
    """In a process of its own, since pytest has a handler for SIGBUS too."""
    command = [sys.executable, "-c", PROBE_AROUND.format(change), path, ROOK_ENDING]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform == "win32", reason="a mapped file cannot be changed")
class TestAFileInUse:
    @pytest.mark.parametrize(
        "change",
        [
            "os.truncate(path, 0)",
            "os.truncate(path, 100)",
            f"os.truncate(path, {len(TABLE) - 1})",
            f"open(path, 'r+b', 0).write(b'x' * {len(TABLE)})",
        ],
    )
    def test_a_change_is_an_error(self, path, change):
        assert f"{path} was cut, overwritten or unplugged" in probe_around(path, change).stdout

    def test_the_bus_error_of_another_map_is_not_hidden(self, path):
        change = "f = open(path, 'r+b'); own = mmap.mmap(f.fileno(), 0); f.truncate(0); own[0]"
        result = probe_around(path, change)
        assert result.returncode == -signal.SIGBUS or "Sanitizer: BUS" in result.stderr


def test_a_file_is_opened_only_by_a_probe(path):
    tables = syzygy.open_tablebase(path.parent)
    path.unlink()
    with pytest.raises(FileNotFoundError, match="KRvK"):
        tables.probe_wdl(Board(ROOK_ENDING))
    path.write_bytes(TABLE)
    assert tables.probe_wdl(Board(ROOK_ENDING)) == tables.probe_wdl(chess.Board(ROOK_ENDING))


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_map_holds_no_descriptor_and_ends_at_close(path):
    descriptors = len(os.listdir("/proc/self/fd"))
    with syzygy.open_tablebase(path.parent) as tables:
        tables.probe_wdl(Board(ROOK_ENDING))
        assert str(path) in Path("/proc/self/maps").read_text()
        assert len(os.listdir("/proc/self/fd")) <= descriptors
    assert str(path) not in Path("/proc/self/maps").read_text()
    assert tables.get_wdl(Board(ROOK_ENDING)) is None


def test_what_is_no_table_or_no_board(path):
    for name in "KvKR.rtbw", "KRvK.txt", "KRvK.atbw", "notes.rtbw":
        path.with_name(name).touch()
    path.with_name("KQvK.rtbw").mkdir()
    tables = syzygy.Tablebase()
    assert tables.add_directory(path.parent, load_wdl=False) == 0
    assert tables.add_directory(path.parent) == 1
    with pytest.raises(FileNotFoundError):
        tables.add_directory(path.parent / "absent")
    for wrong in None, ROOK_ENDING, Board:
        with pytest.raises(TypeError):
            tables.probe_wdl(wrong)


def test_a_variant_is_never_probed_as_chess(path):
    for atomic in variant.AtomicBoard, chess.variant.AtomicBoard:
        with pytest.raises(KeyError, match="opened for chess, and this board is atomic"):
            syzygy.open_tablebase(path.parent).probe_wdl(atomic(ROOK_ENDING))
    hill = syzygy.open_tablebase(path.parent, VariantBoard=variant.KingOfTheHillBoard)
    with pytest.raises(syzygy.MissingTableError, match="no Syzygy tables for kingofthehill"):
        hill.probe_wdl(variant.KingOfTheHillBoard("k7/8/8/8/8/3K4/8/8 w - - 0 1"))


def test_threads_probe_while_tables_are_added_and_closed(syzygy_folder):
    rng, done = random.Random(2), threading.Event()
    boards = [random_ending(name, rng) for name in names_in(syzygy_folder) * 10]
    right = list(map(syzygy.open_tablebase(syzygy_folder).probe_dtz, boards))
    tables = syzygy.Tablebase()

    def probe_on():
        answers = 0
        while not done.is_set() or not answers:
            found = list(map(tables.get_dtz, boards))
            assert all(value in (None, known) for value, known in zip(found, right, strict=True))
            answers += sum(value is not None for value in found)

    with ThreadPoolExecutor(3) as pool:
        probers = [pool.submit(probe_on) for _ in range(3)]
        for _ in range(30):
            tables.close()
            tables.add_directory(syzygy_folder)
        done.set()
    assert [each.result() for each in probers] == [None] * 3


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_an_engine_lets_go_of_the_tables_that_it_no_longer_has(path):
    with Engine() as engine:
        engine.configure({"SyzygyPath": str(path.parent)})
        engine.analyse(Board(ROOK_ENDING), Limit(depth=1))
        assert str(path) in Path("/proc/self/maps").read_text()
        engine.configure({"SyzygyPath": ""})
        assert str(path) not in Path("/proc/self/maps").read_text()


def test_random_damage(scale):
    outcomes = sum(map(fuzz_tables.one_round, range(scale(150, 5000))), Counter())
    assert outcomes["value"] and outcomes["OSError"]

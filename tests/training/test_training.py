import importlib
import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bitrook.engine.processes import descendants
from bitrook.search.margins import MARGINS
from bitrook.search.nnue.file import SHIPPED_NETWORK
from tests.support.command import bitrook
from tests.support.paths import RELEASES, ROOT

SMALL_LABELLING = ["--shards", 2, "--positions", 10_000, "--jobs", 1]
SMALL_TRAINING = ["--width", 128, "--batch", 512, "--millions", 0.15, "--rate", 0.005]


def start(command, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", f"training.{command}", *map(str, arguments)],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def run(command, *arguments):
    with start(command, *arguments) as process:
        output, errors = process.communicate()
    assert process.returncode == 0, errors
    return output


@pytest.fixture(scope="module")
def labelled(tmp_path_factory, teacher_program):
    folder = tmp_path_factory.mktemp("labelled")
    run("label_positions", folder, *SMALL_LABELLING)
    return folder


@pytest.fixture
def shards(labelled, tmp_path, library, monkeypatch):
    library("torch")
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    return shutil.copytree(labelled, tmp_path / "shards")


@pytest.fixture
def refusal(monkeypatch, capsys, shards):
    """Run a command in this process, which has paid for importing PyTorch, and return its error."""
    monkeypatch.chdir(shards.parent)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setenv("BITROOK_TUNING", "")

    def refuse(line):
        command, *arguments = line.split()
        module = importlib.import_module(f"training.{command}")
        monkeypatch.setattr(sys, "argv", [command, *arguments])
        with pytest.raises(SystemExit) as stop:
            module.run_command(module.main)
        return f"{stop.value.code} {capsys.readouterr().err}"

    return refuse


def test_a_lost_shard_is_made_again_byte_for_byte(shards):
    shard = shards / "shard-00001.npy"
    first = shard.read_bytes()
    shard.unlink()
    run("label_positions", shards, *SMALL_LABELLING)
    assert shard.read_bytes() == first


def test_stopping_the_labelling_stops_its_workers(shards):
    with start("label_positions", shards, "--shards", 500, "--positions", 5000) as process:
        process.stdout.readline()
        children = descendants(process.pid)
        process.terminate()
        # The pipes close only when every process that inherited them has ended.
        assert "the same command goes on" in process.communicate(timeout=60)[1]
    assert children and len(list(shards.glob("shard-*.npy"))) < 500


def test_a_stopped_run_ends_the_same_and_agrees_with_the_engine(shards, tmp_path):
    report = run("train", shards, tmp_path / "whole.pt", *SMALL_TRAINING)
    assert float(report.split(": error ")[1].split(",")[0]) < 0.02
    with start("train", shards, tmp_path / "stopped.pt", *SMALL_TRAINING) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert process.returncode == 130 and (tmp_path / "stopped.pt").exists()
    run("train", shards, tmp_path / "stopped.pt", *SMALL_TRAINING)

    export = importlib.import_module("training.export")
    whole = export.network_from_checkpoint(tmp_path / "whole.pt")
    compared = ["--compare", shards / "shard-00001.npy"]
    export.write_network(whole, tmp_path / "whole.nnue", export.load_shard(compared[1]))
    report = run("export", tmp_path / "stopped.pt", tmp_path / "new.nnue", *compared)
    assert float(report.split("at most ")[1].split()[0]) < 5
    assert (tmp_path / "new.nnue").read_bytes() == (tmp_path / "whole.nnue").read_bytes()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("label_positions new --teacher nonesuch", "nonesuch"),
        ("label_positions new --teacher good.nnue", "does not hold a whole network of Stockfish"),
        ("label_positions new --positions 0", "--positions: '0' is not a whole number from 128"),
        ("label_positions new --syzygy torn", "torn: there are no Syzygy tables"),
        ("label_positions new --starts unfinished.pgn", "unfinished.pgn has no game of chess"),
        ("label_positions torn", "shard-00000.npy is damaged"),
        ("train torn run.pt", "shard-00000.npy is damaged"),
        ("train nowhere run.pt", "there is no folder nowhere"),
        ("train shards nowhere/run.pt", "there is no folder nowhere"),
        ("train shards run.pt --width 100", "not a multiple of 128 from 128 to 1024"),
        ("train shards run.pt --buckets 40", "from 1 to 32"),
        ("train shards run.pt --rate nan", "--rate: 'nan' is not above 0"),
        ("train shards run.pt --millions 0.0001", "less than one batch"),
        ("train shards run.pt --start good.nnue --width 128", "fixes the width at 768"),
        ("train shards run.pt --start old.nnue", "old.nnue has format 1"),
        ("train shards run.pt --batch 65536", "too few positions for one batch"),
        ("tune run.json --only nonesuch", "no margin has 'nonesuch' in its name"),
        ("tune run.json --tc soon", "'soon' is not a time control"),
        ("tune good.nnue", "good.nnue is damaged, or is no tuning run"),
        ("train shards run.pt --start none.nnue", "cannot use the network 'none.nnue'"),
        ("train shards good.nnue", "good.nnue is damaged, or is no training checkpoint"),
        ("export good.nnue run.pt", "good.nnue is damaged, or is no training checkpoint"),
        ("export none.pt new.nnue", "none.pt"),
        ("fit_chances unfinished.pgn", "needs 100 finished games with scores, and there are 0"),
    ],
)
def test_a_mistake_is_named_before_any_work_is_done(refusal, line, cause):
    shutil.copy(SHIPPED_NETWORK, "good.nnue")
    shutil.copy(RELEASES / "1d81060" / "network.nnue", "old.nnue")
    Path("unfinished.pgn").write_text("1. e4 {+0.30/5} *")
    torn = Path(shutil.copytree("shards", "torn")) / "shard-00000.npy"
    torn.write_bytes(torn.read_bytes()[:1000])
    before = sorted(Path().iterdir())
    assert cause in refusal(line)
    assert sorted(Path().iterdir()) == before


def test_a_checkpoint_is_neither_overwritten_nor_resumed_differently(refusal, shards):
    settings = "--width 128 --batch 128 --millions 0.001"
    checkpoint = shards.parent / "run.pt"
    run("train", shards, checkpoint, *settings.split())
    saved = checkpoint.read_bytes()
    assert "run.pt exists and is not a network" in refusal("export run.pt run.pt")
    assert "begun with seed 1, not 2" in refusal(f"train shards run.pt {settings} --seed 2")
    shutil.copy(shards / "shard-00001.npy", shards / "shard-00002.npy")
    assert "give --shards 2" in refusal(f"train shards run.pt {settings}")
    assert checkpoint.read_bytes() == saved
    checkpoint.write_bytes(saved[:-100])
    assert "run.pt is damaged" in refusal("export run.pt new.nnue")


def test_chances_are_fitted_to_a_match(shards, tmp_path):
    pgn = tmp_path / "games.pgn"
    bitrook("match", "bitrook", "bitrook", "--depth", 2, "--games", 20, "--pgn", pgn)
    spread = run("fit_chances", *[pgn] * 5).split("SPREAD_CENTIPAWNS = ")[1]
    assert sum(map(float, spread.split(","))) > 0


def test_tuning_moves_only_the_chosen_margins_and_goes_on(tmp_path):
    state = tmp_path / "run.json"
    settings = [
        state,
        "--only",
        "razoring",
        "delta",
        "--nodes",
        300,
        "--rate",
        0.5,
        "--concurrency",
        1,
    ]
    run("tune", *settings, "--pairs", 2)
    assert "after 5 pairs" in run("tune", *settings, "--pairs", 5)
    resumed = json.loads(state.read_text())
    state.unlink()
    run("tune", *settings, "--pairs", 5)
    assert json.loads(state.read_text()) == resumed
    assert list(resumed["margins"]) == ["razoring_per_ply", "delta"]
    assert resumed["margins"]["delta"] != MARGINS["delta"].default


def test_tuning_stops_when_it_is_told_to(tmp_path):
    state = tmp_path / "run.json"
    with start("tune", state, "--nodes", 300, "--concurrency", 1) as process:
        while not state.exists() and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
        assert "the same command goes on" in process.communicate(timeout=60)[1]
    assert json.loads(state.read_text())["pairs"] < 5000

"""Engines that hang, die or cheat, run as real processes."""

import asyncio
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from bitrook import Board, Move
from bitrook.engine import (
    EngineError,
    EngineTerminatedError,
    Limit,
    SimpleEngine,
    popen_uci,
)
from tests.support.platforms import IS_WINDOWS, OWN_CONSOLE, not_on_windows

SHALLOW = Limit(depth=1)


class Fake:
    def __init__(self, folder):
        self.pid_file = folder / "pids"

    def command(self, fault):
        script = Path(__file__).with_name("fake_engine.py")
        return [sys.executable, "-S", str(script), fault, str(self.pid_file)]

    def start(self, fault, **arguments):
        return SimpleEngine.popen_uci(self.command(fault), **arguments)

    def pids(self):
        return [int(pid) for pid in self.pid_file.read_text().split()]

    def is_reaped(self):
        return not psutil.pid_exists(self.pids()[0])


@pytest.fixture
def fake(tmp_path):
    return Fake(tmp_path)


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def stop_analysis(engine):
    analysis = engine.analysis(Board())
    analysis.stop()
    analysis.wait()


def test_a_hang_at_start_up(fake):
    with pytest.raises(TimeoutError, match="'uci' with 'uciok'") as caught:
        fake.start("hang_uci", timeout=1)
    assert isinstance(caught.value, EngineError)
    assert not fake.pid_file.exists() or fake.is_reaped()


@pytest.mark.parametrize(
    ("fault", "call", "cause"),
    [
        ("hang_isready", lambda engine: engine.ping(), "readyok"),
        ("hang_isready", lambda engine: engine.play(Board(), SHALLOW), "readyok"),
        ("hang_go", lambda engine: engine.play(Board(), Limit(time=0.01)), "move time"),
        ("hang_go", lambda engine: engine.analyse(Board(), Limit(time=0.01)), "move time"),
        ("hang_go", lambda engine: engine.play(Board(), Limit(white_clock=0.01)), "clock"),
        ("hang_stop", stop_analysis, "'stop'"),
        ("hang_quit", lambda engine: engine.quit(), "'quit'"),
    ],
)
def test_a_hang_is_named_and_the_engine_killed(fake, fault, call, cause):
    engine = fake.start(fault)
    if fault != "hang_isready":  # a busy machine might answer isready late
        engine.protocol.first_game = False
    engine.timeout = 0.05
    with pytest.raises(TimeoutError, match=f"Fake.*{cause}") as caught:
        call(engine)
    assert isinstance(caught.value, EngineError)
    assert fake.is_reaped()
    with pytest.raises(EngineTerminatedError, match=cause):
        engine.ping()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("die", "exit code 3.*out of cheese"),
        ("killed", "exit code 15" if IS_WINDOWS else "SIGTERM"),
    ],
)
def test_a_death_is_named(fake, fault, cause):
    with fake.start(fault) as engine, pytest.raises(EngineTerminatedError, match=cause):
        engine.play(Board(), SHALLOW)
    assert fake.is_reaped()
    with fake.start(fault) as engine, pytest.raises(EngineTerminatedError, match=cause):
        list(engine.analysis(Board(), SHALLOW))


def test_a_death_is_noticed_though_a_child_holds_the_pipes(fake):
    try:
        with pytest.raises(EngineTerminatedError, match="exit code 3"):
            fake.start("leaves_child").play(Board(), SHALLOW)
    finally:
        psutil.Process(fake.pids()[1]).kill()


@pytest.mark.parametrize("method", ["play", "analyse"])
def test_an_illegal_move_is_named(fake, method):
    with pytest.raises(EngineError, match="illegal move 'e2e5' in rnbq"):
        getattr(fake.start("illegal"), method)(Board(), SHALLOW)
    assert fake.is_reaped()


@pytest.mark.parametrize("setpgrp", [False, True])
def test_the_children_of_an_engine_die_with_it(fake, setpgrp):
    fake.start("has_child", setpgrp=setpgrp).close()
    assert fake.is_reaped()
    for _ in range(1000):
        if not is_running(fake.pids()[1]):
            return
        time.sleep(0.01)
    pytest.fail("the child still runs")


def test_close_interrupts_another_thread(fake):
    engine = fake.start("hang_go")
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(engine.play, Board(), SHALLOW)
        engine.close()
        assert isinstance(playing.exception(), EngineTerminatedError)


def test_long_and_undecodable_lines(fake):
    with fake.start("noisy") as engine:
        assert engine.analyse(Board(), SHALLOW) == {"nodes": 7, "string": "caf\ufffd"}
        assert engine.play(Board(), SHALLOW).move == Move.from_uci("e2e4")


def run_script(fake, fault, body):
    start = (
        "import asyncio, os, signal, bitrook\nfrom bitrook.engine import *\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"command = {fake.command(fault)!r}\n"
    )
    return subprocess.run(
        [sys.executable, "-c", start + body],
        capture_output=True,
        text=True,
        timeout=50,
        **OWN_CONSOLE,
    )


def test_a_script_that_forgets_to_quit_exits(fake):
    done = run_script(fake, "hang_quit", "SimpleEngine.popen_uci(command).ping()")
    assert (done.returncode, done.stderr) == (0, "")
    assert fake.is_reaped()


def test_an_asyncio_script_that_forgets_to_quit_leaves_nothing(fake):
    assert run_script(fake, "hang_quit", "asyncio.run(popen_uci(command))").returncode == 0
    assert fake.is_reaped()


@pytest.mark.parametrize("fault", ["interrupt_uci", "interrupt_go"])
def test_ctrl_c_kills_the_engine_at_once(fake, fault):
    body = (
        "try: SimpleEngine.popen_uci(command).play(bitrook.Board(), Limit(depth=1))\n"
        "except KeyboardInterrupt: os._exit(7)"  # which skips the clean-up at exit
    )
    assert run_script(fake, fault, body).returncode == 7
    assert fake.is_reaped()


def test_asyncio_has_the_same_deadlines(fake):
    async def main():
        _, engine = await popen_uci(fake.command("hang_isready"))
        engine.timeout = 0.05
        with pytest.raises(TimeoutError, match="readyok"):
            await engine.ping()
        assert fake.is_reaped()

    asyncio.run(main())


def test_a_missing_program(tmp_path):
    with pytest.raises(FileNotFoundError):
        SimpleEngine.popen_uci(tmp_path / "absent")


@not_on_windows("fork")
def test_a_forked_process_is_refused_its_parents_engine(fake):
    def work():
        for call in engine.ping, engine.quit, analysis.wait, analysis.next, analysis.would_block:
            with pytest.raises(EngineError, match="start another engine after the fork"):
                call()
        engine.close()

    with fake.start("none") as engine:
        analysis = engine.analysis(Board())
        worker = multiprocessing.get_context("fork").Process(target=work, daemon=True)
        worker.start()
        worker.join(30)
        assert worker.exitcode == 0
        assert engine.play(Board(), SHALLOW).move == Move.from_uci("e2e4")

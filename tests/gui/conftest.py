import sys
from contextlib import ExitStack

import pygame
import pytest

from benchmarks.screen import virtual_screen
from bitrook import Board
from bitrook.engine import Limit
from bitrook.gui.app import App
from bitrook.gui.model import session, study
from bitrook.gui.model.contest import Terms
from bitrook.gui.views import animation
from tests.support.desktop import Person


@pytest.fixture(scope="module")
def screens():
    """Holds the one screen that a file's tests share."""
    with ExitStack() as stack:
        yield stack, []


@pytest.fixture
def screen(screens, program, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    if sys.platform != "linux":  # there is always a screen, and no variable moves the data folder
        (folder := tmp_path / "data" / "bitrook").mkdir(parents=True)
        monkeypatch.setattr(pygame.system, "get_pref_path", lambda *_: str(folder))
        return
    stack, started = screens
    if not started:
        started.append(stack.enter_context(virtual_screen(program("Xvfb"))))
    for name, value in {**started[0], "XDG_DATA_HOME": str(tmp_path / "data")}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def sit(screen, monkeypatch):
    """`sit(...)` opens the window, in place of any other, and gives the person at it."""
    monkeypatch.setattr(animation, "SECONDS", 0.001)
    monkeypatch.setattr(session, "REPLY_PAUSE_SECONDS", 0)
    monkeypatch.setattr(study, "DEFAULT_SECONDS", 0.02)
    for name in ("MOVE_LIMIT", "HINT_LIMIT", "ANALYSIS_LIMIT"):
        monkeypatch.setattr(session, name, Limit(depth=5))
    with ExitStack() as windows:

        def open_window(
            board=None, engine=None, pace=None, white_below=True, size=(800, 600), **more
        ):
            windows.close()
            start = Board(board) if isinstance(board, str) else board or Board()
            app = App(
                start, Terms(engine, 20, pace), white_at_bottom=white_below, size=size, **more
            )
            return Person(windows.enter_context(app))

        yield open_window


@pytest.fixture(params=[True, False], ids=["white below", "black below"])
def white_below(request):
    return request.param

"""Each main job once, by the installed commands. Every wheel must pass this, outside a checkout."""

import json
import os
import random
import re
import subprocess
import sys
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import chess.syzygy
import pytest

from bitrook import Board, syzygy
from bitrook.core.builds import available_builds
from bitrook.engine import Limit, SimpleEngine
from tests.support.command import installed
from tests.support.made_up_tables import made_up_table

GAMES = """\
[White "Réti"]\n[Black "Дубов"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1

[White "Дубов"]\n[Black "Réti"]\n[Result "1/2-1/2"]\n\n1. e4 e5 1/2-1/2
"""


@pytest.fixture
def run(tmp_path):
    (folder := tmp_path / "my échecs").mkdir()
    (folder / "games.pgn").write_text(GAMES, "utf-8")

    def output_of(*arguments, **variables):
        command = [installed("bitrook"), *map(str, arguments)]
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    output_of.folder = folder
    return output_of


def test_perft(run):
    assert run("perft", 5, "--threads", 2) == "4865609\n"


def test_every_command_has_its_help(run):
    for command in ("perft", "analyse", "match", "serve", "pgn clean", "export games"):
        assert "--help" in run(*command.split(), "--help", TERM="dumb")


def test_pgn(run):
    cleaned = run("pgn", "clean", "games.pgn")
    assert '[Black "Дубов"]' in cleaned and "1. f3 e5 2. g4 Qh4# 0-1" in cleaned


def test_a_variant(run):
    assert run("perft", 4, "--variant", "atomic") == "197326\n"


def test_a_probe(run):
    (run.folder / "KQvK.rtbw").write_bytes(made_up_table("KQvK", random.Random(1)))
    fens = [f"{file}k{7 - file}/8/8/8/8/8/8/Q6K w" for file in range(1, 7)]
    with (
        syzygy.open_tablebase(run.folder) as ours,
        chess.syzygy.open_tablebase(str(run.folder)) as theirs,
    ):
        values = [ours.probe_wdl(Board(fen)) for fen in fens]
        assert values == [theirs.probe_wdl(chess.Board(fen)) for fen in fens]
    assert len(set(values)) > 1


def test_the_database(run):
    run("index", "games.pgn", "-o", "db")
    explored = json.loads(run("explore", "db", "--player", "Дубов", "--color", "white", "--json"))
    assert [(move["san"], move["draws"]) for move in explored["moves"]] == [("e4", 1)]


def test_the_engine(run):
    with SimpleEngine.popen_uci(installed("bitrook-uci"), timeout=120) as engine:
        assert engine.play(Board("6k1/8/6K1/8/8/8/8/R7 w"), Limit(depth=3)).move.uci() == "a1a8"
    benches = (run("bench", "--depth", 5, BITROOK_BUILD=build) for build in available_builds())
    assert len({bench.splitlines()[-1].split()[0] for bench in benches}) == 1


def test_the_report(run):
    run("analyse", "games.pgn", "--depth", 3, "-o", "out.pgn", "--html", "report.html")
    report = (run.folder / "report.html").read_text("utf-8")
    assert "2. g4??" in report and "<style>" in report and "<svg" in report


def test_the_window(tmp_path):
    script = """if True:
        import pygame
        from bitrook import Board
        from bitrook.gui.app import App
        from bitrook.gui.model.contest import Terms
        pygame.system.get_pref_path = lambda *_: "."
        with App(Board(), Terms(True, 0, None), white_at_bottom=False, size=(800, 600)) as app:
            while not app.session.board.move_stack:
                app.step()
            app.draw()
            pixels = pygame.image.tobytes(app.window.get_surface(), "RGB")
        assert len(set(pixels)) > 100
    """
    environment = {"SDL_VIDEODRIVER": "dummy", **os.environ}
    command = [sys.executable, "-c", script]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, timeout=300)


def test_the_servers_page(tmp_path):
    command = [sys.executable, "-m", "bitrook", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, browser = server.stdout.readline().split()[1], build_opener(ProxyHandler({}))
            waiting, seen = [address], set()
            while waiting:
                seen.add(url := waiting.pop())
                with browser.open(url) as answer:
                    named = re.findall(r'"((?:static|\.\.?)/[^"]+)"', answer.read().decode())
                waiting += {urljoin(url, name) for name in named} - seen
        finally:
            server.kill()
    assert sum(url.endswith(".js") for url in seen) > 10
    assert any(url.endswith(".css") for url in seen)

"""Keep the interface and the stored files of this commit: python -m tests.release.record.

They go into a folder of tests/fixtures/releases that is named after the commit.
"""

import json
import os
import pickle
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.screen import virtual_screen
from bitrook import Board
from bitrook.gui.app import App
from bitrook.gui.model.contest import Terms
from bitrook.play.time_control import TimeControl
from bitrook.search.bindings import SearchThread, SharedSearch
from bitrook.search.nnue.file import encode
from bitrook.search.nnue.loading import LoadedNetwork
from tests.release.samples import GAME, samples
from tests.support.command import bitrook
from tests.support.desktop import Person
from tests.support.networks import random_layers
from tests.support.paths import RELEASES
from tests.support.servers import Postgres, Server, postgres_programs, wait_until
from tools.public_interface import facts

EXPORT = ["games.pgn", "--part-mb", 0.001]
MATCH = ["bitrook", "bitrook", "--nodes", 300, "--tc", "40/60+0.5", "--option2", "Skill Level=0"]
NETWORK_POSITIONS = (
    "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 4 4",
    "8/5pk1/6p1/8/3R4/6P1/r4PK1/8 w - - 0 40",
)


def record_export(folder):
    """With a faulty game, and in several parts."""
    games = [GAME] * 6 + ['[White "Lost"]\n\n1. e4 e5 2. Ke3 *'] + [GAME] * 3
    (folder / "games.pgn").write_text("\n\n".join(games) + "\n", "utf-8")
    for table in ("games", "positions"):
        bitrook("export", table, *EXPORT, "-o", f"export-{table}", status=1, cwd=folder)


def record_game_database(folder):
    bitrook("index", "games.pgn", "-o", "database", status=1, cwd=folder)


def record_match(folder):
    bitrook("match", *MATCH, "--games", 2, "--pgn", folder / "match.pgn")


def record_unfinished_game(folder):
    with tempfile.TemporaryDirectory() as home, virtual_screen(shutil.which("Xvfb")) as screen:
        os.environ.update(screen, XDG_DATA_HOME=home)
        with App(Board(), Terms(False, 3, TimeControl(600, 2)), white_at_bottom=True) as app:
            person = Person(app)
            for plies, move in (2, "g1f3"), (4, "b1c3"):
                person.play(move)
                person.wait_for(lambda plies=plies: len(person.moves().split()) == plies)
        (saved,) = Path(home).glob("bitrook/unfinished-*.pgn")
        shutil.copy(saved, folder / "unfinished.pgn")


def network_scores(path):
    shared = SharedSearch()
    shared.use_network(LoadedNetwork(path))
    thread = SearchThread(shared, False)
    return {fen: thread.network_scores(Board(fen), [])[0] for fen in NETWORK_POSITIONS}


def record_network(folder):
    """The smallest shape, with seeded weights."""
    (folder / "network.nnue").write_bytes(encode(random_layers(64, 2, king_buckets=2)))
    (folder / "network.json").write_text(json.dumps(network_scores(folder / "network.nnue")) + "\n")


def play_every_kind(server):
    tables = {"waiting": server.create(name='Zoë "Z" O\'Neil', color="black")}
    tables["playing"] = playing = server.pair(clock="86400+5", name="Ada")
    playing.play("e4 e5 Nf3")
    playing.post("white", "draw")
    tables["mated"] = mated = server.pair()
    mated.play("f3 e5 g4 Qh4")
    mated.post("white", "rematch")
    tables["rematch"] = mated.seen_from(server, mated.post("black", "rematch").json()["rematch"])
    tables["flagged"] = flagged = server.pair(clock="0.1", chess960=True)
    wait_until(lambda: flagged.state()["outcome"])
    tables["engine"] = server.create(level=20, color="black")
    return tables


def record_games(database, path):
    with closing(Server(database, "--engine-time", 60).ready()) as server:
        games = {
            kind: {"invite": table.invite, "tokens": table.tokens, "state": table.state()}
            for kind, table in play_every_kind(server).items()
        }
    lines = ",\n".join(f"{json.dumps(kind)}: {json.dumps(game)}" for kind, game in games.items())
    path.write_text(f"{{\n{lines}\n}}\n")


def record_databases(folder):
    with tempfile.TemporaryDirectory() as scratch:
        record_games(f"{scratch}/games.db", folder / "sqlite.json")
        with closing(sqlite3.connect(f"{scratch}/games.db")) as database:
            (folder / "sqlite.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
    with closing(Postgres(postgres_programs())) as cluster:
        record_games(url := cluster.new_database(), folder / "postgresql.json")
        dump = subprocess.check_output([cluster.programs / "pg_dump", "-O", "--inserts", url])
    lines = [line for line in dump.decode().splitlines() if line and line[0] not in "-\\"]
    (folder / "postgresql.sql").write_text("\n".join(lines) + "\n", "utf-8")


def main():
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], text=True).strip()
    folder = RELEASES / commit
    folder.mkdir()
    (folder / "interface.txt").write_text("\n".join(facts()) + "\n", "utf-8")
    pickles = {name: pickle.dumps(sample) for name, sample in samples().items()}
    (folder / "objects.pickle").write_bytes(pickle.dumps(pickles))
    for record in record_export, record_match, record_network, record_databases:
        record(folder)
    record_game_database(folder)
    record_unfinished_game(folder)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()

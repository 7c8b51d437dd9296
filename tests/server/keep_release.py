"""Keep a database of this release for the tests: python -m tests.server.keep_release."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bitrook.version import VERSION
from tests.support.servers import Server, wait_until

RELEASES = Path(__file__).with_name("releases")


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


def main():
    with tempfile.TemporaryDirectory() as folder:
        with closing(Server(Path(folder) / "games.db", "--engine-time", 60).ready()) as server:
            games = {
                kind: {"invite": table.invite, "tokens": table.tokens, "state": table.state()}
                for kind, table in play_every_kind(server).items()
            }
        with closing(sqlite3.connect(server.database)) as database:
            (RELEASES / f"{VERSION}.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
    lines = ",\n".join(f"{json.dumps(kind)}: {json.dumps(game)}" for kind, game in games.items())
    (RELEASES / f"{VERSION}.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()

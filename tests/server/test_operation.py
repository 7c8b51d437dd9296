"""Starting, stopping, upgrading and restoring a server."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from bitrook.server.storage.connecting import DatabaseError, open_database
from tests.support.command import bitrook
from tests.support.paths import RELEASES
from tests.support.platforms import press_ctrl_c
from tests.support.servers import PATIENCE, Table, free_port, wait_until


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


DUMPS = sorted(RELEASES.glob("*/*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: f"{dump.parent.name} {dump.stem}")
def test_a_released_database_opens_and_its_games_go_on(launch, tmp_path, request, dump):
    if dump.stem == "sqlite":
        run_sql(database := tmp_path / "old.db", dump.read_text("utf-8"))
    else:
        database = request.getfixturevalue("any_postgres").new_database()
        with psycopg.connect(database) as connection:
            connection.execute(dump.read_text("utf-8"))
    server = launch(database=database).ready()
    tables = {}
    for kind, kept in json.loads(dump.with_suffix(".json").read_text()).items():
        then = kept["state"]
        tables[kind] = table = Table(server, then["id"], kept["tokens"], kept["invite"])
        now = table.state()
        if then["clocks"] and then["clocks"]["running"]:
            assert now["clocks"] == pytest.approx(then.pop("clocks"), abs=PATIENCE)
        assert kind == "engine" or {field: now[field] for field in then} == then
    assert tables["waiting"].join().json()["color"] == "white"
    played = tables["playing"].play("Nc6")
    assert (played["ply"], played["clock_starts"], played["takebacks"]) == (4, "at_once", False)
    assert (played["rematch_of"], played["taken_back"]) == (None, 0)
    assert tables["rematch"].state()["rematch_of"] == tables["mated"].id
    wait_until(lambda: server.http.post(f"{tables['mated'].path}/review").status_code == 200)
    assert tables["rematch"].move("black", "e4", 0).status_code == 200
    wait_until(lambda: tables["engine"].state()["ply"] == 1)


def test_a_live_sqlite_backup_restores_and_ctrl_c_stops_cleanly(launch, tmp_path, program):
    server = launch().ready()
    table = server.pair()
    backed_up = table.play("e4 e5")
    backup = [program("sqlite3"), server.database, ".backup copy.db"]
    subprocess.run(backup, cwd=tmp_path, check=True)
    assert table.seen_from(launch(database=tmp_path / "copy.db").ready()).state() == backed_up
    with table.watch():
        press_ctrl_c(server.process)
        assert server.process.wait(PATIENCE) == 0
    assert server.errors() == ""


def test_a_live_postgresql_dump_restores(launch, postgres):
    database, empty = postgres.new_database(), postgres.new_database()
    table = launch(database=database).ready().pair()
    backed_up = table.play("e4 e5")
    dump = subprocess.check_output([postgres.programs / "pg_dump", "--no-owner", database])
    subprocess.run([postgres.programs / "psql", "--quiet", empty], input=dump, check=True)
    assert table.seen_from(launch(database=empty).ready()).state() == backed_up


def test_an_unusable_database_is_named_and_left_alone(tmp_path):
    notes, foreign, future = (tmp_path / name for name in ("notes.txt", "foreign.db", "future.db"))
    notes.write_text("not a database\n" * 20)
    run_sql(foreign, "CREATE TABLE uptime (days)")
    open_database(str(future)).dispose()
    run_sql(future, "UPDATE bitrook_schema SET version_num = '9999'")
    for url, words in {
        str(notes): "notes.txt: file is not a database",
        str(foreign): "table uptime already exists",
        str(future): "a later release",
        str(tmp_path / "no" / "games.db"): "unable to open",
        "sqlite://": "kept in a file",
        "mysql://localhost/games": "not supported",
        "postgresql://ada:hunter2@host:port/games": "cannot read",
        f"postgres://ada:hunter2@127.0.0.1:{free_port()}/games": "refused",
    }.items():
        with pytest.raises(DatabaseError, match=words) as raised:
            open_database(url)
        assert "hunter2" not in str(raised.value)
    assert notes.read_text() == "not a database\n" * 20
    with closing(sqlite3.connect(foreign)) as database:
        assert database.execute("SELECT name FROM sqlite_master").fetchall() == [("uptime",)]


def test_a_port_in_use_is_one_line(server):
    errors = bitrook("serve", "--port", server.port, status=1).stderr
    assert errors.endswith(f"127.0.0.1, port {server.port}: Address already in use\n")


def test_a_missing_extra_is_one_line_and_other_commands_do_without():
    hidden = "import sys; sys.modules.update(fastapi=None, uvicorn=None, sqlalchemy=None)"
    command = [sys.executable, "-c", f"{hidden}; from bitrook.cli import main; main()"]
    result = subprocess.run([*command, "serve"], capture_output=True, text=True)
    assert result.returncode == 1 and result.stderr.count("\n") == 1
    assert 'pip install ".[server]"' in result.stderr
    assert b"Nf3" in subprocess.check_output([*command, "moves"])

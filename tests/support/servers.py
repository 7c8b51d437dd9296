"""Real `bitrook serve` processes, a real PostgreSQL, and clients for them."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
from websockets.sync.client import connect

from tests.support.command import BITROOK
from tests.support.platforms import OWN_CONSOLE

PATIENCE = 60


def wait_until(condition):
    give_up_at = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """It keeps its port across restarts. Options given here override the tests' defaults."""

    def __init__(self, database, *options):
        self.database = str(database)
        self.options = ["--rate-limit", 0, "--engine-time", 0.05, "--review-time", 0.005, *options]
        self.port = 0
        self.log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        self.launch()

    def launch(self):
        arguments = ["--port", self.port, "--database", self.database, *self.options]
        command = [*BITROOK, "serve", *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self.log, text=True, **OWN_CONSOLE
        )

    def ready(self):
        line = self.process.stdout.readline()
        assert line.startswith("Serving http://127.0.0.1:"), self.errors()
        self.url = self.http.base_url = line.split()[1].rstrip("/")
        self.port = self.http.base_url.port
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def start(self):
        self.launch()
        return self.ready()

    def errors(self):
        self.log.seek(0)
        return self.log.read()

    def close(self):
        self.kill()
        self.http.close()
        errors = self.errors()
        self.log.close()
        assert "Traceback" not in errors, errors

    def create(self, **body):
        response = self.http.post("/api/games", json=body)
        assert response.status_code == 201, response.text
        made = response.json()
        return Table(self, made["id"], {made["color"]: made["token"]}, made["invite"])

    def pair(self, **body):
        table = self.create(**body)
        assert table.join().status_code == 200
        return table


class Table:
    """A game and its tokens."""

    def __init__(self, server, game_id, tokens, invite):
        self.server = server
        self.id = game_id
        self.tokens = tokens
        self.invite = invite
        self.path = f"/api/games/{game_id}"

    def seen_from(self, server, game_id=None):
        return Table(server, game_id or self.id, self.tokens, self.invite)

    def join(self, **body):
        response = self.server.http.post(f"{self.path}/join", json={"invite": self.invite, **body})
        if response.is_success:
            self.tokens[response.json()["color"]] = response.json()["token"]
        return response

    def headers(self, color):
        return {"Authorization": f"Bearer {self.tokens[color]}"}

    def post(self, color, route, **body):
        return self.server.http.post(f"{self.path}/{route}", json=body, headers=self.headers(color))

    def move(self, color, move, ply, **more):
        return self.post(color, "moves", move=move, ply=ply, **more)

    def play(self, moves):
        state = self.state()
        for move in moves.split():
            more = {"taken_back": state["taken_back"]} if state["taken_back"] else {}
            response = self.move(state["turn"], move, state["ply"], **more)
            assert response.status_code == 200, response.text
            state = response.json()
        return state

    def state(self):
        return self.server.http.get(self.path).raise_for_status().json()

    def pgn(self):
        return self.server.http.get(f"{self.path}/pgn").raise_for_status().text

    def socket(self, query="", **options):
        address = f"{self.server.url.replace('http', 'ws')}{self.path}/live{query}"
        return connect(address, proxy=None, open_timeout=PATIENCE, **options)

    @contextmanager
    def watch(self, query=""):
        """Yield a function that waits for a pushed state that meets a condition."""

        def until(condition=bool):
            while not condition(state := json.loads(live.recv(PATIENCE))):
                pass
            return state

        with self.socket(query) as live:
            yield until


def refusal(response):
    return response.status_code, response.json()["reason"]


def forwarded(address):
    return {"X-Forwarded-For": address}


@contextmanager
def paused(processes):
    """Their connections stay open, and their machine still acknowledges what is sent to them."""
    stopped = []
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
                stopped.append(process)
        yield
    finally:
        for process in stopped:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def postgres_programs():
    """The folder of `initdb` and the rest, which Debian keeps off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return Path(next(filter(None, found[::-1]), "initdb")).resolve().parent


class BorrowedPostgres:
    """One that is running already, as PGPORT, PGUSER and PGPASSWORD say."""

    def url(self, name):
        return f"postgresql://127.0.0.1:{os.environ['PGPORT']}/{name}"

    def new_database(self):
        name = f"games_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Postgres(BorrowedPostgres):
    """A cluster of its own. PostgreSQL will not run as root, so root hands it to `nobody`."""

    def __init__(self, programs):
        self.programs = programs
        self.folder = Path(tempfile.mkdtemp(prefix="bitrook-postgres-"))
        self.port = free_port()
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "-U", "bitrook", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()

    def run(self, name, *arguments):
        command = [self.programs / name, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", "start", "-w", "-o", options, "-l", self.folder / "log")

    def crash(self):
        self.run("pg_ctl", "stop", "-w", "-m", "immediate")

    def processes(self):
        """The first is the one that accepts connections."""
        leader = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        return [leader, *leader.children()]

    def url(self, name):
        return f"postgresql://bitrook@127.0.0.1:{self.port}/{name}"

    def close(self):
        self.crash()
        shutil.rmtree(self.folder)

"""A database that is silent or locked, and connections that would stay for ever."""

import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import psycopg
import pytest

from bitrook.server.web.running import UNREAD_SECONDS
from tests.support.servers import PATIENCE, paused, refusal, wait_until

UNAVAILABLE = (503, "DATABASE_UNAVAILABLE")


def resend(table, *move):
    wait_until(lambda: table.move(*move).status_code == 200)


def test_a_silent_postgresql_is_given_up_on_and_holds_up_no_stop(launch, postgres):
    database = postgres.new_database()
    first, second = (launch("--database-timeout", 0.5, database=database) for _ in range(2))
    table = first.ready().pair(clock="600")
    sessions = "SELECT pid FROM pg_stat_activity WHERE application_name = 'bitrook'"
    sessions += " AND datname = current_database()"
    elsewhere = table.seen_from(second.ready())
    with elsewhere.watch() as until, psycopg.connect(database, autocommit=True) as connection:

        def listeners():
            return set(connection.execute(f"{sessions} AND query LIKE 'LISTEN%'"))

        silent = wait_until(lambda: len(found := listeners()) == 2 and found)
        with paused([psutil.Process(pid) for (pid,) in connection.execute(sessions)]):
            wait_until(lambda: len(listeners() - silent) == 2)
            resend(table, "white", "e4", 0)
            assert until(lambda state: state["ply"])["san"] == ["e4"]

    with table.watch() as until:
        with paused(postgres.processes()):
            second.process.terminate()
            assert refusal(table.move("black", "e5", 1)) == UNAVAILABLE
            assert refusal(first.http.get(table.path)) == UNAVAILABLE
            wait_until(lambda: first.http.get("/api/health").status_code == 503)
            assert second.process.wait(PATIENCE / 4) == 128 + signal.SIGTERM
        resend(table, "black", "e5", 1)
        assert until(lambda state: state["ply"] == 2)["san"] == ["e4", "e5"]


@contextmanager
def write_lock(database):
    if database.startswith("sqlite"):
        with closing(
            sqlite3.connect(database.removeprefix("sqlite:///"), timeout=PATIENCE)
        ) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
    else:
        with psycopg.connect(database) as other:
            other.execute("LOCK games IN EXCLUSIVE MODE")
            yield


def test_a_write_lock_holds_up_no_read_and_is_charged_to_nobody(launch, database):
    server = launch("--database-timeout", 3, database=database).ready()
    table, flagging = server.pair(clock="600"), server.pair(clock="1")
    began, left = time.monotonic(), table.state()["clocks"]["white"]
    reads = 0
    with ThreadPoolExecutor(1) as thread, write_lock(database):
        locked_at = time.monotonic()
        move = thread.submit(table.move, "white", "e4", 0)
        while not move.done():
            assert table.state()["ply"] == flagging.state()["ply"] == 0
            reads += 1
            time.sleep(0.05)
        assert refusal(move.result()) == UNAVAILABLE and reads > 2
        with table.watch() as until:
            assert until()["status"] == "playing" and '[Result "*"]' in table.pgn()
        assert server.http.get(f"/api/summaries?ids={table.id}").json()["games"]
        locked = time.monotonic() - locked_at
    resend(table, "white", "d4", 0)
    assert left - table.state()["clocks"]["white"] < time.monotonic() - began - locked + 0.01


def connect(server, request):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE / 4)
    connection.sendall(request)
    return connection


def is_closed(connection):
    connection.setblocking(False)
    try:
        return connection.recv(65536) == b""
    except BlockingIOError:
        return False
    except ConnectionError:
        return True


def test_stray_bytes_do_not_keep_a_connection_open_and_sockets_stay(launch):
    server = launch("--keep-alive", 1).ready()
    table, head = server.pair(), b"GET /api/health HTTP/1.1\r\nHost: x\r\n"
    strays = [(b"\r\n", b"\r\n"), (b"Content-Length: 99999\r\n\r\n", b"a")]
    with table.watch() as until, ExitStack() as stack:
        dripping = {stack.enter_context(connect(server, head + end)): drip for end, drip in strays}
        assert all(b" 200 " in connection.recv(4096) for connection in dripping)

        def drip():
            for connection in list(dripping):
                if is_closed(connection):
                    del dripping[connection]
                else:
                    with suppress(ConnectionError):
                        connection.sendall(dripping[connection])
            return not dripping

        wait_until(drip)
        table.play("e4")
        assert until(lambda state: state["ply"])["san"] == ["e4"]


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="it needs Linux")
def test_a_client_that_never_reads_is_dropped(launch, scale):
    if scale(True, False):
        pytest.skip("it waits a minute: give --full")
    server = launch().ready()
    with connect(server, b"GET /openapi.json HTTP/1.1\r\nHost: x\r\n\r\n" * 1000) as connection:
        port, process = connection.getsockname()[1], psutil.Process(server.process.pid)

        def is_held():
            return any(each.raddr and each.raddr.port == port for each in process.net_connections())

        wait_until(is_held)
        time.sleep(UNREAD_SECONDS)
        wait_until(lambda: not is_held())

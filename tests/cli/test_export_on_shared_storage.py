"""`export --shared-storage` with a real scheduler and two workers."""

import asyncio
import json
import os
import socket
import subprocess
import threading

import pyarrow.parquet as pq
import pytest
from aiohttp import web

from tests.data.tables.shared_storage.test_shared_export import awkward_text, in_frames
from tests.support.clusters import dask_cluster, wait_for
from tests.support.command import BITROOK, bitrook

TEXT = awkward_text(1).encode() + '[White "Lékó"]\r\n\r\n1. e4 *\r\n'.encode("cp1252")
FILES = {"games.pgn": TEXT, "games.pgn.zst": in_frames(TEXT, 20_000, hints=True)}
OPTIONS = ["--columns", "*,line", "--part-mb", "0.02", "--json"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with dask_cluster(tmp_path_factory.mktemp("cluster"), 2) as cluster:
        cluster.options = ["--shared-storage", "--scheduler", cluster.address]
        yield cluster


@pytest.fixture
def folder(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.fixture
def server(folder):
    """The address at which the folder is served, with ranges."""
    app, loop = web.Application(), asyncio.new_event_loop()
    app.router.add_static("/", folder)
    runner = web.AppRunner(app)
    listener = socket.create_server(("127.0.0.1", 0))
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.SockSite(runner, listener).start())
    (thread := threading.Thread(target=loop.run_forever)).start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


def export(folder, table, files, output, *options, status=1):
    return bitrook(
        "export", table, *files, "-o", output, *OPTIONS, *options, status=status, cwd=folder
    )


def have_the_same_rows(folder, one, other):
    return pq.read_table(folder / one).equals(pq.read_table(folder / other))


@pytest.mark.parametrize("table", ["games", "positions"])
def test_rows_faults_and_notes_are_a_local_runs(cluster, folder, table):
    local = export(folder, table, FILES, "local", "--sample", 0.9)
    shared = export(folder, table, FILES, "shared", "--sample", 0.9, *cluster.options)
    assert have_the_same_rows(folder, "local", "shared") and json.loads(shared.stdout)["parts"] > 8
    assert (folder / "local/_faults.jsonl").read_text() == (
        folder / "shared/_faults.jsonl"
    ).read_text()
    assert "Windows-1252" in shared.stderr
    assert sorted(
        shared.stderr.replace(f"shared{os.sep}", f"local{os.sep}").splitlines()
    ) == sorted(local.stderr.splitlines())


def test_urls_on_a_cluster_and_on_threads(cluster, folder, server):
    export(folder, "games", FILES, "local")
    urls = [f"{server}/{name}" for name in FILES]
    export(folder, "games", urls, f"file://{folder}/cluster", *cluster.options)
    export(folder, "games", urls, "threads", "--shared-storage", "--threads", 3)
    assert have_the_same_rows(folder, "local", "cluster")
    assert have_the_same_rows(folder, "local", "threads")
    errors = export(folder, "games", [f"{server}/none.pgn"], "none", *cluster.options).stderr
    assert f"cannot read {server}/none.pgn: No such file" in errors


def test_a_worker_that_cannot_see_the_files_says_so(cluster, folder):
    errors = export(folder, "games", ["none.pgn"], "out", *cluster.options).stderr
    assert (
        f"a worker on {socket.gethostname()} cannot read {folder / 'none.pgn'}: No such" in errors
    )
    # Each process has a memory of its own, as each machine has a disk.
    errors = export(folder, "games", FILES, "memory://out", *cluster.options).stderr
    assert "does not see this run's files in memory://out" in errors
    assert "every worker must find the same files" in errors


def test_wrong_usage(folder):
    assert (
        "standard input" in export(folder, "games", "-", "out", "--shared-storage", status=2).stderr
    )
    for files, output in ((["memory://games"], "out"), (FILES, "memory://out")):
        assert "needs --shared-storage" in export(folder, "games", files, output, status=2).stderr
    assert "is a file" in export(folder, "games", FILES, "games.pgn", status=2).stderr


def test_a_killed_run_resumes_even_if_a_worker_dies(cluster, folder):
    """It comes last, since the cluster is then a worker short."""
    files = [*FILES] * 3
    export(folder, "games", files, "local")
    command = [*BITROOK, "export", "games", *files, "-o", "out", *OPTIONS, *cluster.options]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as run:
        wait_for((folder / "out/part-000003.parquet").exists)
        run.kill()
    assert not (folder / "out/_export.json").exists()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as run:
        wait_for((folder / "out/part-000015.parquet").exists)
        cluster.workers[0].kill()
        summary = json.loads(run.communicate(timeout=120)[0])
    assert 0 < summary["parts_kept"] < summary["parts"]
    assert have_the_same_rows(folder, "local", "out") and not list(folder.glob("out/.*"))

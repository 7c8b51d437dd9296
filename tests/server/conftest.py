import os
import shutil
import subprocess
from contextlib import ExitStack, closing

import pytest

from tests.support.paths import ROOT
from tests.support.servers import (
    BorrowedPostgres,
    Postgres,
    Server,
    free_port,
    postgres_programs,
    wait_until,
)

MANUAL = ROOT / "docs" / "server.md"


@pytest.fixture(scope="session")
def postgres(program):
    program(str(postgres_programs() / "initdb"))
    with closing(Postgres(postgres_programs())) as cluster:
        yield cluster


@pytest.fixture
def any_postgres(request):
    """Under Wine no cluster can be started, so `make check-windows` lends one."""
    if os.environ.get("BITROOK_BORROW_POSTGRES"):
        return BorrowedPostgres()
    return request.getfixturevalue("postgres")


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("any_postgres").new_database()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that do it no harm."""
    with closing(Server(tmp_path_factory.mktemp("server") / "games.db")) as shared:
        yield shared.ready()


@pytest.fixture
def launch(tmp_path):
    """Start a server of the test's own. Call its `ready()` before using it."""
    with ExitStack() as stack:
        yield lambda *options, database=tmp_path / "own.db": stack.enter_context(
            closing(Server(database, *options))
        )


@pytest.fixture
def proxied(launch, program, tmp_path):
    """The page's address behind nginx, set up as the manual says."""
    nginx = program(shutil.which("nginx") or "/usr/sbin/nginx")
    server, port = launch("--root-path", "/chess").ready(), free_port()
    location = MANUAL.read_text().split("```nginx")[1].split("```")[0]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port};"
        f"{location.replace(':8000', f':{server.port}')} }} }}"
    )
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until((tmp_path / "nginx.pid").exists)
            yield f"http://127.0.0.1:{port}/chess/"
        finally:
            process.kill()

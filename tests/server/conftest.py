import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.servers import Postgres, Server


@pytest.fixture(scope="session")
def postgres(program):
    in_debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = program(shutil.which("initdb") or str(in_debian[-1] if in_debian else "initdb"))
    with closing(Postgres(Path(initdb).resolve().parent)) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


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

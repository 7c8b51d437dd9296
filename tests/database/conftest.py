import io

import pytest

from bitrook.database import Database
from bitrook.database.building import adding, position_index


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path / "db") as opened:
        yield opened


@pytest.fixture
def add(database):
    """`add(*texts)` stores games, none of which may be faulty."""
    return lambda *texts: database.add(io.StringIO("\n\n".join(texts)), on_fault=pytest.fail)


@pytest.fixture
def small_files(monkeypatch):
    """So that a few games make several parts, and several files of the index."""
    monkeypatch.setattr(adding, "PART_BYTES", 6000)
    monkeypatch.setattr(adding, "SMALL_PARTS_BYTES", 4000)
    monkeypatch.setattr(position_index, "MOST_POSITIONS", 2000)
    monkeypatch.setattr(position_index, "FEW_POSITIONS", 100)

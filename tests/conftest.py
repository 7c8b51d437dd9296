import importlib
import os
import shutil
import signal

import pytest
from hypothesis import settings

from bitrook import openings
from tests.support.paths import DATA, FIXTURES
from tests.support.platforms import IS_WINDOWS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# No test sees the opening names of whoever runs it, or makes a sound.
os.environ.update(BITROOK_OPENINGS=os.path.join(os.devnull, "none"), SDL_AUDIODRIVER="dummy")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long form of the rule checks")


@pytest.fixture(autouse=True, scope="session")
def usual_encoding():
    """On Windows the tests need PYTHONUTF8=1. What they start must manage without, as for users."""
    os.environ.pop("PYTHONUTF8", None)


@pytest.fixture
def scale(request):
    """`scale(quick, full)` picks the size of a check."""
    return lambda quick, full: full if request.config.getoption("--full") else quick


@pytest.fixture
def shared_data():
    if not DATA.is_dir():
        pytest.skip("the public test data is not here: set BITROOK_DATA to its folder")
    return DATA


@pytest.fixture
def syzygy_folder(shared_data):
    """Every ending of three and four men."""
    return shared_data / "syzygy"


@pytest.fixture
def opening_names(monkeypatch, tmp_path):
    """A few, installed for this test alone."""
    monkeypatch.setenv("BITROOK_OPENINGS", str(tmp_path / "installed-names.tsv"))
    openings.install(FIXTURES / "opening_names")


@pytest.fixture(scope="session")
def program():
    """Find a system program. Without it a test is skipped, but in CI it fails."""

    def find(name):
        name += ".exe" if IS_WINDOWS else ""  # under Wine, Linux's programs are in sight
        found = shutil.which(name) or shutil.which(name, path="/usr/games")
        if found is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return found

    return find


@pytest.fixture
def library():
    """Import one of the large libraries that `make test` leaves out. CI must have them."""
    return importlib.import_module if os.environ.get("CI") else pytest.importorskip

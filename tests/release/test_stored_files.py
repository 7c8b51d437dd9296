"""Open what each release stored, and carry on from it.

The server's databases are in tests/server/test_operation.py, and the window's unfinished game in
tests/gui/test_files.py, beside the fixtures that they need.
"""

import enum
import io
import json
import pickle
import re
import shutil
import subprocess
import sys

import numpy as np
import pyarrow.parquet as pq
import pytest

import bitrook as chess
from bitrook.analysis import html_report
from bitrook.database import Database
from bitrook.engine import Engine, Limit
from tests.release.record import EXPORT, MATCH, network_scores
from tests.release.samples import GAME, NEVER_STORED, read, samples
from tests.support.command import bitrook
from tests.support.paths import FIXTURES, RELEASES
from tests.support.platforms import not_on_windows
from tools.public_interface import public_classes

FOLDERS = sorted(path.parent for path in RELEASES.glob("*/interface.txt"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def loaded_objects(folder):
    pickles = pickle.loads((folder / "objects.pickle").read_bytes())
    return {name: pickle.loads(content) for name, content in pickles.items()}


def contents(value):
    """All that a program can see of it, in a form that can be compared."""
    if isinstance(value, np.ndarray):
        return value.dtype, value.tolist()
    if type(value) is str:  # a stored error lists the variants of its own release
        return re.sub("bitrook plays [^(]*", "", value)
    if isinstance(value, io.StringIO):
        return value.getvalue()
    if isinstance(value, chess.Board):
        return type(value), value.root().fen(), value.move_stack, value.fen(), value.chess960
    if isinstance(value, chess.LegalMoveGenerator | chess.PseudoLegalMoveGenerator):
        return type(value), list(value)
    if isinstance(value, chess.pgn.GameNode):
        return type(value), str(value), str(value.game()), contents(value.game().errors)
    if isinstance(value, chess.pgn.Mainline):
        return contents(list(value))
    if isinstance(value, list | tuple):
        return type(value), [contents(each) for each in value]
    if isinstance(value, dict | chess.pgn.Headers | chess.engine.UciOptionMap):
        return type(value), {key: contents(each) for key, each in value.items()}
    if isinstance(value, enum.Enum | type | str) or not getattr(value, "__dict__", None):
        is_plain = type(value).__eq__ is not object.__eq__ or isinstance(value, enum.Enum | type)
        return type(value), value if is_plain else getattr(value, "args", None)
    public = {name: each for name, each in vars(value).items() if name[0] != "_"}
    return type(value), contents(getattr(value, "args", None)), contents(public)


def test_every_public_class_has_a_sample():
    listed = (each if type(each) is list else [each] for each in samples().values())
    sampled = {type(sample) for group in listed for sample in group}
    missing = {name for cls, name in public_classes().items() if cls not in sampled}
    assert missing - {"bitrook.engine.InfoDict"} == NEVER_STORED  # a TypedDict has no objects


def test_pickles_give_what_would_be_made_today(stored):
    today = samples()
    for name, then in loaded_objects(stored).items():
        assert contents(then) == contents(today[name]), name


@not_on_windows("fork")
def test_a_pickle_opens_where_nothing_has_been_imported(stored):
    """Each in a forked process, so that no earlier one can have loaded a module that it names."""
    script = """if True:
        import os, pickle, sys
        for name, content in pickle.load(open(sys.argv[1], "rb")).items():
            if b"bitrook" in content and b"bitrook.data" not in content and not os.fork():
                pickle.loads(content)
                os._exit(0)
            elif b"bitrook.data" not in content:
                assert os.wait()[1] == 0, name
    """
    subprocess.run([sys.executable, "-c", script, stored / "objects.pickle"], check=True)


def test_unpickled_objects_go_on_working(stored):
    objects = loaded_objects(stored)
    board = objects["board"]
    assert board.san(board.find_move(chess.E5, chess.D6)) == "exd6"
    assert [board.pop().uci() for _ in range(4)][-1] == "e2e4" and board == chess.Board()
    node = objects["node"].add_variation(chess.Move.from_uci("g1f3"))
    assert "( { Better: } 1. e4 e5 2. Nf3 )" in str(node.game())
    assert objects["game"].next().clock() == 7198
    assert read(GAME).accept(objects["string exporter"]).count("Qh4#") == 2
    assert objects["unknown time control"].type == chess.pgn.TimeControlType.UNKNOWN
    assert "1. g4??" in html_report([(read("1. g4"), objects["review"])])


@pytest.mark.parametrize("table", ["games", "positions"])
def test_an_export_resumes_and_grows(stored, table):
    def export(folder):
        arguments = ["export", table, *EXPORT, "-o", folder, "--json"]
        return json.loads(bitrook(*arguments, status=1, cwd=stored).stdout)

    folder = stored / f"export-{table}"
    first_part = (folder / "part-000000.parquet").read_bytes()
    again = export(folder)
    assert again["parts_kept"] == again["parts"] > 1 and again["faulty"] == 1
    with (stored / "games.pgn").open("a", encoding="utf-8") as games:
        games.write(f"{GAME}\n\n" * 8)
    assert export(folder)["games"] == export("fresh")["games"] == 18
    assert pq.read_table(folder).equals(pq.read_table(stored / "fresh"))
    assert (folder / "part-000000.parquet").read_bytes() == first_part


@pytest.mark.parametrize(
    "path", sorted([FIXTURES / "database-1", *RELEASES.glob("*/database")]), ids=lambda p: p.name
)
def test_a_game_database_answers_and_grows(path, tmp_path):
    with Database(shutil.copytree(path, tmp_path / "database")) as database:
        assert [each.san for each in database.explore(moves="f3 e5").moves] == ["g4"]
        assert list(database.find(player="zoe", pattern="qh4").texts()) == [GAME]
        assert database.add(io.StringIO(f"{GAME}\n\n1. f3 e5 2. Kf2 *")).added == 1
        assert database.explore(moves="f3 e5").games == 2


def test_a_match_goes_on_from_its_journal(stored):
    games = stored / "match.pgn"
    before = games.read_text()
    games.unlink()
    options = ["--pgn", games, "--json", "--allow-changed-engines"]  # the engine is a later bitrook
    result = bitrook("match", *MATCH, "--games", 4, *options)
    assert json.loads(result.stdout)["games"] == 4
    assert games.read_text().startswith(before) and games.read_text().count("[Event ") == 4


def test_a_network_scores_as_it_did_and_plays(stored):
    network = stored / "network.nnue"
    assert network_scores(network) == json.loads((stored / "network.json").read_text())
    with Engine() as engine:
        engine.configure({"EvalFile": str(network)})
        mate_in_one = chess.Board("6k1/8/6K1/8/8/8/8/R7 w")
        assert engine.play(mate_in_one, Limit(depth=3)).move.uci() == "a1a8"

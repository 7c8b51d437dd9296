import functools
import http.server
import io
import shutil
import threading

import pytest

from bitrook import Board, openings, pgn
from bitrook.openings.choosing import openings_meant
from bitrook.variant import AtomicBoard
from tests.support.command import bitrook
from tests.support.paths import FIXTURES


def after(moves, board_class=Board):
    board = board_class()
    for san in moves.split():
        board.push_san(san)
    return board


@pytest.fixture
def folder(tmp_path, opening_names):
    return shutil.copytree(FIXTURES / "opening_names", tmp_path / "names")


def test_without_names_nothing_has_one():
    assert not openings.is_installed() and openings.name_of(after("e4")) is None


def test_a_name_goes_by_position(opening_names):
    board = after("c4 e6 Nc3 Bb4 d4 Nf6 a3")
    assert openings.opening_of(board) == ("E20", "Nimzo-Indian Defense")
    assert len(board.move_stack) == 7
    assert openings.name_of(Board(after("e4 c5").fen())) == "Sicilian Defense"
    assert openings.name_of(Board()) is openings.name_of(after("e4", AtomicBoard)) is None
    game = pgn.read_game(io.StringIO("1. e4 c5 (1... e6) 2. Nf3 e6"))
    assert openings.name_of(game) == "Sicilian Defense: French Variation"
    assert openings.name_of(game.next().variations[1]) == "French Defense"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_a_spreadsheet_saves_them(folder, encoding):
    text = (folder / "d.tsv").read_text("utf-8").replace("Grünfeld Defense", '"Grünfeld, Defense"')
    (folder / "d.tsv").write_text(text + "\t\t\n", encoding, newline="\r\n")
    assert openings.install(folder) == 8
    assert openings.name_of(after("d4 Nf6 c4 g6 Nc3 d5")) == "Grünfeld, Defense"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("eco\tname\tpgn\nC00\tFrench\t1. e4 e3\n", r"c\.tsv:2: .*e3"),
        ("eco\tname\tpgn\nC00\tFrench\n", r"c\.tsv:2: it needs"),
        ("<html>Not found</html>", r"c\.tsv:1: it must name the columns"),
    ],
)
def test_a_faulty_file_is_named_and_the_earlier_names_stay(folder, text, message):
    (folder / "c.tsv").write_text(text)
    with pytest.raises(ValueError, match=message):
        openings.install(folder)
    assert openings.name_of(after("e4 e6")) == "French Defense"


def test_the_command_installs_from_a_url(folder):
    (folder / "a.tsv").write_text("eco\tname\tpgn\nA00\tOf our own\t1. a3\n")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        assert "Installed 8 opening names" in bitrook("openings", "install", url).stdout
        refusal = bitrook("openings", "install", f"{url}/none/", status=1).stderr
        server.shutdown()
    assert f"cannot get {url}/none/a.tsv" in refusal
    assert openings.name_of(after("a3")) == "Of our own"


def test_a_family_takes_the_variations_that_are_called_after_it():
    names = "London System", "Indian Defense: London System", "Grob Opening: London Defense"
    names += "Ruy Lopez: Closed", "Four Knights Game: Spanish Variation"
    names += "Slav Defense", "Semi-Slav Defense"
    listed = [openings.Opening("A00", name) for name in names]
    assert openings_meant("london", listed) == set(listed[:2])
    assert openings_meant("Spanish Game", listed) == {listed[3]}
    assert openings_meant("Spanish Variation", listed) == {listed[4]}
    assert openings_meant("Slav", listed) == {listed[5]}

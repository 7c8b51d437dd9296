import io

import pygame
import pytest

from bitrook.database import Database
from tests.support.stored_games import game


@pytest.fixture
def database(tmp_path):
    games = [
        game("e4 c5 Nf3 d6 { Open }", "0-1", White="Tal, M", WhiteElo=2700, Date="1960.??.??"),
        game("e4 e5", "1-0"),
        game("Nf3 c5 e4 e6", "1/2-1/2"),
    ]
    Database(tmp_path / "club").add(io.StringIO("\n\n".join(games)))
    return tmp_path / "club"


def click(person, name):
    person.wait_for(lambda: name in person.buttons())
    person.press(name)


def test_a_click_plays_a_move_or_opens_a_game_at_that_position(sit, database, opening_names):
    person = sit()
    person.key("a")
    person.press("Explorer", "club")
    click(person, "Explore e4")
    click(person, "Explore c5")
    assert person.moves() == "e4 c5" and "B20 Sicilian Defense" in person.reads()
    click(person, "Explore Nf3")
    person.wait_for(lambda: "Game 2" in person.buttons())
    assert "club" in person.reads() and "0–1  1960 Tal 2700 – Bob" in person.reads()
    person.press("Game 0")
    assert person.moves() == "e4 c5 Nf3 d6" and len(person.session.board.move_stack) == 3
    person.key("x")
    assert "club" not in person.reads()


def test_a_dropped_database_says_what_it_lacks(sit, database):
    person = sit()
    person.send(pygame.DROPFILE, file=str(database))
    person.play("h2h4")
    person.wait_for(lambda: "No game has reached this position." in person.reads())
    assert "bitrook openings install" in person.reads()
    for path in (database / "positions").rglob("*.parquet"):
        path.write_bytes(b"")
    person.play("h7h5")
    person.wait_for(lambda: "is damaged" in person.reads())

import gzip
import re

import pytest

from bitrook import pgn
from bitrook.match.game import Game
from bitrook.match.openings import choose_openings
from bitrook.match.seat import Seat
from bitrook.match.settings import Player, Settings
from bitrook.play.time_control import TimeControl
from tests.support.command import bitrook

BOOK = """1. e4 e5 (1... c5) 2. Nf3 {a comment} Nc6 *

1. Nf3 Nc6 2. e4 e5 *

[Variant "Chess960"]
[FEN "1r2k3/pp6/8/8/8/8/6PP/3K2R1 w Gb - 0 1"]

1. O-O *

"""


def lines_of(openings):
    return sorted(" ".join(map(str, board.move_stack)) for board in openings)


def test_main_lines_are_read_once_for_each_position(tmp_path):
    path = tmp_path / "book.PGN.gz"
    path.write_bytes(gzip.compress(BOOK.encode()))
    assert lines_of(choose_openings(path, False, 1)) == ["d1g1", "e2e4 e7e5 g1f3 b8c6"]
    assert lines_of(choose_openings(path, False, 1, 2)) == ["d1g1", "e2e4 e7e5", "g1f3 b8c6"]


def test_chess960_respells_a_standard_lines_castling(tmp_path):
    path = tmp_path / "book.pgn"
    path.write_text('[FEN "4k3/p7/8/8/8/8/8/4K2R w K - 0 1"]\n\n1. O-O *')
    assert lines_of(choose_openings(path, True, 1)) == ["e1h1"]


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("1. e4 Ke7 *", "1... Ke7: "),
        ("1. f3 e5 2. g4 Qh4# 0-1", "already over"),
        ("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *", "already drawn"),
        ("1. e4 -- *", "null move"),
        ('[Variant "Atomic"]\n\n1. e4 *', "tomic"),
        ('[FEN "8/8/8/8/8/8/P7/K7 w - - 0 1"]\n\n*', "king is missing"),
    ],
)
def test_a_faulty_game_is_placed_and_left_out(tmp_path, game, cause):
    path, faults = tmp_path / "book.pgn", []
    path.write_text(BOOK + game)
    assert len(choose_openings(path, False, 1, on_fault=faults.append)) == 2
    assert len(faults) == 1 and re.search(f"book.pgn, line 10: .*{cause}", faults[0])


def test_book_moves_do_not_count_towards_the_time_control(tmp_path):
    path = tmp_path / "book.pgn"
    path.write_text("1. e4 e5 2. Nf3 *")
    player, openings = Player("bitrook"), choose_openings(path, False, 1)
    settings = Settings(player, player, openings, TimeControl(60, 0, 40))
    assert Game(settings, 0, (Seat(player), Seat(player))).limit().remaining_moves == 40


def test_games_begin_with_the_books_moves(tmp_path, program):
    book, games = tmp_path / "book.pgn", tmp_path / "games.pgn"
    book.write_text(BOOK)
    match = ["match", "bitrook", program("stockfish"), "--depth", 1, "--games", 4]
    options = ["--openings", book, "--pgn", games]
    assert "losses on time: 0" in bitrook(*match, *options).stdout
    played = games.read_text()
    assert played.count("1. e4 e5 2. Nf3 Nc6 {book}") == played.count("1. O-O {book}") == 2
    assert not any(game.errors for game in pgn.games(games))
    book.write_text(BOOK.partition("\n\n")[2])  # the same positions by other moves
    assert "another openings" in bitrook(*match, *options, status=1).stderr

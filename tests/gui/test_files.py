import gzip
import random
import shutil
from pathlib import Path

import pygame
import pytest

from bitrook import BLACK, WHITE, pgn
from bitrook.gui.model.autosave import Autosave
from bitrook.gui.model.contest import Terms
from bitrook.play.time_control import TimeControl
from tests.support.paths import RELEASES

GAMES = """[White "Ann"]
[Black "Bo"]

1. e4 {a remark} e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 *

[White "Cy"]
[Black "Åsa"]

1. f3 e5 2. g4 Qh4# 0-1
"""


def saved_games(person):
    return list(person.app.autosave.folder.glob("unfinished-*.pgn"))


def test_choosing_among_the_games_of_a_file(sit, tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "games.pgn.gz").write_bytes(gzip.compress(GAMES.encode("utf-16")))
    person = sit()
    person.press("Open", "club", "games.pgn.gz")
    person.wait_for(lambda: "2. Cy – Åsa" in person.buttons())
    person.press("1. Ann – Bo")
    assert "a remark 1 … e5 1... c5 2. Nf3 ( 2. c3 ) 2... d6" in person.reads()
    person.press("2. c3")
    assert [move.uci() for move in person.session.board.move_stack] == ["e2e4", "c7c5", "c2c3"]
    person.press("Games")
    person.type("åsa")
    person.key("return")
    assert person.moves() == "f3 e5 g4 Qh4#"


@pytest.mark.parametrize(
    ("content", "message", "moves"),
    [
        (b"1. e4 e5 2. Ke3 *", "bad.pgn, line 1, 2. Ke3: The king on e1 cannot", "e4 e5"),
        (b"", "bad.pgn has no games", ""),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file", ""),
        (b'[Variant "Atomic"]\n\n1. e4 *', "Atomic", ""),
        (b'[FEN "8/8"]\n\n1. e4 *', "bad.pgn, line", ""),
        (gzip.compress(GAMES.encode())[:30], "bad.pgn", ""),
        (None, "bad.pgn: No such file", ""),
    ],
    ids=["illegal", "empty", "picture", "variant", "set-up", "cut short", "missing"],
)
def test_a_faulty_file_gives_a_message(sit, tmp_path, content, message, moves):
    if content is not None:
        (tmp_path / "bad.pgn").write_bytes(content)
    person = sit()
    person.drop(tmp_path / "bad.pgn")
    assert message in person.app.dialog.text and message[:8] in person.reads()
    person.press("OK")
    assert person.moves() == moves and person.app.dialog is None


def test_any_name_or_comment_is_shown_as_text(sit):
    person = sit()
    person.paste(f'[White "<b>A</b> \u200b😀"]\n[Black "{"W" * 9000}"]\n\n1. e4 {{<i>x\x1b}} -- *')
    assert "<b>A</b>" in person.reads() and "<i>x" in person.reads()
    person.key("end")
    person.wait_for(lambda: person.session.lines)


def test_copy_and_paste(sit):
    person = sit()
    person.play("e2e4")
    person.key("ctrl+c")
    assert pygame.scrap.get_text() == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
    person.key("ctrl+shift+c")
    text = pygame.scrap.get_text()
    person.paste(" 1k6/8/8/8/8/8/8/RK5R w HA - 0 1\n")
    assert person.session.is_analysing and person.session.board.chess960
    person.paste(text)
    assert person.moves() == "e4"
    person.paste("rnbqkbnr/pppppppp/9/8/8/8/PPPPPPPP/RNBQKBNR w")
    assert "9" in person.app.dialog.text
    person.key("escape")
    person.paste("8/8/8/8/8/8/8/K7 w")
    assert "a king is missing" in person.reads()
    person.press("New game", "bitrook", "On the board", "Start")
    assert "cannot play this position" in person.app.dialog.text
    person.press("OK", "Play")
    assert person.moves() == "e4"


def test_saving_never_drops_a_files_other_games_unasked(sit):
    Path("club.pgn").write_bytes(GAMES.encode("cp1252"))
    person = sit()
    person.play("d2d4")
    for name in "new", "club", "nowhere/new":
        person.key("ctrl+s")
        person.type(name)
        person.key("return")
        if name == "club":
            person.press("Add to it")
    assert "No such file" in person.app.dialog.text
    assert [game.end().san() for game in pgn.games("new.pgn")] == ["d4"]
    assert [game.headers["Black"] for game in pgn.games("club.pgn")] == ["Bo", "Åsa", "Black"]
    assert Path("club.pgn").read_bytes().startswith(GAMES.encode("cp1252"))


def test_unsaved_analysis_is_asked_about(sit):
    person = sit()
    person.paste("1. e4 e5")
    person.play("d2d4")
    person.send(pygame.QUIT)
    person.press("Cancel")
    assert person.app.is_running
    person.send(pygame.QUIT)
    person.press("Save", "Save")
    assert "1. e4 ( 1. d4 ) 1... e5" in Path("White-v-Black.pgn").read_text()
    assert not person.app.is_running


def test_the_quit_key_works_inside_a_dialog(sit):
    person = sit()
    person.key("ctrl+n")
    person.key("ctrl+q")
    assert not person.app.is_running


def test_a_finished_game_stays_as_it_was_played(sit):
    person = sit()
    person.paste("1. f3 e5 2. g4 1-0")
    person.key("end")
    assert "1–0" in person.reads()
    person.key("u")
    person.press("Cancel")
    person.play("d8h4")
    assert "2. g4 ( 2. g4 Qh4# ) 1-0" in person.session.record.pgn()


def test_review_game(sit):
    person = sit()
    person.play("e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7")
    person.press("Review game")
    person.wait_for(lambda: person.session.study.review)
    for _ in range(3):
        person.press("Black's blunders")
        if person.session.record.node.san() == "Nf6":
            break
    assert "Nf6??" in person.reads() and "Better was" in person.reads()
    assert person.color_at("f6", 0.92, -0.08)[:3] == (0xDF, 0x53, 0x53)
    person.press("Save report", "Save")
    assert "3... Nf6??" in Path("White-v-Black.html").read_text()
    assert "%eval" not in person.session.contest.record.pgn()


def test_an_unfinished_game_is_offered_again_with_its_terms(sit):
    person = sit(engine=WHITE, pace=TimeControl(600, 2), white_below=False)
    person.wait_for(person.moves)
    person.play("g8f6")
    person.session.search.stop()
    person.wait_for(lambda: len(person.moves().split()) == 3)
    moves, terms = person.moves(), person.session.contest.terms
    person.session.contest.set_clock({BLACK: 321})
    person = sit()
    person.app.files.offer_unfinished_game()
    person.app.step()
    person.press("Resume")
    assert (person.moves(), person.session.contest.terms) == (moves, terms)
    assert 200 < person.session.contest.time_left(BLACK) <= 321
    assert not person.app.white_at_bottom and "Resume" not in person.session.record.pgn()
    person.press("Resign", "Resign")
    person.wait_for(lambda: not saved_games(person))


@pytest.mark.parametrize(
    "tag", ["", "[]", '{"pace": [1], "clocks": []}', '{"pace": [60, 0], "clocks": [NaN, 1]}']
)
def test_a_damaged_saved_game_is_set_aside(sit, tag):
    person = sit()
    path = person.app.autosave.folder / "unfinished-0.pgn"
    path.write_text(f'[BitrookResume "{tag}"]\n\n1. e4 *')
    person.app.files.offer_unfinished_game()
    assert "cannot be resumed" in person.reads()
    assert path.with_suffix(".damaged").exists() and not saved_games(person)


def test_an_open_windows_game_is_not_offered_to_another(sit):
    person = sit()
    person.play("e2e4")
    person.wait_for(lambda: saved_games(person))
    other = Autosave(person.app.autosave.folder)
    assert other.newest() is None
    sit()
    assert other.newest() is not None


def test_a_new_game_asks_before_it_drops_the_one_in_progress(sit):
    person = sit()
    person.play("e2e4 e7e5 g1f3")
    person.press("New game", "Start", "Play on")
    assert person.moves() == "e4 e5 Nf3"
    person.press("New game", "Start", "Leave it")
    assert not person.moves()


def test_a_game_that_cannot_be_saved_says_so_and_goes_on(sit):
    person = sit()
    person.app.autosave.folder.rmdir()
    person.play("e2e4")
    person.wait_for(lambda: "not being saved" in person.reads())
    person.play("e7e5")
    assert person.moves() == "e4 e5"


def test_random_use_breaks_nothing(sit, scale):
    person, chance = sit(engine=BLACK, pace=TimeControl(60, 0)), random.Random(1)
    keys = [*"uhaebg", "left", "right", "home", "end", "space", "escape", "return"]
    keys += ["ctrl+r", "ctrl+v", "ctrl+c"]
    for _ in range(scale(200, 20_000)):
        moves = list(person.session.board.legal_moves)
        kind = chance.random()
        if kind < 0.3 and (names := sorted(set(person.buttons()) - {"..", "Open"})):
            person.press(chance.choice(names))
        elif kind < 0.5:
            person.key(chance.choice(keys))
        elif kind < 0.6:
            ends = [(chance.randrange(800), chance.randrange(60, 600)) for _ in range(2)]
            person.drag_between(*ends, button=chance.choice((1, 3)))
        elif moves and not person.app.dialog:
            person.sees_white_below = person.app.white_at_bottom
            person.play(chance.choice(moves).uci()[:4])
        contest = person.session.contest
        assert contest.board == contest.record.game.end().board() and contest.board.is_valid()


@pytest.mark.parametrize(
    "saved", sorted(RELEASES.glob("*/unfinished.pgn")), ids=lambda path: path.parent.name
)
def test_a_game_that_a_release_left_unfinished_goes_on(sit, saved):
    person = sit()
    shutil.copy(saved, person.app.autosave.folder / "unfinished-0.pgn")
    person.app.files.offer_unfinished_game()
    person.app.step()
    person.press("Resume")
    contest = person.session.contest
    assert (
        contest.terms == Terms(BLACK, 3, TimeControl(600, 2)) and len(contest.board.move_stack) == 4
    )
    assert 500 < contest.time_left(WHITE) < 603
    person.play(next(iter(contest.board.legal_moves)).uci())
    person.wait_for(lambda: len(person.moves().split()) == 6)


def test_analysis_and_review_use_the_tables(sit, syzygy_folder):
    person = sit(engine_options={"SyzygyPath": str(syzygy_folder)})
    person.paste('[FEN "8/8/4k3/3r4/8/2Q5/8/K7 w - - 0 1"]\n\n1. Ka2 *')
    session = person.app.session
    person.wait_for(lambda: session.lines)
    assert abs(session.lines[0]["score"].white().score()) == 20_000
    person.key("ctrl+r")
    person.wait_for(lambda: session.study.review)
    assert session.study.review.evaluations[0].score.white().score() == 20_000

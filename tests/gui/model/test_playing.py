import pygame
import pytest

from bitrook import BLACK, WHITE, Board
from bitrook.engine import Limit
from bitrook.gui.model import session
from bitrook.gui.views.clock_face import clock_face
from bitrook.play.time_control import TimeControl

SHUFFLE = "g1f3 g8f6 f3g1 f6g8 "


def test_a_whole_game_with_every_special_move(sit, white_below):
    person = sit(white_below=white_below)
    person.play("e2e4 g8f6 e4e5 d7d5 e5d6 c8g4 d6c7 b8c6 g1f3 d8d6 f1c4")
    assert person.moves() == "e4 Nf6 e5 d5 exd6 Bg4 dxc7 Nc6 Nf3 Qd6 Bc4"
    person.play("a7a6 e1h1 e7e6 c7c8")
    assert len(person.session.board.move_stack) == 14  # the picker is open
    person.click("c7")  # its second piece is the knight
    person.play("g4f3 c8a7 f6g4 a7b5 e8c8 b5c3 d6h2")
    assert person.moves().endswith("a6 O-O e6 c8=N Bxf3 Na7 Ng4 Nb5 O-O-O N5c3 Qxh2#")
    assert "0–1 Black wins by checkmate" in person.reads()
    person.play("g1h2")
    assert "The game is over" in person.reads()


@pytest.mark.parametrize(("square", "san"), [("b1", "Q"), ("b3", "R"), ("b4", "B")])
def test_black_promotes(sit, white_below, square, san):
    person = sit("7k/8/8/8/8/7P/1p5K/8 b", white_below=white_below)
    person.drag("b2", "b1")
    person.click("e5")
    assert person.moves() == "" and not person.app.hand.promoting
    person.drag("b2", "b1")
    person.click(square)
    assert person.moves() == f"b1={san}"


def test_threefold_repetition_is_claimed_and_fivefold_is_not(sit, white_below):
    person = sit(white_below=white_below)
    person.play(SHUFFLE)
    assert "Claim draw" not in person.buttons()
    person.play(SHUFFLE)
    assert "A draw by threefold repetition can be claimed." in person.reads()
    person.press("Claim draw")
    assert "½–½ Draw by threefold repetition" in person.reads()
    person.press("Undo")
    person.play(SHUFFLE * 2)
    assert "Draw by fivefold repetition" in person.reads()
    assert "threefold" not in person.session.record.pgn()


@pytest.mark.parametrize(
    ("fen", "move", "button", "ending"),
    [
        ("7k/8/8/6Q1/8/8/8/K7 w", "g5g6", [], "½–½ Draw by stalemate"),
        ("7k/8/8/8/8/8/r7/KB6 w", "a1a2", [], "Draw by insufficient material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 149 99", "b1b2", [], "Draw by the 75-move rule"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 99", "b1b2", ["Claim draw"], "Draw by the 50-move rule"),
        (None, "e2e4", ["Resign", "Resign"], "1–0 White wins by resignation"),
        ("4k3/8/8/8/8/8/8/3QK3 b", "e8e7", ["Resign"], "It is a draw, since Black cannot mate."),
        ("4k3/8/8/8/8/8/8/3QK3 b", "e8e7", ["Resign", "Resign"], "½–½ Draw: White resigned"),
        (None, "e2e4", ["Draw"], "cannot be agreed before both sides have moved"),
        (None, "e2e4 e7e5", ["Draw", "Accept"], "Draw by agreement"),
    ],
)
def test_endings(sit, fen, move, button, ending):
    person = sit(fen)
    person.play(move)
    person.press(*button)
    assert ending in person.reads()


@pytest.mark.parametrize(
    ("fen", "ending"),
    [
        ("r3k3/8/8/8/8/8/8/R3K3 w", "0–1 Black wins on time"),
        ("4k3/8/8/8/8/8/8/R3K3 w", "½–½ Draw: White ran out of time, but Black cannot mate"),
    ],
)
def test_flag_fall(sit, white_below, fen, ending):
    person = sit(fen, pace=TimeControl(0.2, 0), white_below=white_below)
    person.play("e1e2 e8e7")
    person.wait_for(lambda: person.session.contest.ending)
    assert ending in person.reads() and "0:00.0" in person.reads()
    person.play("e2e3")
    assert person.moves() == "Ke2 Ke7"
    assert '[Termination "time forfeit"]' in person.session.record.pgn()


def test_the_clock_adds_the_increment_stops_for_analysis_and_is_rewound_by_undo(sit):
    person = sit(pace=TimeControl(600, 100))
    contest = person.session.contest
    person.play("e2e4 e7e5 g1f3")
    assert 600 < contest.time_left(WHITE) <= 700 and contest.clock.running == BLACK
    person.press("Analysis")
    assert contest.clock.running is None
    person.press("Play", "Undo")
    assert contest.time_left(WHITE) <= 600 and contest.clock.running == WHITE
    assert [clock_face(each) for each in (3725, 59.9, 9.96)] == ["1:02:05", "0:59", "0:09.9"]


def test_the_engine_plays_either_colour_to_mate(sit, white_below):
    if white_below:
        fen, move, mate = "r7/8/8/8/8/6k1/1P6/7K w", "b2b3", "b3 Ra1#"
    else:
        fen, move, mate = "7k/1p6/6K1/8/8/8/8/R7 b", "b7b6", "b6 Ra8#"
    person = sit(fen, engine=not white_below, white_below=white_below)
    person.play(move)
    person.wait_for(lambda: person.session.contest.ending)
    assert person.moves() == mate
    person.key("ctrl+z")
    assert person.moves() == "" and "Your move." in person.reads()


def test_undo_while_the_engine_thinks(sit, white_below, monkeypatch):
    person = sit(engine=not white_below, white_below=white_below)
    person.wait_for(lambda: not person.session.contest.is_engines_turn)
    before = person.moves()
    with monkeypatch.context() as slow:
        slow.setattr(session, "MOVE_LIMIT", Limit(time=3600))
        person.play("a2a3" if white_below else "a7a6")
        search = person.session.search
        assert "bitrook is thinking…" in person.reads()
        person.press("Undo")
        person.wait_for(lambda: search.poll() or search.is_done)
    person.app.step()
    assert search.best and person.moves() == before
    person.play("h2h3" if white_below else "h7h6")
    person.wait_for(lambda: not person.session.contest.is_engines_turn)
    *earlier, own, _ = person.moves().split()
    assert earlier == before.split() and own in ("h3", "h6")


@pytest.mark.parametrize(("premove", "count"), [("g1f3", 3), ("a1a5", 2)])
def test_a_premove_is_made_if_it_is_legal_after_the_reply(sit, monkeypatch, premove, count):
    monkeypatch.setattr(session, "MOVE_LIMIT", Limit(time=3600))
    person = sit(engine=BLACK)
    person.play("h2h3 " + premove)
    assert person.moves() == "h3"
    person.session.search.stop()
    person.wait_for(lambda: person.moves() != "h3")
    assert len(person.moves().split()) == count


def test_the_engine_declines_a_draw_unless_it_is_losing(sit):
    for fen, answer in [
        ("7k/8/8/8/8/8/8/KRR5 w", "Draw by agreement"),
        ("5rrk/6pp/8/8/8/8/P7/KR6 w", "bitrook declines the draw."),
    ]:
        person = sit(fen, engine=BLACK)
        person.press("Draw")
        assert "cannot be agreed before both sides have moved" in person.reads()
        person.play("b1b2")
        person.wait_for(lambda: not person.session.contest.is_engines_turn)  # noqa: B023
        person.press("Draw")
        assert answer in person.reads()


@pytest.mark.parametrize(("move", "san"), [("b1a1", "O-O-O"), ("b1g1", "O-O"), ("b1c1", "Kc1")])
def test_chess960_castling(sit, white_below, move, san):
    person = sit(Board("1k6/8/8/8/8/8/8/RK5R w HA", chess960=True), white_below=white_below)
    person.play(move)
    assert person.moves() == san


def test_the_new_game_dialog(sit):
    person = sit()
    person.key("ctrl+n")
    person.press("bitrook", "Black", "Chess960", "5+3")
    slider = person.buttons()["Level"]
    person.drag_between(slider.center, (slider.left - 50, slider.centery))
    person.press("Start")
    person.wait_for(lambda: person.moves())
    tags = person.session.record.game.headers
    assert (tags["White"], tags["Variant"]) == ("bitrook level 0", "Chess960")
    assert tags["TimeControl"] == "300+3" and not person.app.white_at_bottom


def test_stepping_through_the_moves_changes_nothing(sit):
    person = sit()
    person.play("e2e4 d7d5 e4d5 d8d5")
    person.press("exd5")
    assert person.session.board.peek().uci() == "e4d5" and "+1" in person.reads()
    person.play("g8f6")
    assert "Go to the last move" in person.reads()
    for key, plies in ("left", 2), ("home", 0), ("right", 1), ("end", 4):
        person.key(key)
        assert len(person.session.board.move_stack) == plies
    person.send(pygame.MOUSEWHEEL, y=1)
    assert len(person.session.board.move_stack) == 3 and person.moves() == "e4 d5 exd5 Qxd5"

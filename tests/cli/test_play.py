from tests.support.command import bitrook


def play(*arguments, typed):
    return bitrook("play", "--time", 0.05, *arguments, stdin="\n".join(typed) + "\n").stdout


def test_two_people_play_to_mate():
    screen = play("--opponent", "human", typed=["f3", "e5", "Ke2", "e4", "undo", "g4", "Qh4"])
    assert "its own side's pawn is there" in screen
    assert "Black wins by checkmate: 0-1" in screen
    assert screen.endswith("1. f3 e5 2. g4 Qh4#\n")


def test_the_engine_mates_and_undo_takes_back_both_moves():
    screen = play("--level", 20, "--moves", "f3 e5", typed=["g4", "undo", "quit"])
    assert "bitrook plays 2... Qh4#" in screen
    assert screen.endswith("1. f3 e5\n")


def test_playing_black_with_a_hint_and_a_new_level():
    fen = "r7/8/8/8/8/6k1/P7/7K w"
    screen = play("--color", "black", "--fen", fen, typed=["level 99", "level 3", "hint", "resign"])
    assert "bitrook plays 1. " in screen and "\n   h g f e d c b a\n" in screen
    assert "from 0 to 20" in screen and "now plays at level 3" in screen and "Try " in screen
    assert "Black resigns: 1-0" in screen


def test_resigning_against_a_bare_king_is_a_draw():
    screen = play("--fen", "4k3/8/8/8/8/8/8/3QK3 w", typed=["resign"])
    assert "White resigns, but Black cannot mate: 1/2-1/2" in screen


def test_a_draw_is_agreed_only_after_both_sides_have_moved():
    screen = play("--opponent", "human", typed=["draw", "e4", "draw", "e5", "draw", "y"])
    assert screen.count("cannot be agreed before both sides have moved") == 2
    assert "Draw by agreement: 1/2-1/2" in screen and screen.endswith("1. e4 e5\n")


def test_a_position_that_the_engine_cannot_play():
    assert "a king is missing" in bitrook("play", "--fen", "8/8/8/8/8/8/8/K7", status=1).stderr

from tests.support.command import bitrook


def test_two_people_play_to_mate():
    screen = bitrook("play", stdin="f3\ne5\nKe2\ne4\nundo\ng4\nQh4\n").stdout
    assert "cannot capture its own side's pawn on e2" in screen
    assert "Black wins by checkmate: 0-1" in screen
    assert screen.endswith("1. f3 e5 2. g4 Qh4#\n")

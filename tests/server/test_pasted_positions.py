"""What a player is told of a FEN before a game is made from it."""

import pytest

from tests.support.servers import refusal

USUAL = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R"
SHUFFLED = "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1"


@pytest.mark.parametrize(
    ("fen", "chess960", "words"),
    [
        (f"{SHUFFLED} w KQkq - 0 1", False, "castling needs Chess960"),
        (f"{SHUFFLED} w KQkq - 0 1", True, None),
        (f"{SHUFFLED} w GAga - 0 1", False, None),
        (SHUFFLED, False, "stops before its castling rights"),
        (f"{USUAL} b", False, "stops before its castling rights"),
        (f"{USUAL} w - - 0 1", False, None),
        (f"{USUAL} w KQkq", False, None),
        ("4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1", False, "Some castling rights would be lost"),
        ("4k3/8/8/8/8/8/8/3QK3", False, None),
    ],
)
def test_lost_castling_is_warned_of_and_still_accepted(server, fen, chess960, words):
    start = server.http.post("/api/start-position", json={"fen": fen, "chess960": chess960}).json()
    assert words in start["warning"] if words else start["warning"] is None
    assert server.create(fen=fen, chess960=chess960).state()["fen"] == start["fen"]


@pytest.mark.parametrize(
    ("fen", "ending"),
    [
        ("e4", "be read as a FEN: it must begin with 8 ranks, separated by '/'."),
        (f"{USUAL} x", "the side to move must be 'w' or 'b', not 'x'."),
        ("7k/5Q2/6K1/8/8/8/8/8 b", "a position that is already decided: Draw by stalemate."),
    ],
)
def test_a_faulty_fen_gets_a_sentence(server, fen, ending):
    response = server.http.post("/api/start-position", json={"fen": fen})
    assert refusal(response) == (422, "BAD_FEN")
    assert response.json()["message"].endswith(ending)

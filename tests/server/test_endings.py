"""Resignation, draws, flags and rematches."""

import pytest

from bitrook.play.time_control import TimeControl
from bitrook.server import pairing, referee
from bitrook.server.game import Seat
from tests.support.servers import refusal

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def ending(state):
    return state["outcome"]["termination"], state["outcome"]["result"]


def test_resigning(server):
    table = server.pair(clock="600")
    resigned = table.post("black", "resign").json()
    assert ending(resigned) == ("RESIGNATION", "1-0") and resigned["clocks"]["running"] is None
    assert table.post("black", "resign").json() == resigned == table.state()
    assert refusal(table.post("white", "resign")) == (409, "GAME_OVER")
    assert table.pgn().endswith("{White wins by resignation.} 1-0\n\n")


def test_resigning_against_a_side_that_cannot_mate_is_a_draw(server):
    table = server.pair(fen="4k3/8/8/8/8/8/8/3QK3 w")
    resigned = table.post("white", "resign").json()
    assert ending(resigned) == ("RESIGNATION", "1/2-1/2") and not resigned["outcome"]["winner"]
    assert table.post("white", "resign").json() == resigned == table.state()
    assert table.pgn().endswith("White resigned, but Black cannot mate.} 1/2-1/2\n\n")
    assert ending(server.pair(fen=resigned["fen"]).post("black", "resign").json())[1] == "1-0"


def test_cancelling_closes_the_invitation(server):
    table = server.create()
    assert ending(table.post("white", "resign").json()) == ("CANCELLED", "*")
    assert refusal(table.join()) == (409, "GAME_OVER")
    assert refusal(table.post("white", "rematch")) == (409, "NOT_FINISHED")


def test_a_draw_offer_stands_until_it_is_answered_or_the_opponent_moves(server):
    table = server.pair()
    assert table.post("white", "draw").json()["draw_offer"] == "white"
    assert refusal(table.post("white", "draw", action="accept")) == (409, "NO_DRAW_OFFER")
    assert table.play("e4")["draw_offer"] == "white"
    assert table.play("e5")["draw_offer"] is None
    assert refusal(table.post("black", "draw", action="accept")) == (409, "NO_DRAW_OFFER")
    table.post("black", "draw", action="offer")
    assert table.post("white", "draw", action="decline").json()["draw_offer"] is None
    table.post("black", "draw", action="offer")
    assert ending(table.post("white", "draw", action="accept").json()) == ("AGREEMENT", "1/2-1/2")


def test_two_offers_are_an_agreement_once_both_sides_have_moved(server):
    table = server.pair()
    for move in ("e4", "e5"):
        assert not table.post("white", "draw").json()["may_agree_draw"]
        for action in ("offer", "accept"):
            assert refusal(table.post("black", "draw", action=action)) == (
                409,
                "TOO_EARLY_FOR_DRAW",
            )
        table.play(move)
    assert table.post("white", "draw").json()["may_agree_draw"]
    assert ending(table.post("black", "draw").json()) == ("AGREEMENT", "1/2-1/2")


def test_a_repetition_is_claimed_and_the_fifth_needs_no_claim(server):
    table = server.pair()
    assert table.play(SHUFFLE)["may_claim_draw"] == []
    assert refusal(table.post("white", "draw", action="claim")) == (409, "NO_DRAW_TO_CLAIM")
    assert table.play("Nf3 Nf6 Ng1")["may_claim_draw"] == ["black"]
    assert refusal(table.post("white", "draw", action="claim")) == (409, "NO_DRAW_TO_CLAIM")
    assert table.play("Ng8")["may_claim_draw"] == ["white", "black"]
    claimed = table.post("black", "draw", action="claim").json()
    assert ending(claimed) == ("THREEFOLD_REPETITION", "1/2-1/2")
    assert ending(server.pair().play(SHUFFLE * 4)) == ("FIVEFOLD_REPETITION", "1/2-1/2")


def test_a_claim_on_a_move_plays_that_move(server):
    table = server.pair()
    table.play(f"{SHUFFLE} Nf3 Nf6 Ng1")
    claimed = table.post("black", "draw", action="claim").json()
    assert (claimed["san"][-1], ending(claimed)) == ("Ng8", ("THREEFOLD_REPETITION", "1/2-1/2"))
    claimed = server.pair(fen="7k/8/6K1/8/8/8/P7/1R6 w - - 99 80").post(
        "white", "draw", action="claim"
    )
    assert claimed.json()["fen"].endswith(" 100 80") and ending(claimed.json())[0] == "FIFTY_MOVES"


def test_fifty_moves_are_claimed(server):
    table = server.pair(fen="4k3/8/8/8/8/8/8/R3K3 w - - 100 90")
    assert ending(table.post("black", "draw", action="claim").json()) == ("FIFTY_MOVES", "1/2-1/2")


@pytest.mark.parametrize(
    ("fen", "result"),
    [
        (None, "0-1"),
        ("4k3/8/8/8/8/8/8/Q3K3 w", "1/2-1/2"),  # a bare king
        ("4kn2/8/8/8/8/8/8/Q3K3 w", "1/2-1/2"),  # a queen never hems its king in for a knight
        ("4kn2/8/8/8/8/8/P7/4K3 w", "0-1"),  # but a pawn can
    ],
)
def test_a_flag_falls_with_no_request(server, fen, result):
    table = server.create(clock={"initial": 0.2}, fen=fen)
    with table.watch() as until:
        table.join()
        flagged = until(lambda state: state["outcome"])
    assert ending(flagged) == ("TIMEOUT", result)
    assert (flagged["clocks"]["white"], flagged["clocks"]["black"]) == (0, 0.2)
    assert refusal(table.move("white", "Kd1", 0)) == (409, "GAME_OVER")
    assert '[Termination "time forfeit"]' in table.pgn()


def test_clock_arithmetic_to_the_millisecond():
    opened = pairing.open_game(pairing.Challenge(True, time_control=TimeControl(60_000, 2000)))
    game = referee.join(opened.game, opened.invite, Seat(token_hash="0"), 1000)
    game = referee.move(game, True, "e4", 0, 6000)
    game = referee.move(game, False, "e5", 1, 6500)
    assert (game.time_left(True, 7500), game.time_left(False, 7500)) == (56_000, 61_500)
    assert game.time_left(True, 6400) == 57_000
    assert referee.call_flag(game, 63_499) is game
    assert referee.call_flag(game, 63_500).ending.winner is False
    assert referee.resign(game, False, 7500).time_left(True, 99_000) == 56_000


def test_a_rematch_changes_sides_and_keeps_the_tokens_and_terms(server):
    table = server.create(name="Ada", clock="600+1", chess960=True)
    table.join(name="Bo")
    assert refusal(table.post("white", "rematch")) == (409, "NOT_FINISHED")
    first = table.post("white", "resign").json()
    for _ in range(2):
        offered = table.post("white", "rematch").json()
        assert (offered["rematch_offer"], offered["rematch"]) == ("white", None)
    next_id = table.post("black", "rematch").json()["rematch"]
    assert table.post("white", "rematch").json()["rematch"] == next_id

    rematch = table.seen_from(server, next_id)
    rematch.tokens = {"white": table.tokens["black"], "black": table.tokens["white"]}
    second = rematch.play("a3")
    assert (second["white"]["name"], second["black"]["name"]) == ("Bo", "Ada")
    assert (second["start_fen"], second["chess960"]) == (first["start_fen"], True)
    assert (second["clocks"]["increment"], second["clocks"]["running"]) == (1, "black")

"""Taking moves back by consent."""

import pytest

from tests.support.servers import refusal


def send(table, color, action, seen):
    view = {"ply": seen["ply"], "taken_back": seen["taken_back"]}
    return table.post(color, "takeback", action=action, **view)


def take_back(table, asker, answerer):
    asked = send(table, asker, "offer", table.state()).json()
    assert asked["takeback_offer"] == asker
    return send(table, answerer, "accept", asked).json()


def test_only_a_game_created_with_takebacks_has_them(server):
    table = server.pair()
    assert refusal(send(table, "white", "offer", table.play("e4"))) == (403, "NO_TAKEBACKS")
    table = server.pair(takebacks=True)
    assert refusal(send(table, "black", "offer", table.play("f3"))) == (409, "NOTHING_TO_TAKE_BACK")
    assert refusal(send(table, "white", "offer", table.play("e5 g4 Qh4"))) == (409, "GAME_OVER")


@pytest.mark.parametrize(
    ("asker", "answerer", "left"), [("white", "black", "e4 e5"), ("black", "white", "e4")]
)
def test_the_askers_last_move_goes_with_any_reply(server, asker, answerer, left):
    table = server.pair(takebacks=True, clock="600")
    then = table.play(left)
    table.play("e4 e5 Nf3".removeprefix(left))
    now = take_back(table, asker, answerer)
    for field in ("fen", "san", "moves", "legal_moves", "turn"):
        assert now[field] == then[field]
    assert (now["taken_back"], now["takeback_offer"], now["clocks"]["running"]) == (1, None, asker)
    table.play("Nc3" if asker == "white" else "Nc6")
    assert table.pgn().count("%clk") == then["ply"] + 1


def test_late_resends_neither_play_a_move_again_nor_take_back_another(server):
    table = server.pair(takebacks=True)
    seen = table.play("e4 e5 Qh5")
    taken = take_back(table, "white", "black")
    for more in ({}, {"taken_back": 0}, {"taken_back": 2}):
        assert refusal(table.move("white", "Qh5", 2, **more)) == (409, "TAKEN_BACK")
    assert table.move("white", "e4", 0).json() == taken
    state = table.play("Nf3")
    for color, action in (("white", "offer"), ("black", "accept")):
        assert send(table, color, action, seen).json() == state


def test_a_request_stands_until_it_is_answered_withdrawn_or_overtaken(server):
    table = server.pair(takebacks=True)
    seen = table.play("e4 e5")
    for color, action in (("black", "decline"), ("white", "withdraw")):
        asked = send(table, "white", "offer", seen).json()
        assert send(table, "white", "offer", seen).json() == asked
        assert refusal(send(table, "black", "offer", seen)) == (409, "TAKEBACK_PENDING")
        assert refusal(send(table, "white", "accept", seen)) == (409, "NO_TAKEBACK_OFFER")
        assert send(table, color, action, seen).json()["takeback_offer"] is None
        assert refusal(send(table, "black", "accept", seen)) == (409, "NO_TAKEBACK_OFFER")
    send(table, "white", "offer", seen)
    later = table.play("Nf3")
    assert later["takeback_offer"] is None
    assert refusal(send(table, "white", "offer", seen)) == (409, "STALE_PLY")
    send(table, "white", "offer", later)
    assert refusal(send(table, "black", "accept", seen)) == (409, "STALE_PLY")


def test_a_position_taken_back_is_no_repetition_and_a_claim_still_plays_its_move(server):
    table = server.pair(takebacks=True)
    assert table.play("Nf3 Nf6 Ng1 Ng8 " * 2)["may_claim_draw"] == ["white", "black"]
    assert take_back(table, "black", "white")["may_claim_draw"] == ["black"]
    claimed = table.post("black", "draw", action="claim").json()
    assert (claimed["ply"], claimed["outcome"]["termination"]) == (8, "THREEFOLD_REPETITION")


def test_the_engine_agrees_at_once_whether_or_not_it_has_replied(server):
    table = server.create(level=20, takebacks=True)
    with table.watch() as until:
        seen = table.play("e4")
        until(lambda state: state["ply"] == 2)
        assert send(table, "white", "offer", seen).json()["moves"] == []
        assert send(table, "white", "offer", table.play("d4")).json()["moves"] == []
        table.play("c4")
        replied = until(lambda state: (state["ply"], state["taken_back"]) == (2, 2))
    assert replied["san"][0] == "c4"

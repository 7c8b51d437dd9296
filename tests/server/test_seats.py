"""Keeping a seat: invitations, lost answers, rematch offers, and the list of a player's games."""

import secrets

from bitrook.server.web.answers import Summary
from tests.support.servers import refusal


def invitation(table, invite):
    return table.server.http.post(f"{table.path}/invitation", json={"invite": invite})


def summaries(server, ids):
    return server.http.get("/api/summaries", params={"ids": ",".join(ids)})


def finished(server, **terms):
    table = server.pair(**terms)
    table.post("white", "resign")
    return table


def test_a_join_with_its_own_token_can_be_sent_again(server):
    table, token = server.create(), secrets.token_urlsafe(24)
    seat = {"token": token, "color": "black"}
    assert table.join(token=token, name="Bo").json() == seat
    before = table.play("f3 e5 g4 Qh4")
    assert table.join(token=token, name="Cy").json() == seat and table.state() == before
    assert refusal(table.join(token=token, invite="other")) == (403, "WRONG_INVITE")
    assert refusal(table.join(token=token[::-1])) == refusal(table.join()) == (409, "SEAT_TAKEN")


def test_a_weak_token_or_the_creators_takes_no_seat(server):
    table = server.create()
    for token in ("short", "a b".ljust(32, "c"), "a" * 32 + "\n", "a" * 129):
        assert refusal(table.join(token=token)) == (422, "BAD_REQUEST")
    assert refusal(table.join(token=table.tokens["white"])) == (409, "OWN_INVITATION")
    assert table.state()["status"] == "waiting"


def test_an_invitation_is_checked_without_being_used(server):
    table, cancelled = server.create(color="black"), server.create()
    assert invitation(table, table.invite).json() == {"color": "white"}
    assert refusal(invitation(table, table.invite[:-3])) == (403, "WRONG_INVITE")
    assert table.join().status_code == 200
    assert refusal(invitation(table, table.invite)) == (409, "SEAT_TAKEN")
    cancelled.post("white", "cancel")
    assert refusal(invitation(cancelled, cancelled.invite)) == (409, "GAME_OVER")


def test_only_a_player_who_has_not_moved_aborts(server):
    table, begun = (server.pair(clock_starts="after_first_moves") for _ in range(2))
    assert table.state()["may_abort"] == ["white", "black"]
    assert table.play("e4")["may_abort"] == ["black"]
    assert refusal(table.post("white", "abort")) == (409, "ALREADY_STARTED")
    aborted = table.post("black", "abort").json()
    outcome = aborted["outcome"]
    assert (outcome["result"], outcome["message"]) == ("*", "Black aborted the game")
    assert table.post("black", "abort").json() == aborted and aborted["may_abort"] == []
    begun.play("e4 e5")
    for game in (begun, server.pair()):
        for color in ("white", "black"):
            assert refusal(game.post(color, "abort")) == (409, "ALREADY_STARTED")
        assert game.state()["status"] == "playing"


def test_cancelling_never_resigns(server):
    waiting, joined = server.create(), server.pair()
    cancelled = waiting.post("white", "cancel").json()
    assert cancelled["outcome"]["termination"] == "CANCELLED"
    assert waiting.post("white", "cancel").json() == cancelled
    assert refusal(joined.post("white", "cancel")) == (409, "ALREADY_STARTED")
    assert joined.state()["status"] == "playing"


def test_a_rematch_offer_is_declined_or_withdrawn(server):
    table = finished(server)

    def offer_after(color, action):
        return table.post(color, "rematch", action=action).json()["rematch_offer"]

    for color, action in (("black", "decline"), ("white", "withdraw")):
        assert offer_after("white", "offer") == "white"
        assert offer_after("white", "decline") == offer_after("black", "withdraw") == "white"
        assert refusal(table.post("white", "rematch", action="accept")) == (409, "NO_REMATCH_OFFER")
        assert offer_after(color, action) is offer_after(color, action) is None
        assert refusal(table.post("black", "rematch", action="accept")) == (409, "NO_REMATCH_OFFER")


def test_an_absent_offerer_finds_the_rematch_with_its_seat_and_no_time_lost(server):
    table = finished(server, clock="600", clock_starts="after_first_moves", takebacks=True)
    table.post("black", "rematch")
    accepted = table.post("white", "rematch", action="accept").json()
    assert table.post("white", "rematch", action="accept").json() == accepted
    assert refusal(table.post("black", "rematch", action="withdraw")) == (409, "REMATCH_STARTED")

    (listed,) = summaries(server, [table.id]).json()["games"]
    rematch = table.seen_from(server, listed["rematch"])
    seat = server.http.get(f"{rematch.path}/seat", headers=table.headers("black"))
    state = rematch.state()
    assert (seat.json()["color"], state["rematch_of"], state["takebacks"]) == (
        "white",
        table.id,
        True,
    )
    assert (state["clocks"]["white"], state["clocks"]["running"]) == (600, None)


def test_many_games_are_listed_in_one_request(server):
    tables = [finished(server, clock="300+2"), server.create(name="Ada"), server.pair()]
    tables[2].play("e4")
    unknown = ["a" * 12, "cut", "\0"]
    listed = summaries(server, [*unknown, *(table.id for table in tables), tables[0].id]).json()
    assert listed["missing"] == unknown
    states = [table.state() for table in tables]
    assert listed["games"] == [
        {name: each[name] for name in Summary.model_fields} for each in states
    ]
    assert summaries(server, ["cut"]).json() == {"games": [], "missing": ["cut"]}
    assert summaries(server, map(str, range(200))).status_code == 200
    for count in (0, 201):
        refused = summaries(server, map(str, range(count)))
        assert refusal(refused) == (422, "BAD_REQUEST") and "1 to 200" in refused.text

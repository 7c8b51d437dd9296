"""The engine's review of a finished game."""

from dataclasses import replace

import pytest

from bitrook.play.endings import AGREED_DRAW
from bitrook.server import pairing, reviews
from bitrook.server.findings import Findings
from bitrook.server.line import Line
from bitrook.server.refusals import FaultyInputError
from bitrook.server.words import Words
from tests.support.platforms import press_ctrl_c
from tests.support.servers import PATIENCE, forwarded, refusal, wait_until


def mated(server):
    table = server.pair()
    table.play("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7")
    return table


def ask(table, address="192.0.2.1"):
    return table.server.http.post(f"{table.path}/review", headers=forwarded(address))


def reviewed(table, address="192.0.2.1"):
    wait_until(lambda: ask(table, address).raise_for_status().status_code == 200)
    return ask(table, address).json()


def test_a_review_finds_the_blunder(server):
    table = mated(server)
    assert ask(table).status_code == 202
    review = reviewed(table)
    assert Findings.model_validate(review).model_dump() == review
    blunder = review["moves"][5]
    assert (blunder["name"], blunder["judgement"]) == ("3... Nf6??", "blunder")
    assert blunder["best"] != "g8f6" and blunder["best_line"] and 6 in review["turning_points"]
    assert [each["score"] for each in review["positions"][6:]] == ["#1", "#"]
    assert review["positions"][7]["white_chances"] == 100
    assert review["accuracy"]["white"] > review["accuracy"]["black"]


def test_what_cannot_be_reviewed(server):
    table = server.pair()
    assert refusal(ask(table)) == (409, "NOT_FINISHED")
    table.post("white", "resign")
    assert refusal(ask(table)) == (422, "NOT_REVIEWABLE")
    game = pairing.open_game(pairing.Challenge(True)).game
    endless = Line(game.line.start_fen, False, Words.of(["g1f3", "g8f6", "f3g1", "f6g8"] * 151))
    with pytest.raises(FaultyInputError, match="at most 600 plies, and this game has 604"):
        reviews.require_reviewable(replace(game, line=endless, ending=AGREED_DRAW))


def resigned(server):
    table = server.pair()
    table.move("white", "e4", 0)
    table.post("black", "resign")
    return table


def test_reviews_are_rationed_and_kept_and_wait_for_live_games(launch):
    server = launch("--engines", 1, "--engine-time", 60, "--review-limit", 3).ready()
    *allowed, refused = (resigned(server) for _ in range(4))
    findings = [reviewed(table) for table in allowed]
    assert findings[0]["accuracy"]["black"] is None
    assert refusal(ask(refused)) == (429, "TOO_MANY_REVIEWS") and "3 games" in ask(refused).text
    server.kill()
    server.options += ["--review-limit", 0]
    server.start()
    assert [ask(table).json() for table in allowed] == findings

    live = server.create(level=20, color="black")
    *tables, extra = (resigned(server) for _ in range(reviews.QUEUE_LENGTH + 1))
    for place, table in enumerate(tables):
        waiting = ask(table, f"192.0.2.{place // reviews.QUEUED_FOR_A_CLIENT}").json()
        assert (waiting["ahead"], waiting["total"]) == (place, 2)
        assert waiting["status"] == ("queued" if place else "running")
    assert refusal(ask(extra, "192.0.2.0")) == (429, "TOO_MANY_REVIEWS")
    assert refusal(ask(extra, "192.0.2.99")) == (503, "REVIEWS_FULL")
    assert (ask(tables[0]).json()["done"], live.state()["ply"]) == (0, 0)
    press_ctrl_c(server.process)
    assert server.process.wait(PATIENCE / 4) == 0

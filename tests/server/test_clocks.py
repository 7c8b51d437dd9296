"""Untimed first moves, and the pulse that keeps a client's clocks right."""

import time

import psutil

from bitrook.play.time_control import TimeControl
from bitrook.server import pairing, referee, takebacks
from bitrook.server.game import Seat
from bitrook.server.takebacks import View
from tests.support.servers import paused, refusal

WAITING = {"clock_starts": "after_first_moves"}
TEN_MINUTES = 600_000


def seated_at(now, **terms):
    control = TimeControl(60_000, 2000)
    opened = pairing.open_game(pairing.Challenge(True, time_control=control, **terms))
    assert opened.game.deadline is None
    return referee.join(opened.game, opened.invite, Seat(token_hash="0"), now)


def times_at(game, now):
    return game.time_left(True, now), game.time_left(False, now)


def test_each_side_has_ten_minutes_for_a_first_move_that_costs_and_earns_nothing():
    game = seated_at(1000, first_move_time=TEN_MINUTES)
    for ply, (move, side) in enumerate([("e4", "White"), ("e5", "Black")]):
        too_late = game.turn_began + TEN_MINUTES
        assert referee.call_flag(game, too_late - 1) is game
        cancelled = referee.call_flag(game, too_late)
        assert cancelled.ending.description == f"The game was cancelled: {side} made no first move"
        assert (cancelled.ending.result, times_at(cancelled, too_late)) == ("*", (60_000, 60_000))
        game = referee.move(game, side == "White", move, ply, too_late - 1)
    assert times_at(game, game.turn_began + 500) == (59_500, 60_000)
    assert referee.call_flag(game, game.turn_began + 60_000).ending.result == "0-1"


def test_a_takeback_gives_each_side_the_time_that_it_had_then():
    game = seated_at(0, first_move_time=TEN_MINUTES, allows_takebacks=True)
    for ply, move in enumerate(["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]):
        game = referee.move(game, ply % 2 == 0, move, ply, 5000 * (ply + 1))
    for ply, times in [(4, (56_000, 57_000)), (2, (59_000, 60_000)), (0, (59_000, 60_000))]:
        seen = View(len(game.moves), game.taken_back)
        asked = takebacks.act(game, True, "offer", seen, 40_000)
        game = takebacks.act(asked, False, "accept", seen, 40_000)
        assert (len(game.moves), times_at(game, 41_000)) == (ply, times)
    assert referee.call_flag(game, 100_000).ending.description == "Black wins on time"
    assert not game.may_abort(True) and not game.may_abort(False)
    replayed = referee.move(game, True, "d4", 0, 41_000, game.taken_back)
    assert (replayed.first_move_by, replayed.deadline) == (None, 101_000)


def test_the_state_shows_when_the_clocks_start(server):
    table = server.create(clock="300+2", fen="4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 40", **WAITING)
    assert (table.state()["first_move_within"], table.state()["first_move_time"]) == (None, 600)
    table.join()
    for move in ("e5", "e4"):
        state = table.state()
        assert state["clocks"]["running"] is None and 540 < state["first_move_within"] <= 600
        state = table.play(move)
    assert (state["clocks"]["running"], state["clocks"]["white"]) == ("black", 300)
    assert (state["first_move_within"], state["clock_starts"]) == (None, "after_first_moves")


def test_only_a_timed_game_that_has_begun_is_cancelled_and_pulses_follow_a_stall(launch):
    server = launch("--first-move-time", 0.2).ready()
    untimed, unjoined = server.pair(**WAITING), server.create(clock="60", **WAITING)
    running, table = server.pair(clock="600"), server.create(clock="60", **WAITING)
    with table.watch() as until:
        table.join()
        cancelled = until(lambda state: state["outcome"])
    assert cancelled == table.state() and cancelled["outcome"]["termination"] == "CANCELLED"
    assert "{The game was cancelled: White made no first move.} *" in table.pgn()
    assert refusal(table.move("white", "e4", 0)) == (409, "GAME_OVER")
    assert table.post("black", "rematch").json()["rematch_offer"] == "black"
    assert (untimed.state()["status"], unjoined.state()["status"]) == ("playing", "waiting")

    began, stall = time.monotonic(), 2.0
    with running.watch("?pulse=1") as until_pulsed, running.watch() as until_plain:
        before = until_pulsed()
        with paused([psutil.Process(server.process.pid)]):
            time.sleep(stall)
        pulse = until_pulsed()
        assert (pulse["pulse"], pulse["version"]) == (True, before["version"])
        charged = before["clocks"]["white"] - pulse["clocks"]["white"]
        assert -1.6 < charged < time.monotonic() - began - stall + 0.01
        running.play("e4")
        assert until_pulsed(lambda message: "pulse" not in message)["san"] == ["e4"]
        assert [until_plain()["ply"], until_plain()["ply"]] == [0, 1]

"""Kills, races, lost databases, and the clocks through all of them."""

import itertools
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil

from tests.support.servers import refusal, wait_until

PLAYERS = 8
DOWNTIME = 2.0


class Player:
    """Plays both sides at full speed, and notes each move that was acknowledged."""

    def __init__(self, server, seed):
        self.server = server
        self.rng = random.Random(seed)
        self.acknowledged = {}
        self.count = 0
        self.table = self.unanswered = None

    def play_until_the_server_dies(self):
        try:
            if self.unanswered:  # it may or may not have been stored
                self.send(*self.unanswered)
            state = self.table and self.table.state()
            while True:
                if not state or state["outcome"]:
                    self.table = self.server.pair(clock="3600")
                    state = self.table.state()
                state = self.send(
                    state["turn"], self.rng.choice(state["legal_moves"]), state["ply"]
                )
        except httpx.TransportError:
            return

    def send(self, color, move, ply):
        self.unanswered = (color, move, ply)
        state = self.table.move(color, move, ply).raise_for_status().json()
        self.unanswered = None
        assert state["moves"][ply:] == [move]
        self.acknowledged.setdefault(self.table, []).append(move)
        self.count += 1
        return state

    def check(self):
        for table, moves in self.acknowledged.items():
            stored = table.state()["moves"]
            assert stored[: len(moves)] == moves and len(stored) <= len(moves) + 1


def test_kills_under_load_lose_no_acknowledged_move(launch, database, scale):
    server = launch(database=database).ready()
    players = [Player(server, seed) for seed in range(PLAYERS)]
    rng = random.Random(0)

    def total():
        return sum(player.count for player in players)

    with ThreadPoolExecutor(PLAYERS) as threads:
        for _ in range(scale(2, 20)):
            enough = total() + rng.randrange(30, 150)
            playing = [threads.submit(player.play_until_the_server_dies) for player in players]
            try:
                wait_until(lambda: total() >= enough or any(each.done() for each in playing))  # noqa: B023
            finally:
                server.kill()
            for each in playing:
                each.result()
            assert total() >= enough
            server.start()
            for player in players:
                player.check()
    print(f"{total()} moves were acknowledged, and none was lost")


def race(*requests):
    barrier = threading.Barrier(len(requests))

    def run(request):
        barrier.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as threads:
        return list(threads.map(run, requests))


def race_moves(one, other, state):
    moves = state["legal_moves"][:2]
    answers = race(
        lambda: one.move(state["turn"], moves[0], state["ply"]),
        lambda: other.move(state["turn"], moves[1], state["ply"]),
    )
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, 409]
    stored = other.state()
    assert stored["moves"] == [*state["moves"], moves[statuses.index(200)]]
    return stored


def test_two_processes_share_games_and_of_two_racing_requests_one_wins(launch, database, scale):
    first, second = launch(database=database), launch(database=database)  # both migrate at once
    first.ready(), second.ready()
    for rival, _ in itertools.product((first, second), range(scale(5, 50))):
        table = first.create()
        other = table.seen_from(rival)
        assert sorted(each.status_code for each in race(table.join, other.join)) == [200, 409]
        state = table.state()
        for _ in range(3):
            state = race_moves(table, other, state)

    here = first.pair()
    there = here.seen_from(second)
    with here.watch() as until_here, there.watch() as until_there:
        for ply, move in enumerate(["f3", "e5", "g4", "Qh4"]):
            mover, until = (there, until_here) if ply % 2 else (here, until_there)
            played = mover.move(("white", "black")[ply % 2], move, ply).json()
            assert until(lambda state: state["ply"] > ply) == played  # noqa: B023


def charged_since(table, left_before):
    return left_before - table.state()["clocks"]["white"]


def test_downtime_is_charged_to_nobody(launch, database):
    server = launch(database=database).ready()
    table = server.pair(clock="600")
    wait_until(lambda: charged_since(table, 600) > 1)

    def pause():
        psutil.Process(server.process.pid).suspend()

    def resume():
        psutil.Process(server.process.pid).resume()

    for stop, go_on in ((server.kill, server.start), (pause, resume)):
        began = time.monotonic()
        left = table.state()["clocks"]["white"]
        stop()
        time.sleep(DOWNTIME)
        go_on()
        charged = charged_since(table, left)
        assert -1.6 < charged < time.monotonic() - began - DOWNTIME + 0.01
        wait_until(lambda: charged_since(table, left) > 0.3)  # noqa: B023


def test_the_server_outlives_its_database(launch, postgres):
    database = postgres.new_database()
    first, second = launch(database=database), launch(database=database)
    table = first.ready().pair(clock="600")
    table.play("e4 e5")
    with table.seen_from(second.ready()).watch() as until:
        began = time.monotonic()
        left = table.state()["clocks"]["white"]
        postgres.crash()
        try:
            assert refusal(table.move("white", "Nf3", 2)) == (503, "DATABASE_UNAVAILABLE")
            wait_until(lambda: first.http.get("/api/health").status_code == 503)
            time.sleep(DOWNTIME)
        finally:
            postgres.start()
        wait_until(lambda: first.http.get("/api/health").status_code == 200)
        assert charged_since(table, left) < time.monotonic() - began - DOWNTIME
        table.play("Nf3")
        assert until(lambda state: state["ply"] == 3)["san"] == ["e4", "e5", "Nf3"]
    assert "clocks are stopped until the database is back" in first.errors()

"""Load on `bitrook serve` over loopback: python -m benchmarks.server [--database URL]."""

import argparse
import asyncio
import gc
import itertools
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

import aiohttp
import uvloop

import bitrook
from bitrook.server.web.running import allow_open_files

from .harness import Report

GAMES = 500
SQLITE_MILLISECONDS, POSTGRES_MILLISECONDS = 50, 100
OPENING_PLIES = 20  # at most; played before the timing, so that the games are of mixed length
SATURATING_CLIENTS = 100
SATURATING_SECONDS = 1
SATURATING_ROUNDS = 12  # of moves and of health checks in turn, so that noise falls on both
LEAST_SHARE_OF_HEALTH = 0.35
EARLY_PLY, LATE_PLY = 10, 300
COMPARED_GAMES = 40
COMPARED_PLIES = 20  # half before the ply that is named, and half after it
MOST_LATE_COST = 1.5


class Table:
    """Random legal moves that never end the game, with a socket for each player."""

    def __init__(self, http: aiohttp.ClientSession, seed: int) -> None:
        self.http = http
        self.rng = random.Random(seed)
        self.board = bitrook.Board()
        self.sockets: list[aiohttp.ClientWebSocketResponse[Any]] = []

    async def post(self, path: str, body: dict[str, object], token: str = "") -> bytes:
        headers = {"Authorization": f"Bearer {token}"}
        async with self.http.post(path, json=body, headers=headers) as response:
            return await response.read()

    async def begin(self) -> None:
        created = json.loads(await self.post("/api/games", {"clock": "3600+2"}))
        self.path = f"/api/games/{created['id']}"
        joined = json.loads(await self.post(f"{self.path}/join", {"invite": created["invite"]}))
        self.tokens = {True: created["token"], False: joined["token"]}
        self.board.reset()
        for socket in self.sockets:
            await socket.close()
        self.sockets = [await self.http.ws_connect(f"{self.path}/live") for _ in self.tokens]
        for socket in self.sockets:
            await socket.receive_str()

    def choose(self) -> bitrook.Move | None:
        moves = list(self.board.legal_moves)
        self.rng.shuffle(moves)
        for move in moves:
            self.board.push(move)
            if not self.board.is_game_over():
                return self.board.pop()
            self.board.pop()
        return None

    async def move(self) -> None:
        """Return once the move is acknowledged, and both players have been shown it."""
        while (move := self.choose()) is None:
            await self.begin()
        body = {"move": move.uci(), "ply": self.board.ply()}
        await self.post(f"{self.path}/moves", body, self.tokens[self.board.turn])
        self.board.push(move)
        for socket in self.sockets:
            if self.board.fen() not in await socket.receive_str(timeout=30):
                raise SystemExit("a socket showed the wrong position")

    async def warm_up(self) -> None:
        await self.begin()
        for _ in range(self.rng.randrange(OPENING_PLIES)):
            await self.move()

    async def reach(self, ply: int) -> None:
        await self.begin()
        while self.board.ply() < ply:
            await self.move()

    async def play_steadily(self, start: float, seconds: int) -> list[float]:
        """Each delay counts from when the move was due, so that a stall cannot hide any."""
        delays = []
        offset = self.rng.random()
        for second in range(seconds):
            due = start + offset + second
            await asyncio.sleep(due - time.perf_counter())
            await self.move()
            delays.append(1000 * (time.perf_counter() - due))
        return delays


async def saturate(requests: Sequence[Callable[[], Awaitable[None]]]) -> float:
    """The rate a second when each client asks again as soon as it is answered."""

    async def repeat(request: Callable[[], Awaitable[None]]) -> int:
        count = 0
        while time.perf_counter() < start + SATURATING_SECONDS:
            await request()
            count += 1
        return count

    start = time.perf_counter()
    return sum(await asyncio.gather(*map(repeat, requests))) / (time.perf_counter() - start)


async def one_by_one(tables: list[Table]) -> None:
    for table in tables:
        await table.move()


async def all_at_once(tables: list[Table]) -> None:
    await asyncio.gather(*(table.move() for table in tables))


async def compare_plies(tables: list[Table], report: Report) -> None:
    """Short games and long ones move in turn: alone, which shows the delay, and together."""
    groups = {EARLY_PLY: tables[:COMPARED_GAMES], LATE_PLY: tables[-COMPARED_GAMES:]}
    for ply, group in groups.items():
        await asyncio.gather(*(table.reach(ply - COMPARED_PLIES // 2) for table in group))
    ways = {"one at a time": one_by_one, f"{COMPARED_GAMES} at once": all_at_once}
    times: dict[tuple[str, int], list[float]] = {(way, ply): [] for way in ways for ply in groups}
    for _, way, ply in itertools.product(range(COMPARED_PLIES // len(ways)), ways, groups):
        start = time.perf_counter()
        await ways[way](groups[ply])
        times[way, ply].append(1000 * (time.perf_counter() - start) / COMPARED_GAMES)
    for way in ways:
        early, late = (statistics.median(times[way, ply]) for ply in groups)
        report.row(
            f"a move at ply {LATE_PLY}, {way}",
            f"{late:.2f} ms, or {late / early:.2f}x the {early:.2f} ms at ply {EARLY_PLY}",
            f"limit {MOST_LATE_COST}x",
            MOST_LATE_COST * early / late,
            1,
        )


async def measure(url: str, seconds: int, limit: int) -> None:
    """Any error ends the run."""
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(url, connector=connector, raise_for_status=True) as http:

        async def health() -> None:
            async with http.get("/api/health") as response:
                await response.read()

        tables = [Table(http, seed) for seed in range(GAMES)]
        await asyncio.gather(*(table.warm_up() for table in tables))
        gc.disable()  # the client's pauses are not the server's
        start = time.perf_counter() + 0.5
        played = await asyncio.gather(*(table.play_steadily(start, seconds) for table in tables))
        delays = [delay for game in played for delay in game]
        percentiles = statistics.quantiles(delays, n=100)
        report = Report()
        report.row(
            f"{GAMES} games, {len(delays):,} moves, no errors",
            f"median {percentiles[49]:.0f} ms, 99th percentile {percentiles[98]:.0f} ms",
            f"limit {limit} ms",
            limit / percentiles[98],
            1,
        )

        movers = [table.move for table in tables[:SATURATING_CLIENTS]]
        rounds = [
            (await saturate(movers), await saturate([health] * SATURATING_CLIENTS))
            for _ in range(SATURATING_ROUNDS)
        ]
        move_rate, health_rate = map(statistics.fmean, zip(*rounds, strict=True))
        moves, checks = f"{move_rate:,.0f} moves/s", f"health route {health_rate:,.0f}/s"
        report.row("saturation", moves, checks, move_rate / health_rate, LEAST_SHARE_OF_HEALTH)
        await compare_plies(tables, report)
    report.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="a scratch one; by default a temporary SQLite file")
    parser.add_argument("--seconds", type=int, default=30, help="of steady play")
    arguments = parser.parse_args()
    allow_open_files(8 * GAMES)
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "bitrook", "serve", "--port", "0"]
        command += ["--database", arguments.database or str(Path(folder) / "games.db")]
        # All the load comes from one address.
        command += ["--rate-limit", "1000000", "--max-client-sockets", str(4 * GAMES)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                url = server.stdout.readline().split()[1]
                is_postgres = (arguments.database or "").startswith("postgres")
                limit = POSTGRES_MILLISECONDS if is_postgres else SQLITE_MILLISECONDS
                uvloop.run(measure(url, arguments.seconds, limit))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

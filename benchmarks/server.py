"""Load on `bitrook serve` over loopback: python -m benchmarks.server [--database URL]."""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import aiohttp
import uvloop

import bitrook
from bitrook.server.web.running import allow_open_files

from .harness import Report

GAMES = 500
TARGET_MILLISECONDS = 100
OPENING_PLIES = 20  # at most; played before the timing, so that the games are of mixed length
SATURATING_CLIENTS = 100
SATURATING_SECONDS = 5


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


async def saturate(requests: list[Callable[[], Awaitable[None]]]) -> float:
    """The rate a second when each client asks again as soon as it is answered."""

    async def repeat(request: Callable[[], Awaitable[None]]) -> int:
        count = 0
        while time.perf_counter() < start + SATURATING_SECONDS:
            await request()
            count += 1
        return count

    start = time.perf_counter()
    return sum(await asyncio.gather(*map(repeat, requests))) / (time.perf_counter() - start)


async def measure(url: str, seconds: int) -> None:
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
        move_rate = await saturate([table.move for table in tables[:SATURATING_CLIENTS]])
        health_rate = await saturate([health] * SATURATING_CLIENTS)

    percentiles = statistics.quantiles(delays, n=100)
    report = Report()
    report.row(
        f"{GAMES} games, {len(delays):,} moves, no errors",
        f"median {percentiles[49]:.0f} ms, 99th percentile {percentiles[98]:.0f} ms",
        f"limit {TARGET_MILLISECONDS} ms",
        TARGET_MILLISECONDS / percentiles[98],
        1,
    )
    moves, checks = f"{move_rate:,.0f} moves/s", f"health route {health_rate:,.0f}/s"
    report.row("saturation", moves, checks, move_rate / health_rate, None)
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
                uvloop.run(measure(server.stdout.readline().split()[1], arguments.seconds))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

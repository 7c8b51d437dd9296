"""Games in SQLite or PostgreSQL. A call returns only once its change is committed."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sql

from ..game import Game
from .batches import Batches
from .connecting import describe, open_database
from .rows import COLUMNS, from_row, to_row
from .worker import Worker
from .writing import CHANNEL, GameWrite, OtherWrite, Write, commit

IDS_PER_QUERY = 500
Result = TypeVar("Result")
Read = Callable[[sql.Connection], Any]

FIND = sql.text(f"SELECT {', '.join(COLUMNS)} FROM games WHERE id = :id")
FIND_MANY = sql.text(f"SELECT {', '.join(COLUMNS)} FROM games WHERE id IN :ids").bindparams(
    sql.bindparam("ids", expanding=True)
)
FIND_REVIEW = sql.text("SELECT findings FROM reviews WHERE game_id = :id")
ADD_REVIEW = sql.text("INSERT INTO reviews VALUES (:id, :findings) ON CONFLICT DO NOTHING")
VERSIONS = sql.text("SELECT id, version FROM games WHERE id IN :ids").bindparams(
    sql.bindparam("ids", expanding=True)
)
OUT_OF_TIME = sql.text("SELECT id FROM games WHERE deadline <= :now")
AWAITING_ENGINE = sql.text("SELECT id FROM games WHERE engine_asked_at <= :before")
READ_UPTIME = sql.text("SELECT total FROM uptime")
# With no clock running there is nothing to count, so an idle server leaves the disk alone.
ADD_UPTIME = """
    UPDATE uptime SET
        total = total + CASE
            WHEN {now} - counted_at BETWEEN 0 AND :longest_gap THEN {now} - counted_at ELSE 0
        END,
        counted_at = {now}
    WHERE (SELECT min(deadline) FROM games WHERE deadline IS NOT NULL) IS NOT NULL
"""
# The database's own time, so that the servers' machines need not agree on it.
SQLITE_NOW = "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)"
POSTGRES_NOW = "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)"


class Chores(NamedTuple):
    out_of_time: Sequence[str]
    awaiting_engine: Sequence[str]
    has_unheard_changes: bool  # SQLite has no notifications, but can tell that someone else wrote


class Repository:
    """Reads have a connection of their own, so that they never queue behind a write that waits."""

    def __init__(self, url: str, seconds: float) -> None:
        """Connect and migrate, or raise a `ValueError` that says why not."""
        self._engine = open_database(url)
        self.location = describe(self._engine.url)
        self._seconds = seconds
        self._reads: Batches[Read] = Batches(
            Worker(self._engine, seconds, only_reads=True),
            lambda reads, db: [read(db) for read in reads],
        )
        self._writes: Batches[Write] = Batches(
            Worker(self._engine, seconds), lambda writes, db: commit(writes, db, self._sender)
        )
        self._is_sqlite = self._engine.dialect.name == "sqlite"
        self._own_name = secrets.token_hex(4)
        self._last_look: tuple[int | None, int] | None = None
        now = SQLITE_NOW if self._is_sqlite else POSTGRES_NOW
        self._add_uptime = sql.text(ADD_UPTIME.format(now=now))

    @property
    def _sender(self) -> str:
        """A write that was given up on may still be stored, and is then news here too."""
        return f"{self._own_name}-{self._writes.worker.failures}"

    async def _read(self, work: Callable[[sql.Connection], Result]) -> Result:
        return await self._reads.submit(work)

    async def _write(self, work: Callable[[sql.Connection], Result], locks: str = "") -> Result:
        return await self._writes.submit(OtherWrite(locks, work))

    async def find(self, game_id: str) -> Game | None:
        row = await self._read(lambda db: db.execute(FIND, {"id": game_id}).first())
        return from_row(row) if row else None

    async def find_many(self, game_ids: Sequence[str]) -> list[Game]:
        rows = await self._read(lambda db: db.execute(FIND_MANY, {"ids": game_ids}).all())
        return [from_row(row) for row in rows]

    async def store(self, game: Game, along_with: Game | None = None) -> bool:
        """Add a game, or put it over its previous version, and add another; or else neither."""
        write = GameWrite(to_row(game), to_row(along_with) if along_with else None)
        return await self._writes.submit(write)

    async def find_review(self, game_id: str) -> str | None:
        return await self._read(lambda db: db.scalar(FIND_REVIEW, {"id": game_id}))

    async def add_review(self, game_id: str, findings: str) -> None:
        """Of two processes' reviews, the first stays."""
        row = {"id": game_id, "findings": findings}
        await self._write(lambda db: db.execute(ADD_REVIEW, row).close(), game_id)

    async def versions(self, game_ids: Sequence[str]) -> dict[str, int]:
        def work(db: sql.Connection) -> dict[str, int]:
            return {
                row.id: row.version
                for start in range(0, len(game_ids), IDS_PER_QUERY)
                for row in db.execute(VERSIONS, {"ids": game_ids[start : start + IDS_PER_QUERY]})
            }

        return await self._read(work)

    async def read_uptime(self) -> int:
        return await self._read(lambda db: db.execute(READ_UPTIME).scalar_one())

    async def add_uptime(self, longest_gap: int) -> tuple[int, float]:
        """Count the time since anyone last did. Give the total, and `time.monotonic()` for it."""

        def work(db: sql.Connection) -> tuple[int, float]:
            if not self._is_sqlite:  # time in which no move could be stored must not count
                db.exec_driver_sql("LOCK games IN ROW EXCLUSIVE MODE")
            db.execute(self._add_uptime, {"longest_gap": longest_gap})
            counted_at = time.monotonic()
            return db.execute(READ_UPTIME).scalar_one(), counted_at

        return await self._write(work)

    async def chores(self, now: int, engine_patience: float) -> Chores:
        """On the writes' connection, since SQLite tells a connection only of others' changes."""

        def work(db: sql.Connection) -> Chores:
            before = int((time.time() - engine_patience) * 1000)
            seen = db.exec_driver_sql("PRAGMA data_version").scalar() if self._is_sqlite else None
            last_look, self._last_look = self._last_look, (seen, self._writes.worker.failures)
            return Chores(
                db.execute(OUT_OF_TIME, {"now": now}).scalars().all(),
                db.execute(AWAITING_ENGINE, {"before": before}).scalars().all(),
                self._last_look != last_look,
            )

        return await self._write(work)

    async def news(self) -> AsyncIterator[tuple[str, int] | None]:
        """The id and version of each game that another process stores; None for "perhaps any"."""
        if self._is_sqlite:
            return
        from .listening import listen

        async for payload in listen(self._engine, CHANNEL, self._seconds):
            sender, *words = (payload or "").split(" ")
            if sender == self._sender:
                continue
            if not sender or len(words) % 2 or not all(map(str.isdecimal, words[1::2])):
                yield None
                continue
            for game_id, version in zip(words[::2], words[1::2], strict=True):
                yield game_id, int(version)

    async def close(self) -> None:
        await asyncio.gather(self._reads.close(), self._writes.close())

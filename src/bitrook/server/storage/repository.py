"""Games in SQLite or PostgreSQL. A call returns only once its change is committed."""

import secrets
import time
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

import sqlalchemy as sql

from ..game import Game
from .connecting import describe, open_database
from .group_commit import GroupCommit
from .rows import CHANGING_COLUMNS, COLUMNS, from_row, to_row

CHANNEL = "bitrook_games"
IDS_PER_QUERY = 500

FIND = sql.text(f"SELECT {', '.join(COLUMNS)} FROM games WHERE id = :id")
FIND_MANY = sql.text(f"SELECT {', '.join(COLUMNS)} FROM games WHERE id IN :ids").bindparams(
    sql.bindparam("ids", expanding=True)
)
FIND_REVIEW = sql.text("SELECT findings FROM reviews WHERE game_id = :id")
ADD_REVIEW = sql.text("INSERT INTO reviews VALUES (:id, :findings) ON CONFLICT DO NOTHING")
ADD = sql.text(f"INSERT INTO games ({', '.join(COLUMNS)}) VALUES (:{', :'.join(COLUMNS)})")
REPLACE = (
    f"UPDATE games SET {', '.join(f'{name} = :{name}' for name in CHANGING_COLUMNS)} "
    "WHERE id = :id AND version = :version - 1"
)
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
    def __init__(self, url: str) -> None:
        """Connect and migrate, or raise a `ValueError` that says why not."""
        self._engine = open_database(url)
        self.location = describe(self._engine.url)
        self._commits = GroupCommit(self._engine)
        self._is_sqlite = self._engine.dialect.name == "sqlite"
        self._own_name = secrets.token_hex(4)
        self._data_version: int | None = None
        notify = "" if self._is_sqlite else f" RETURNING pg_notify('{CHANNEL}', :news)"
        self._replace = sql.text(REPLACE + notify)
        now = SQLITE_NOW if self._is_sqlite else POSTGRES_NOW
        self._add_uptime = sql.text(ADD_UPTIME.format(now=now))

    async def find(self, game_id: str) -> Game | None:
        row = await self._commits.run(lambda db: db.execute(FIND, {"id": game_id}).first(), game_id)
        return from_row(row) if row else None

    async def find_many(self, game_ids: Sequence[str]) -> list[Game]:
        rows = await self._commits.run(lambda db: db.execute(FIND_MANY, {"ids": game_ids}).all())
        return [from_row(row) for row in rows]

    async def find_review(self, game_id: str) -> str | None:
        return await self._commits.run(lambda db: db.scalar(FIND_REVIEW, {"id": game_id}))

    async def add_review(self, game_id: str, findings: str) -> None:
        """Of two processes' reviews, the first stays."""
        row = {"id": game_id, "findings": findings}
        await self._commits.run(lambda db: db.execute(ADD_REVIEW, row).close(), game_id)

    async def read_uptime(self) -> int:
        return await self._commits.run(lambda db: db.execute(READ_UPTIME).scalar_one())

    async def add(self, game: Game) -> None:
        row = to_row(game)
        await self._commits.run(lambda db: db.execute(ADD, row).close(), game.id)

    async def replace(self, game: Game, along_with: Game | None = None) -> bool:
        """Store a game over its previous version, and add another; or neither, if that is gone."""
        row = to_row(game) | {"news": f"{self._own_name} {game.id} {game.version}"}

        def work(db: sql.Connection) -> bool:
            with db.execute(self._replace, row) as result:
                is_stored = result.rowcount == 1
            if is_stored and along_with:
                db.execute(ADD, to_row(along_with))
            return is_stored

        return await self._commits.run(work, game.id)

    async def versions(self, game_ids: Sequence[str]) -> dict[str, int]:
        def work(db: sql.Connection) -> dict[str, int]:
            return {
                row.id: row.version
                for start in range(0, len(game_ids), IDS_PER_QUERY)
                for row in db.execute(VERSIONS, {"ids": game_ids[start : start + IDS_PER_QUERY]})
            }

        return await self._commits.run(work)

    async def add_uptime(self, longest_gap: int) -> tuple[int, float]:
        """Count the time since anyone last did. Give the total, and `time.monotonic()` for it."""

        def work(db: sql.Connection) -> tuple[int, float]:
            db.execute(self._add_uptime, {"longest_gap": longest_gap})
            counted_at = time.monotonic()
            return db.execute(READ_UPTIME).scalar_one(), counted_at

        return await self._commits.run(work)

    async def chores(self, now: int, engine_patience: float) -> Chores:
        def work(db: sql.Connection) -> Chores:
            before = int((time.time() - engine_patience) * 1000)
            last_seen = self._data_version
            if self._is_sqlite:
                self._data_version = db.exec_driver_sql("PRAGMA data_version").scalar_one()
            return Chores(
                db.execute(OUT_OF_TIME, {"now": now}).scalars().all(),
                db.execute(AWAITING_ENGINE, {"before": before}).scalars().all(),
                self._data_version != last_seen,
            )

        return await self._commits.run(work)

    async def news(self) -> AsyncIterator[tuple[str, int] | None]:
        """The id and version of each game that another process stores; None for "perhaps any"."""
        if self._is_sqlite:
            return
        from .listening import listen

        async for payload in listen(self._engine, CHANNEL):
            match (payload or "").split():
                case [sender, game_id, version] if version.isdecimal():
                    if sender != self._own_name:
                        yield game_id, int(version)
                case _:
                    yield None

    async def close(self) -> None:
        await self._commits.close()

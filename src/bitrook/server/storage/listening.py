"""Hear PostgreSQL's notifications, through any number of lost connections."""

import asyncio
from collections.abc import AsyncIterator

import psycopg
import sqlalchemy as sql

from .connecting import postgres_defaults

RETRY_SECONDS = 0.5


async def listen(engine: sql.Engine, channel: str) -> AsyncIterator[str | None]:
    """Yield each payload, and None on connecting, since any number may have been missed."""
    _, arguments = engine.dialect.create_connect_args(engine.url)
    arguments = {**postgres_defaults(engine.url), **arguments, "autocommit": True}
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**arguments) as connection:
                await connection.execute(f"LISTEN {channel}")
                yield None
                async for notification in connection.notifies():
                    yield notification.payload
        except psycopg.Error:
            await asyncio.sleep(RETRY_SECONDS)

"""Hear PostgreSQL's notifications, through any number of lost or silent connections."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import closing
from typing import Any

import psycopg
import sqlalchemy as sql

from ..._support.selector_loop import on_selector_loop
from .connecting import Cutoff, postgres_defaults

RETRY_SECONDS = 0.5


def listen(engine: sql.Engine, channel: str, seconds: float) -> AsyncIterator[str | None]:
    """Yield each payload, and None on connecting, since any number may have been missed."""
    heard = payloads(engine, channel, seconds)
    return on_selector_loop(heard) if sys.platform == "win32" else heard


async def payloads(engine: sql.Engine, channel: str, seconds: float) -> AsyncIterator[str | None]:
    _, arguments = engine.dialect.create_connect_args(engine.url)
    arguments = {**postgres_defaults(engine.url), **arguments, "autocommit": True}
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**arguments) as connection:
                with closing(Cutoff(connection.fileno())) as cutoff:
                    await subscribe(connection, channel, cutoff, seconds)
                    yield None
                    while True:
                        async for notification in connection.notifies(timeout=seconds):
                            yield notification.payload
                        await subscribe(connection, channel, cutoff, seconds)
        except psycopg.Error:
            await asyncio.sleep(RETRY_SECONDS)


async def subscribe(
    connection: psycopg.AsyncConnection[Any], channel: str, cutoff: Cutoff, seconds: float
) -> None:
    """Doing it again shows whether anyone is still there."""
    timer = asyncio.get_running_loop().call_later(seconds, cutoff.cut)
    try:
        await connection.execute(f"LISTEN {channel}")
    except psycopg.Error:
        if (task := asyncio.current_task()) and task.cancelling():  # the cut ended psycopg's wait
            raise asyncio.CancelledError from None
        raise
    finally:
        timer.cancel()

"""Work that goes on to its end, whether or not anyone still waits for it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")
_under_way: set[asyncio.Task[Any]] = set()  # the event loop holds its tasks only weakly


def detached(work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
    """Wait for it through `outcome_of`. A failure that nobody waits for is dropped."""
    task = asyncio.create_task(work)
    _under_way.add(task)
    task.add_done_callback(_forget)
    return task


async def outcome_of(task: asyncio.Task[Result]) -> Result:
    """`asyncio.shield` would do, but from Python 3.14 it logs a failure that nobody waits for."""
    await asyncio.wait([task])
    return task.result()


def _forget(task: asyncio.Task[Any]) -> None:
    _under_way.remove(task)
    if not task.cancelled():
        task.exception()

"""Use a library that watches sockets from Windows' event loop, which cannot watch them.

The whole program cannot move to a selector loop, since there that takes only 512 sockets.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")


async def on_selector_loop(source: AsyncIterator[Item]) -> AsyncGenerator[Item, None]:
    """Yield what `source` yields on a selector loop, in a thread of its own."""
    own_loop, selector_loop = asyncio.get_running_loop(), asyncio.SelectorEventLoop()
    arrivals: asyncio.Queue[tuple[Item] | None] = asyncio.Queue()
    ended: Future[None] = Future()

    async def relay() -> None:
        try:
            async for item in source:
                own_loop.call_soon_threadsafe(arrivals.put_nowait, (item,))
        finally:
            own_loop.call_soon_threadsafe(arrivals.put_nowait, None)

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: selector_loop) as runner:
            runner.run(asyncio.wait([relaying]))
        ended.set_result(None)

    relaying = selector_loop.create_task(relay())
    ended.set_running_or_notify_cancel()  # so that no waiter can cancel it
    Thread(target=run, name="selector loop", daemon=True).start()
    try:
        while arrival := await arrivals.get():
            yield arrival[0]
    finally:
        with suppress(RuntimeError):  # the source has ended, and its loop has closed
            selector_loop.call_soon_threadsafe(relaying.cancel)
        await asyncio.wrap_future(ended)
    relaying.result()

import asyncio
import socket
import threading
from contextlib import aclosing

import pytest

from bitrook._support.selector_loop import on_selector_loop


def test_items_and_then_the_error_come_from_a_loop_that_watches_sockets():
    async def source():
        one, other = socket.socketpair()
        with one, other:
            readable = asyncio.Event()
            asyncio.get_running_loop().add_reader(one, readable.set)
            other.send(b"x")
            await readable.wait()
            asyncio.get_running_loop().remove_reader(one)
            yield one.recv(1)
        yield None
        raise LookupError("the end")

    async def main():
        async for item in on_selector_loop(source()):
            items.append(item)

    items = []
    with pytest.raises(LookupError, match="the end"):
        asyncio.run(main())
    assert items == [b"x", None]


def test_a_listener_that_leaves_ends_the_source_and_its_thread():
    ended = []

    async def source():
        try:
            yield threading.current_thread()
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async def main():
        async with aclosing(on_selector_loop(source())) as items:
            return await anext(items)

    thread = asyncio.run(main())
    thread.join(60)
    assert ended and not thread.is_alive()

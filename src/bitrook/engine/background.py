"""Running a coroutine on an event loop in a thread of its own."""

import asyncio
import concurrent.futures
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from .._support.waiting import result_of
from .log import LOGGER
from .processes import REAPING_SECONDS

T = TypeVar("T")


def run_in_background(
    coroutine: Callable[[concurrent.futures.Future[T]], Coroutine[Any, Any, None]],
    *,
    name: str | None = None,
    debug: bool | None = None,
    daemon: bool = False,
) -> T:
    """Start the coroutine, and return the result that it puts in the future that it is given.

    It goes on running after that. It is cancelled if the wait for the result is interrupted.
    """
    answer: concurrent.futures.Future[T] = concurrent.futures.Future()
    abandoned: concurrent.futures.Future[None] = concurrent.futures.Future()

    async def run() -> None:
        loop = asyncio.get_running_loop()
        task = asyncio.current_task()
        assert task is not None

        def cancel(_: object) -> None:
            with suppress(RuntimeError):  # the loop has closed already
                loop.call_soon_threadsafe(task.cancel)

        abandoned.add_done_callback(cancel)
        await coroutine(answer)

    def serve() -> None:
        try:
            asyncio.run(run(), debug=debug)
        except asyncio.CancelledError:
            pass
        except Exception as error:
            if answer.done():
                LOGGER.exception("A background task failed")
            else:
                answer.set_exception(error)
        finally:
            answer.cancel()  # if there is still no result, none will come

    thread = threading.Thread(target=serve, name=name, daemon=daemon)
    try:
        thread.start()
        return result_of(answer)
    except (KeyboardInterrupt, SystemExit):
        abandoned.set_result(None)
        if thread.is_alive():
            thread.join(REAPING_SECONDS)
        raise

"""Waits that Ctrl-C can end. On Windows, it is seen only once a wait has timed out."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

POLL_SECONDS = 0.1

Result = TypeVar("Result")


def result_of(future: "Future[Result]") -> Result:
    while not future.done():
        with suppress(TimeoutError):
            future.exception(POLL_SECONDS)
    return future.result()


def next_in(queue: SimpleQueue[Result]) -> Result:
    while True:
        with suppress(Empty):
            return queue.get(timeout=POLL_SECONDS)

"""Work on a stream of jobs on several threads, in order and in constant memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from .waiting import result_of

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")


def map_in_order(
    work: Callable[[Job], Outcome],
    jobs: Iterable[Job],
    threads: int,
    stop_work: Callable[[], object] = lambda: None,
) -> Generator[Outcome, None, None]:
    """If making the jobs fails, the outcomes of those before come first.

    `stop_work` is called before waiting for the threads to end.
    """
    if threads == 1:
        yield from map(work, jobs)
        return
    waiting: deque[Future[Outcome]] = deque()
    remaining = iter(jobs)
    failure = None
    pool = ThreadPoolExecutor(threads)
    try:
        while True:
            try:
                waiting.append(pool.submit(work, next(remaining)))
            except StopIteration:
                break
            except Exception as error:
                failure = error
                break
            while waiting and (len(waiting) > 2 * threads or waiting[0].done()):
                yield result_of(waiting.popleft())
        while waiting:
            yield result_of(waiting.popleft())
    finally:
        stop_work()
        pool.shutdown(cancel_futures=True)
    if failure is not None:
        raise failure

"""Run all waiting database jobs in one transaction, since each commit must wait for the disk."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sql

from ..refusals import UnavailableError

STUCK_SECONDS = 15
Result = TypeVar("Result")


class Job(NamedTuple):
    row: str
    work: Callable[[sql.Connection], Any]
    answer: asyncio.Future[Any]


def unavailable(cause: BaseException) -> UnavailableError:
    error = UnavailableError("DATABASE_UNAVAILABLE", "The database does not answer. Try again.")
    error.__cause__ = cause
    return error


class GroupCommit:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._waiting: list[Job] = []
        self._running: asyncio.Task[None] | None = None
        self._began_at = 0.0

    async def run(self, work: Callable[[sql.Connection], Result], row: str = "") -> Result:
        """Return once `work` is committed. `row` names the one that it locks, if any."""
        if self._running is None:
            self._began_at = time.monotonic()
            self._running = asyncio.create_task(self._drain())
        elif time.monotonic() - self._began_at > STUCK_SECONDS:
            raise unavailable(TimeoutError(f"no answer for {STUCK_SECONDS} seconds"))
        job = Job(row, work, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        return await job.answer

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            # Processes that lock rows in the same order cannot deadlock.
            jobs, self._waiting = sorted(self._waiting, key=lambda job: job.row), []
            self._began_at = time.monotonic()
            try:
                results = await loop.run_in_executor(self._thread, self._commit, jobs)
            except sql.exc.DBAPIError as error:
                results = [unavailable(error.orig or error) for _ in jobs]
            except Exception as error:
                results = [error] * len(jobs)
            for job, result in zip(jobs, results, strict=True):
                if job.answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    job.answer.set_exception(result)
                else:
                    job.answer.set_result(result)
        self._running = None

    def _commit(self, jobs: list[Job]) -> list[Any]:
        with self._engine.begin() as connection:
            return [job.work(connection) for job in jobs]

    async def close(self) -> None:
        if self._running:
            await self._running
        self._thread.shutdown()
        self._engine.dispose()

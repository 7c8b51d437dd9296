"""Hand all waiting jobs to the database together, since each commit must wait for the disk."""

import asyncio
import functools
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import sqlalchemy as sql

from ..refusals import UnavailableError
from .worker import Worker, unavailable

Job = TypeVar("Job")


class Batches(Generic[Job]):
    def __init__(
        self, worker: Worker, carry_out: Callable[[list[Job], sql.Connection], list[Any]]
    ) -> None:
        self.worker = worker
        self._carry_out = carry_out
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._running: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Any]:
        if self._running is None:
            self._running = asyncio.create_task(self._drain())
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((job, answer))
        return answer

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            work = functools.partial(self._carry_out, [job for job, _ in batch])
            try:
                results = await self.worker.run(work)
            except Exception as error:
                if isinstance(error, UnavailableError):  # those behind would only wait as long
                    batch, self._waiting = batch + self._waiting, []
                for _, answer in batch:
                    if not answer.cancelled():
                        answer.set_exception(own_copy(error))
                continue
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)
        self._running = None

    async def close(self) -> None:
        if self._running:
            await self._running
        await self.worker.close()


def own_copy(error: Exception) -> Exception:
    """Or else one traceback would grow by every request that it passes through."""
    return unavailable(error.__cause__ or error) if isinstance(error, UnavailableError) else error

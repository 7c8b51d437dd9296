"""One connection, on a thread of its own, which nobody waits for longer than a set time."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sql

from ..refusals import UnavailableError
from .connecting import Cutoff, limit_waits

LOCK_SHARE = 0.8  # a wait for a lock ends first, and so is known to have changed nothing
WAITS = 5  # a pause of this process uses up only one of them, and so is not taken for silence
Result = TypeVar("Result")


def unavailable(cause: BaseException) -> UnavailableError:
    error = UnavailableError("DATABASE_UNAVAILABLE", "The database does not answer. Try again.")
    error.__cause__ = cause
    return error


class Worker:
    """Statements commit one by one, unless the work begins a transaction itself."""

    def __init__(self, engine: sql.Engine, seconds: float, *, only_reads: bool = False) -> None:
        self.failures = 0  # after each, a write may have been stored with nobody told
        self._engine = engine
        self._seconds = seconds
        self._only_reads = only_reads
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._connection: sql.Connection | None = None
        self._cutoff: Cutoff | None = None

    async def run(self, work: Callable[[sql.Connection], Result]) -> Result:
        may_retry = self._only_reads and self._connection is not None
        try:
            return await self._in_time(lambda: self._on_connection(work))
        except sql.exc.DBAPIError as error:
            self.failures += 1
            if may_retry and error.connection_invalidated:  # it was lost while it was idle
                return await self.run(work)
            raise unavailable(error.orig or error) from error.orig

    async def _in_time(self, call: Callable[[], Result]) -> Result:
        answer = asyncio.get_running_loop().run_in_executor(self._thread, call)
        for _ in range(WAITS):
            await asyncio.wait([answer], timeout=self._seconds / WAITS)
            if answer.done():
                return answer.result()
        answer.cancel()
        self.failures += 1
        if cutoff := self._cutoff:
            cutoff.cut()
        raise unavailable(TimeoutError(f"no answer for {self._seconds:g} seconds"))

    def _on_connection(self, work: Callable[[sql.Connection], Result]) -> Result:
        try:
            return work(self._connection or self._connect())
        except Exception:
            self._disconnect()  # which also rolls back
            raise

    def _connect(self) -> sql.Connection:
        self._connection = connection = self._engine.connect()
        if self._engine.dialect.name == "postgresql":
            self._cutoff = Cutoff(connection.connection.fileno())
        connection.execution_options(isolation_level="AUTOCOMMIT")
        limit_waits(connection, self._seconds * LOCK_SHARE)
        return connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.invalidate()  # with no farewell, which might never be answered
            connection.close()
        if self._cutoff:
            self._cutoff.close()

    async def close(self) -> None:
        if cutoff := self._cutoff:
            cutoff.cut()
        with contextlib.suppress(UnavailableError):
            await self._in_time(self._disconnect)
        self._thread.shutdown(wait=False, cancel_futures=True)

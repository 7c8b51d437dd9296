"""The time that chess clocks run on: it passes only while some server can take a move.

The database holds the count, and every server adds to it several times a second. A longer silence
is not added, whether it was a crash, a restart, a suspended machine or a lost database.
"""

import asyncio
import time

from .storage.repository import Repository
from .tasks import detached, outcome_of

BEAT_SECONDS = 0.2
LONGEST_GAP_SECONDS = 1.5


class Uptime:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._count = 0
        self._read_at: float | None = None
        self._beat: asyncio.Task[None] | None = None

    async def beat(self) -> None:
        """Callers at the same moment share one write."""
        if self._beat is None or self._beat.done():
            self._beat = detached(self._add_to_count())
        await outcome_of(self._beat)

    async def _add_to_count(self) -> None:
        # A new process cannot know that anyone was serving a moment ago.
        longest_gap = 0 if self._read_at is None else round(LONGEST_GAP_SECONDS * 1000)
        self._count, self._read_at = await self._repository.add_uptime(longest_gap)

    def _age(self) -> float:
        return float("inf") if self._read_at is None else time.monotonic() - self._read_at

    @property
    def is_counting(self) -> bool:
        return self._age() <= LONGEST_GAP_SECONDS

    def estimate(self) -> int:
        """Good enough to show, but not to charge."""
        age = self._age()
        return self._count + (round(age * 1000) if age <= LONGEST_GAP_SECONDS else 0)

    async def reading(self) -> int:
        """Like `now`, but it writes nothing, and so waits for no lock."""
        if not self.is_counting:
            count = await self._repository.read_uptime()
            if not self.is_counting:
                self._count = max(self._count, count)
        return self.estimate()

    async def now(self) -> int:
        if not self.is_counting:
            await self.beat()
        return self.estimate()

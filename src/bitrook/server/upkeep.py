"""What a server does with no request: flags, engine turns left over, and news from its peers."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator, Iterable

from .refusals import RefusedError, UnavailableError
from .service import GameService
from .settings import Settings
from .storage.repository import Repository
from .uptime import BEAT_SECONDS

ENGINE_PATIENCE_SECONDS = 2.0  # beyond its time to think, before another process takes the turn
log = logging.getLogger("bitrook.server")


class Upkeep:
    def __init__(self, service: GameService, repository: Repository, settings: Settings) -> None:
        self._service = service
        self._repository = repository
        self._engine_patience = settings.engine_seconds + ENGINE_PATIENCE_SECONDS
        self._is_out_of_touch = False
        self._stale: set[str] = set()
        self._has_news = asyncio.Event()

    async def keep_time(self) -> None:
        patience = 0.0  # at the start, every engine turn is left over
        is_database_away = False
        while True:
            try:
                await self._tick(patience)
                if is_database_away:
                    log.warning("the database is back")
                patience, is_database_away = self._engine_patience, False
            except UnavailableError as error:
                if not is_database_away:
                    log.warning(
                        "clocks are stopped until the database is back: %s", error.__cause__
                    )
                is_database_away = self._is_out_of_touch = True
            except Exception:
                log.exception("upkeep failed")
            await asyncio.sleep(BEAT_SECONDS)

    async def _tick(self, engine_patience: float) -> None:
        uptime = self._service.uptime
        await uptime.beat()
        chores = await self._repository.chores(uptime.estimate(), engine_patience)
        for game_id in chores.awaiting_engine:
            self._service.engine_turns.wake(game_id)
        self._note_stale(chores.out_of_time)
        if chores.has_unheard_changes or self._is_out_of_touch:
            self._is_out_of_touch = False
            audience = self._service.audience
            versions = await self._repository.versions(list(audience.channels))
            self._note_stale(each for each in versions if audience.is_behind(each, versions[each]))

    def _note_stale(self, game_ids: Iterable[str]) -> None:
        self._stale.update(game_ids)
        if self._stale:
            self._has_news.set()

    async def hear_peers(self) -> None:
        async for news in self._repository.news():
            if news is None:
                self._is_out_of_touch = True
            elif self._service.audience.is_behind(*news):
                self._note_stale([news[0]])

    async def refresh_stale(self) -> None:
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            stale, self._stale = self._stale, set()
            reads = map(self._service.settle, stale)
            for result in await asyncio.gather(*reads, return_exceptions=True):
                if isinstance(result, RefusedError):
                    self._is_out_of_touch = True
                elif isinstance(result, Exception):
                    log.error("a game could not be refreshed", exc_info=result)


@contextlib.asynccontextmanager
async def running_service(repository: Repository, settings: Settings) -> AsyncIterator[GameService]:
    service = GameService(repository, settings)
    upkeep = Upkeep(service, repository, settings)
    jobs = (upkeep.keep_time(), upkeep.hear_peers(), upkeep.refresh_stale(), service.reviews.work())
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield service
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await service.close()
        await repository.close()

"""Who follows which game in this process."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from .game import Game


class Channel:
    """Holds only the newest state, which includes the rest, so a slow follower costs no memory."""

    def __init__(self) -> None:
        self.game: Game | None = None
        self.followers = 0
        self._changed = asyncio.Event()

    @property
    def version(self) -> int:
        return self.game.version if self.game else 0

    def publish(self, game: Game) -> None:
        if game.version > self.version:
            self.game = game
            self._changed.set()
            self._changed.clear()

    async def newer_than(self, version: int) -> Game:
        while self.game is None or self.game.version <= version:
            await self._changed.wait()
        return self.game


class Audience:
    def __init__(self) -> None:
        self.channels: dict[str, Channel] = {}

    @contextmanager
    def following(self, game_id: str) -> Iterator[Channel]:
        channel = self.channels.setdefault(game_id, Channel())
        channel.followers += 1
        try:
            yield channel
        finally:
            channel.followers -= 1
            if not channel.followers:
                del self.channels[game_id]

    def publish(self, game: Game) -> None:
        if channel := self.channels.get(game.id):
            channel.publish(game)

    def is_behind(self, game_id: str, version: int) -> bool:
        return game_id in self.channels and self.channels[game_id].version < version

"""Carry out what players ask: referee it, store it, and only then tell anyone."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from . import pairing, referee, rematches, takebacks
from .audience import Audience
from .engine_pool import EnginePool
from .engine_turns import Change, EngineTurns
from .game import GAME_ID, Game, Seat, hash_secret, new_secret
from .pairing import Admission, Challenge
from .refusals import ForbiddenError, NotFoundError, RefusedError, TooManyError, UnavailableError
from .reviews import Reviews
from .settings import Settings
from .storage.repository import Repository
from .takebacks import View
from .tasks import detached, outcome_of
from .uptime import Uptime

REMEMBERED_GAMES = 10_000
FLAG_SECONDS = 0.5  # that a read waits for a fallen flag to be stored

Action = Callable[[Game, bool, int], Game]


class Caller(NamedTuple):
    game_id: str
    token: str
    client: str  # whose share of the engines any search comes out of


class GameService:
    def __init__(self, repository: Repository, settings: Settings) -> None:
        self.uptime = Uptime(repository)
        self.audience = Audience()
        self._repository = repository
        self._engines = EnginePool(settings.engines, settings.engine_seconds)
        self.engine_turns = EngineTurns(self._engines, self.uptime, self._change)
        self.reviews = Reviews(repository, self._engines.has_spare, settings)
        self._recent: OrderedDict[str, Game] = OrderedDict()
        self._hinting: set[str] = set()

    async def create(self, challenge: Challenge, client: str) -> Admission:
        admission = pairing.open_game(challenge)
        game = referee.start_clock(admission.game, await self.uptime.now())
        if not await self._repository.store(game):
            return await self.create(challenge, client)  # the id was taken
        self._announce_own(game, client)
        return replace(admission, game=game)

    async def join(
        self, game_id: str, invite: str, name: str | None, token: str | None
    ) -> Admission:
        token = token or new_secret()
        seat = Seat(name, hash_secret(token))
        game = await self._change(game_id, lambda game, now: referee.join(game, invite, seat, now))
        return Admission(game, referee.color_of(game, token), token)

    async def get(self, game_id: str) -> Game:
        """The game as stored, after any flag that is due has fallen. It needs no write lock."""
        now = await self.uptime.reading()
        game = await self._load(game_id)
        if referee.call_flag(game, now) is not game:
            with contextlib.suppress(TimeoutError, UnavailableError):
                async with asyncio.timeout(FLAG_SECONDS):
                    return await outcome_of(detached(self.settle(game_id)))
        return game

    async def settle(self, game_id: str) -> Game:
        """Drop the game's flag if that is due, and show the game to its audience."""
        return await self._change(game_id, lambda game, now: game)

    async def get_many(self, game_ids: Sequence[str]) -> dict[str, Game]:
        await self.uptime.reading()
        possible = list(filter(GAME_ID.fullmatch, game_ids))
        games = await self._repository.find_many(possible) if possible else []
        return {game.id: game for game in games}

    async def move(self, caller: Caller, text: str, seen: View) -> Game:
        return await self._act(
            caller,
            lambda game, color, now: referee.move(
                game, color, text, seen.ply, now, seen.taken_back
            ),
        )

    async def resign(self, caller: Caller) -> Game:
        return await self._act(caller, referee.resign)

    async def cancel(self, caller: Caller) -> Game:
        return await self._act(caller, lambda game, color, now: referee.cancel(game, now))

    async def abort(self, caller: Caller) -> Game:
        return await self._act(caller, referee.abort)

    async def draw(self, caller: Caller, action: str) -> Game:
        return await self._act(caller, referee.DRAW_ACTIONS[action])

    async def takeback(self, caller: Caller, action: str, seen: View) -> Game:
        return await self._act(
            caller, lambda game, color, now: takebacks.act(game, color, action, seen, now)
        )

    async def rematch(self, caller: Caller, action: str) -> Game:
        return await self._act(caller, lambda game, color, now: rematches.act(game, color, action))

    async def hint(self, caller: Caller) -> tuple[Game, str]:
        game = await self.get(caller.game_id)
        referee.require_turn(game, referee.color_of(game, caller.token))
        if game.engine_color is None:
            raise ForbiddenError("NO_HINTS", "The engine advises only its own opponents.")
        if game.id in self._hinting:
            raise TooManyError("HINT_PENDING", "The engine is still thinking about the last hint.")
        self._hinting.add(game.id)
        try:
            thought = await self._engines.think(game, self.uptime.estimate(), caller.client)
        finally:
            self._hinting.remove(game.id)
        return game, thought.move

    async def _act(self, caller: Caller, action: Action) -> Game:
        def change(game: Game, now: int) -> Game:
            return action(game, referee.color_of(game, caller.token), now)

        return await self._change(caller.game_id, change, caller.client)

    async def _change(self, game_id: str, change: Change, client: str = "") -> Game:
        """Try the change on the remembered copy first, which spares most moves a read.

        Another process may have made that copy stale. A write finds that out by its version, but
        a refusal or a change to nothing is believed only of a copy that has just been read.
        """
        now = await self.uptime.now()
        game, is_fresh = self._recent.get(game_id), False
        while True:
            if game is None:
                game, is_fresh = await self._load(game_id), True
            flagged = referee.call_flag(game, now)
            try:
                changed = change(game, now) if flagged is game else flagged
            except RefusedError:
                if is_fresh:
                    raise
                changed = game
            if changed is game:
                if is_fresh:
                    return game
            elif (stored := await self._store(game, changed, now, client)) and flagged is game:
                return stored
            game = None

    async def _load(self, game_id: str) -> Game:
        game = await self._repository.find(game_id) if GAME_ID.fullmatch(game_id) else None
        if game is None:
            raise NotFoundError("NO_SUCH_GAME", "There is no game with this id.")
        if known := self._recent.get(game_id):
            game = replace(game, line=known.line.leading_to(game.moves))
        self._announce(game)
        return game

    async def _store(self, game: Game, changed: Game, now: int, client: str) -> Game | None:
        """None if someone else changed the game first."""
        changed = changed.next_version()
        rematch = None
        if changed.rematch_id != game.rematch_id:
            rematch = referee.start_clock(pairing.return_game(changed), now)
        if not await self._repository.store(changed, along_with=rematch):
            return None
        self._announce_own(changed, client)
        if rematch:
            self._announce_own(rematch, client)
        return changed

    def _announce(self, game: Game) -> None:
        self.audience.publish(game)
        known = self._recent.pop(game.id, game)
        if game.ending is None:
            self._recent[game.id] = game if game.version > known.version else known
        if len(self._recent) > REMEMBERED_GAMES:
            self._recent.popitem(last=False)

    def _announce_own(self, game: Game, client: str) -> None:
        """The process that stores a change is the one whose engine answers it."""
        self._announce(game)
        if game.awaits_engine:
            self.engine_turns.wake(game.id, client)

    async def close(self) -> None:
        await self.engine_turns.close()
        self._engines.close()

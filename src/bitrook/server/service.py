"""Carry out what players ask: referee it, store it, and only then tell anyone."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace

from . import pairing, referee
from .audience import Audience
from .engine_pool import EnginePool
from .game import GAME_ID, Game, Seat, hash_secret, new_game_id, new_secret
from .pairing import Admission, Challenge
from .refusals import ForbiddenError, NotFoundError, RefusedError, TooManyError
from .storage.repository import Repository
from .uptime import Uptime

REMEMBERED_GAMES = 10_000
log = logging.getLogger("bitrook.server")

Change = Callable[[Game, int], Game]
Action = Callable[[Game, bool, int], Game]


class GameService:
    def __init__(self, repository: Repository, engines: EnginePool) -> None:
        self.uptime = Uptime(repository)
        self.audience = Audience()
        self._repository = repository
        self._engines = engines
        self._recent: OrderedDict[str, Game] = OrderedDict()
        self._engine_turns: dict[str, asyncio.Task[None]] = {}
        self._hinting: set[str] = set()

    async def create(self, challenge: Challenge) -> Admission:
        admission = pairing.open_game(challenge)
        game = referee.start_clock(admission.game, await self.uptime.now())
        await self._repository.add(game)
        self._announce_own(game)
        return replace(admission, game=game)

    async def join(self, game_id: str, invite: str, name: str | None) -> Admission:
        token = new_secret()
        seat = Seat(name, hash_secret(token))
        game = await self._change(game_id, lambda game, now: referee.join(game, invite, seat, now))
        return Admission(game, referee.color_of(game, token), token)

    async def get(self, game_id: str) -> Game:
        """The game as stored, after any flag that is due has fallen."""
        return await self._change(game_id, lambda game, now: game)

    async def color_of(self, game_id: str, token: str) -> bool:
        return referee.color_of(await self.get(game_id), token)

    async def move(self, game_id: str, token: str, text: str, ply: int) -> Game:
        return await self._act(
            game_id, token, lambda game, color, now: referee.move(game, color, text, ply, now)
        )

    async def resign(self, game_id: str, token: str) -> Game:
        return await self._act(game_id, token, referee.resign)

    async def draw(self, game_id: str, token: str, action: str) -> Game:
        return await self._act(game_id, token, referee.DRAW_ACTIONS[action])

    async def rematch(self, game_id: str, token: str) -> Game:
        next_id = new_game_id()
        return await self._act(
            game_id, token, lambda game, color, now: referee.offer_rematch(game, color, next_id)
        )

    async def hint(self, game_id: str, token: str) -> tuple[Game, str]:
        game = await self.get(game_id)
        referee.require_turn(game, referee.color_of(game, token))
        if game.engine_color is None:
            raise ForbiddenError("NO_HINTS", "The engine advises only its own opponents.")
        if game_id in self._hinting:
            raise TooManyError("HINT_PENDING", "The engine is still thinking about the last hint.")
        self._hinting.add(game_id)
        try:
            return game, (await self._engines.think(game, self.uptime.estimate())).move
        finally:
            self._hinting.remove(game_id)

    async def _act(self, game_id: str, token: str, action: Action) -> Game:
        return await self._change(
            game_id, lambda game, now: action(game, referee.color_of(game, token), now)
        )

    async def _change(self, game_id: str, change: Change) -> Game:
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
            elif (stored := await self._store(game, changed, now)) and flagged is game:
                return stored
            game = None

    async def _load(self, game_id: str) -> Game:
        game = await self._repository.find(game_id) if GAME_ID.fullmatch(game_id) else None
        if game is None:
            raise NotFoundError("NO_SUCH_GAME", "There is no game with this id.")
        self._announce(game)
        return game

    async def _store(self, game: Game, changed: Game, now: int) -> Game | None:
        """None if someone else changed the game first."""
        changed = replace(changed, version=game.version + 1)
        rematch = None
        if changed.rematch_id != game.rematch_id:
            rematch = referee.start_clock(pairing.return_game(changed), now)
        if not await self._repository.replace(changed, along_with=rematch):
            return None
        self._announce_own(changed)
        if rematch:
            self._announce_own(rematch)
        return changed

    def _announce(self, game: Game) -> None:
        self.audience.publish(game)
        known = self._recent.pop(game.id, game)
        if game.ending is None:
            self._recent[game.id] = game if game.version > known.version else known
        if len(self._recent) > REMEMBERED_GAMES:
            self._recent.popitem(last=False)

    def _announce_own(self, game: Game) -> None:
        """The process that stores a change is the one whose engine answers it."""
        self._announce(game)
        if game.awaits_engine:
            self.wake_engine(game.id)

    def wake_engine(self, game_id: str) -> None:
        if game_id not in self._engine_turns:
            self._engine_turns[game_id] = asyncio.create_task(self._play_engine(game_id))

    async def _play_engine(self, game_id: str) -> None:
        try:
            game = await self.get(game_id)
            while game.awaits_engine:
                await self._take_engine_turn(game)
                game = await self.get(game_id)
        except RefusedError:
            pass  # the game has moved on, or the database is away; `upkeep.py` wakes it if need be
        except Exception:
            log.exception("the engine failed in game %s", game_id)
        finally:
            del self._engine_turns[game_id]

    async def _take_engine_turn(self, game: Game) -> None:
        color, ply = game.engine_color, len(game.moves)
        assert color is not None
        level = game.seat(color).engine_level or 0
        thought = await self._engines.think(game, self.uptime.estimate(), level)

        def answer(current: Game, now: int) -> Game:
            if len(current.moves) != ply:
                return current
            if current.draw_offer is not None and thought.favours_draw_for(color):
                return referee.accept_draw(current, color, now)
            if current.turn == color:
                return referee.move(current, color, thought.move, ply, now)
            return referee.decline_draw(current, color, now)

        await self._change(game.id, answer)

    async def close(self) -> None:
        turns = list(self._engine_turns.values())
        for turn in turns:
            turn.cancel()
        await asyncio.gather(*turns, return_exceptions=True)
        self._engines.close()

"""The engine as a player: it moves and answers draw offers through the same referee as anyone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from ..play import draws
from . import referee
from .engine_pool import EnginePool, Thought
from .game import Game
from .refusals import RefusedError
from .uptime import Uptime

log = logging.getLogger("bitrook.server")

Change = Callable[[Game, int], Game]


def answer(thought: Thought, about: Game, game: Game, now: int) -> Game:
    """Act on a thought, unless the game has left the position that it was about."""
    color, ply = game.engine_color, len(game.moves)
    assert color is not None
    if game.ending or (ply, game.taken_back) != (len(about.moves), about.taken_back):
        return game
    if game.draw_offer is not None and draws.may_agree(ply) and thought.favours_draw_for(color):
        return referee.accept_draw(game, color, now)
    if game.turn == color:
        return referee.move(game, color, thought.move, ply, now, game.taken_back)
    return referee.decline_draw(game, color, now)


class EngineTurns:
    def __init__(
        self, engines: EnginePool, uptime: Uptime, change: Callable[[str, Change], Awaitable[Game]]
    ) -> None:
        self._engines = engines
        self._uptime = uptime
        self._change = change
        self._turns: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()  # since the game was last read

    def wake(self, game_id: str, client: str = "") -> None:
        """The search counts against `client`. Turns left over from another process have none."""
        self._woken.add(game_id)
        if game_id not in self._turns:
            self._turns[game_id] = asyncio.create_task(self._play(game_id, client))

    async def _play(self, game_id: str, client: str) -> None:
        try:
            while game_id in self._woken:
                self._woken.remove(game_id)
                game = await self._change(game_id, lambda game, now: game)
                if game.awaits_engine:
                    await self._take_turn(game, client)
        except RefusedError:
            pass  # the database is away; `upkeep.py` wakes the game again
        except Exception:
            log.exception("the engine failed in game %s", game_id)
        finally:
            del self._turns[game_id]
            self._woken.discard(game_id)

    async def _take_turn(self, game: Game, client: str) -> None:
        assert game.engine_color is not None
        level = game.seat(game.engine_color).engine_level or 0
        thought = await self._engines.think(game, self._uptime.estimate(), client, level)
        await self._change(game.id, lambda current, now: answer(thought, game, current, now))

    async def close(self) -> None:
        turns = list(self._turns.values())
        for turn in turns:
            turn.cancel()
        await asyncio.gather(*turns, return_exceptions=True)

"""The WebSocket. Each message is the game's whole state, so a reconnect needs nothing special."""

import asyncio
import contextlib

from fastapi import WebSocket, WebSocketDisconnect

from ..audience import Channel
from ..game import Game
from ..refusals import RefusedError
from ..service import GameService
from ..uptime import BEAT_SECONDS
from .errors import response_to
from .routes import service_of
from .states import pulse_text, state_text

UNSUPPORTED_DATA = 1003
PULSE_SECONDS = 2


async def live(socket: WebSocket) -> None:
    service, game_id = service_of(socket), socket.path_params["id"]
    # Follow first and read second, so that no change can fall between the two.
    with service.audience.following(game_id) as channel:
        try:
            game = await service.get(game_id)
        except RefusedError as error:
            return await socket.send_denial_response(response_to(error))
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
            await socket.accept()
            pushing = asyncio.create_task(push_states(socket, service, channel, game))
            try:
                message = await socket.receive()
            finally:
                pushing.cancel()
            if message["type"] == "websocket.receive":
                await socket.close(UNSUPPORTED_DATA, "This socket only sends: POST your moves.")


async def push_states(
    socket: WebSocket, service: GameService, channel: Channel, game: Game
) -> None:
    wants_pulse = socket.query_params.get("pulse") == "1"
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(state_text(game, service.uptime.estimate()))
            if wants_pulse:
                await pulse_until_change(socket, service, channel, game)
            game = await channel.newer_than(game.version)


async def pulse_until_change(
    socket: WebSocket, service: GameService, channel: Channel, game: Game
) -> None:
    """No pulse is sent while the clocks are stopped, and one follows as soon as they run again."""
    while True:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PULSE_SECONDS):
                await channel.newer_than(game.version)
        while channel.version <= game.version and not service.uptime.is_counting:
            await asyncio.sleep(BEAT_SECONDS)
        if channel.version > game.version:
            return
        await socket.send_text(pulse_text(game, service.uptime.estimate()))

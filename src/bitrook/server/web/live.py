"""The WebSocket. Each message is the game's whole state, so a reconnect needs nothing special."""

import asyncio
import contextlib

from fastapi import WebSocket, WebSocketDisconnect

from ..audience import Channel
from ..game import Game
from ..refusals import RefusedError
from ..service import GameService
from .answers import state_text
from .errors import response_to
from .routes import service_of

UNSUPPORTED_DATA = 1003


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
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(state_text(game, service.uptime.estimate()))
            game = await channel.newer_than(game.version)

"""Take a well-formed move straight to the service: FastAPI's way there cost a third of its time.

Any other request goes on to FastAPI, which so words every fault of form, and describes the route.
"""

import re

from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from ..service import Caller, GameService
from .limits import client_of, own_path, replaying
from .requests import MoveRequest
from .routes import bearer_token, uncached
from .states import state_text

MOVES_PATH = re.compile(r"/api/games/([^/]+)/moves")


class MoveShortcut:
    """ASGI middleware. It lies inside `Limits`, which reads the whole body and answers refusals."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = MOVES_PATH.fullmatch(own_path(scope)) if scope.get("method") == "POST" else None
        token = found and bearer_token(scope)
        if not found or not token:
            return await self._app(scope, receive, send)
        message = await receive()
        try:
            body = MoveRequest.model_validate_json(message["body"])
        except ValidationError:
            return await self._app(scope, replaying(message, receive), send)
        service: GameService = scope["app"].state.service
        game = await service.move(Caller(found[1], token, client_of(scope)), body.move, body.view)
        await uncached(state_text(game, service.uptime.estimate()))(scope, receive, send)

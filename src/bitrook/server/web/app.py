"""The ASGI application."""

import contextlib
from collections.abc import AsyncIterator

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from ...version import VERSION
from ..settings import Settings
from ..storage.repository import Repository
from ..upkeep import running_service
from . import routes
from .errors import answer_errors
from .limits import Limits
from .live import live
from .page import page_router
from .shortcut import MoveShortcut

DESCRIPTION = """Clients propose moves, and the server decides.

Creating or joining a game gives a token for that seat: send it as a bearer token.

The WebSocket `/api/games/{id}/live` needs no token. It sends a `GameState` on connecting and after
every change. With `?pulse=1` it also sends the clocks whenever it has been silent for two seconds.
"""


def create_app(settings: Settings) -> FastAPI:
    """Open and migrate the database, or raise a `ValueError` that says why not."""
    repository = Repository(settings.database, settings.database_seconds)

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running_service(repository, settings) as app.state.service:
            yield

    app = FastAPIOffline(
        title="bitrook",
        version=VERSION,
        description=DESCRIPTION,
        lifespan=lifespan,
        redoc_url=None,
        redirect_slashes=False,
        telemetry=dict.fromkeys(("tracing", "metrics", "logs", "auto_configure"), False),
    )
    app.state.settings = settings
    app.state.database = repository.location
    # First, and not by `include_router`, whose nesting costs time on every request.
    app.router.routes[:0] = routes.router.routes
    app.router.add_websocket_route("/api/games/{id}/live", live)
    app.include_router(page_router(settings))
    answer_errors(app)
    app.add_middleware(MoveShortcut)
    app.add_middleware(Limits, settings=settings)
    if settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization"],
        )
    return app

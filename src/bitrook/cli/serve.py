"""`bitrook serve`."""

import math
from typing import Annotated, Any

import typer

from .._support.extras import needs_extra
from ..server.settings import Settings
from .output import printable

LOOPBACK = ("127.0.0.1", "::1")


def setting(flag: str, metavar: str, description: str, **bounds: Any) -> Any:
    """An option that the environment can set too: --max-body is BITROOK_MAX_BODY."""
    variable = f"BITROOK_{flag.removeprefix('--').replace('-', '_').upper()}"
    return typer.Option(
        flag, metavar=metavar, help=description, envvar=variable, show_envvar=False, **bounds
    )


def announce(address: str, database: str) -> None:
    print(f"Serving {printable(address)}\nGames are kept in {printable(database)}", flush=True)


def serve(
    port: Annotated[int, setting("--port", "N", "0 picks a free one.", min=0, max=65535)] = 8000,
    host: Annotated[
        str, setting("--host", "ADDRESS", "0.0.0.0 lets other machines connect.")
    ] = LOOPBACK[0],
    database: Annotated[
        str, setting("--database", "URL", "A SQLite file, or postgresql://USER@HOST/DATABASE.")
    ] = Settings.database,
    engines: Annotated[
        int, setting("--engines", "N", "Engines that may think at once.", min=1, max=256)
    ] = Settings.engines,
    engine_time: Annotated[
        float, setting("--engine-time", "SECONDS", "The longest for a move.", min=0.01, max=60)
    ] = Settings.engine_seconds,
    review_time: Annotated[
        float, setting("--review-time", "SECONDS", "For a reviewed position.", min=0.001, max=5)
    ] = Settings.review_seconds,
    review_limit: Annotated[
        int,
        setting(
            "--review-limit",
            "N",
            "Reviews an hour for an address; 0 for any.",
            min=0,
            max=1_000_000,
        ),
    ] = Settings.review_limit,
    first_move_time: Annotated[
        float,
        setting("--first-move-time", "SECONDS", "For an untimed first move.", min=0.1, max=1e7),
    ] = Settings.first_move_seconds,
    database_timeout: Annotated[
        float, setting("--database-timeout", "SECONDS", "Before a 503.", min=0.1, max=600)
    ] = Settings.database_seconds,
    keep_alive: Annotated[
        int, setting("--keep-alive", "SECONDS", "For an idle connection.", min=1, max=86_400)
    ] = Settings.keep_alive_seconds,
    max_body: Annotated[
        int, setting("--max-body", "BYTES", "The largest request body.", min=1)
    ] = Settings.max_body,
    max_name: Annotated[
        int, setting("--max-name", "N", "The characters in a player's name.", min=0, max=1000)
    ] = Settings.max_name,
    rate_limit: Annotated[
        float, setting("--rate-limit", "N", "Requests a second from an address; 0 for any.", min=0)
    ] = Settings.rate_limit,
    max_sockets: Annotated[
        int, setting("--max-sockets", "N", "WebSockets in all.", min=0, max=1_000_000)
    ] = Settings.max_sockets,
    max_client_sockets: Annotated[
        int, setting("--max-client-sockets", "N", "WebSockets from an address.", min=0)
    ] = Settings.max_client_sockets,
    trusted_proxies: Annotated[
        list[str] | None,
        setting("--trusted-proxy", "ADDRESS", "Believe its X-Forwarded-For. [default: loopback]"),
    ] = None,
    root_path: Annotated[
        str, setting("--root-path", "PATH", "The prefix that a proxy strips, such as /chess.")
    ] = Settings.root_path,
    allowed_origins: Annotated[
        list[str] | None,
        setting("--allow-origin", "ORIGIN", "Let that site's pages call the API (CORS)."),
    ] = None,
    access_log: Annotated[bool, setting("--access-log", "", "Print each request.")] = False,
) -> None:
    """Host games: a web page and an API, with every move refereed and stored.

    The environment can set any option: --max-body is BITROOK_MAX_BODY.
    """
    numbers = {
        "--engine-time": engine_time,
        "--review-time": review_time,
        "--first-move-time": first_move_time,
        "--database-timeout": database_timeout,
        "--rate-limit": rate_limit,
    }
    for flag, number in numbers.items():
        if not math.isfinite(number):
            raise typer.BadParameter(f"{flag} must be a finite number")
    with needs_extra("server"):
        from ..server.web import running

    settings = Settings(
        database=database,
        engines=engines,
        engine_seconds=engine_time,
        review_seconds=review_time,
        review_limit=review_limit,
        first_move_seconds=first_move_time,
        database_seconds=database_timeout,
        keep_alive_seconds=keep_alive,
        max_body=max_body,
        max_name=max_name,
        rate_limit=rate_limit,
        max_sockets=max_sockets,
        max_client_sockets=max_client_sockets,
        allowed_origins=[origin.rstrip("/") for origin in allowed_origins or ()],
        root_path=f"/{root_path.strip('/')}".rstrip("/"),
    )
    running.serve(
        settings,
        host,
        port,
        trusted_proxies=trusted_proxies or LOOPBACK,
        access_log=access_log,
        on_ready=announce,
    )

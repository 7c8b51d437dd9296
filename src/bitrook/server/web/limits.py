"""Refuse what is too large, too frequent or too many, before any work is done on it."""

import asyncio
import functools
import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..rates import Allowances
from ..refusals import RefusedError, TooLargeError, TooManyError, TooSlowError, UnavailableError
from ..settings import Settings
from .errors import response_to

BURST_SECONDS = 2
BODY_SECONDS = 10
IS_WHOLE = "bitrook.is_whole"  # in a scope whose body has all arrived, and so needs no timer
JSON_TYPE = (b"content-type", b"application/json")


@functools.lru_cache(maxsize=1024)
def client_at(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())


def client_of(scope: Scope) -> str:
    return client_at(scope["client"][0]) if scope.get("client") else ""


def own_path(scope: Scope) -> str:
    return scope.get("path", "").removeprefix(scope.get("root_path", ""))


def replaying(message: Message, receive: Receive) -> Receive:
    unread = [message]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class RateLimit:
    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._allowances = Allowances(per_second, per_second * BURST_SECONDS)

    def spend(self, client: str) -> None:
        if not self._allowances.take(client):
            message = f"An address may make {self._rate:g} requests a second. Try again shortly."
            raise TooManyError("TOO_MANY_REQUESTS", message)


class SocketLimit:
    def __init__(self, in_all: int, for_each: int) -> None:
        self._in_all, self._for_each = in_all, for_each
        self._total = 0
        self._open: Counter[str] = Counter()

    @contextmanager
    def holding(self, client: str) -> Iterator[None]:
        if self._open[client] >= self._for_each:
            message = f"An address may have {self._for_each} sockets open."
            raise TooManyError("TOO_MANY_SOCKETS", message)
        if self._total >= self._in_all:
            raise UnavailableError("SERVER_FULL", f"All {self._in_all} sockets are in use.")
        self._total += 1
        self._open[client] += 1
        try:
            yield
        finally:
            self._total -= 1
            self._open[client] -= 1
            if not self._open[client]:
                del self._open[client]


class Limits:
    """ASGI middleware for everything under /api/."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._max_body = settings.max_body
        self._rate = RateLimit(settings.rate_limit)
        self._sockets = SocketLimit(settings.max_sockets, settings.max_client_sockets)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not own_path(scope).startswith("/api/"):
            return await self._app(scope, receive, send)
        client = client_of(scope)
        try:
            self._rate.spend(client)
            if scope["type"] == "websocket":
                with self._sockets.holding(client):
                    await self._app(scope, receive, send)
            elif scope["method"] == "POST":
                await self._pass_with_body(scope, receive, send)
            else:
                await self._app(scope, receive, send)
        except RefusedError as error:
            await response_to(error)(scope, receive, send)

    async def _pass_with_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        self._check_size(int(headers.get(b"content-length", 0)))
        message = await (receive() if scope.get(IS_WHOLE) else self._read_body(receive))
        self._check_size(len(message.get("body", b"")))
        if message["type"] == "http.disconnect":
            return
        if headers.get(b"content-type") != JSON_TYPE[1]:  # as from a plain `curl -d`
            others = [header for header in scope["headers"] if header[0] != JSON_TYPE[0]]
            scope["headers"] = [*others, JSON_TYPE]
        await self._app(scope, replaying(message, receive), send)

    async def _read_body(self, receive: Receive) -> Message:
        body = bytearray()
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while True:
                    message = await receive()
                    body += message.get("body", b"")
                    self._check_size(len(body))
                    if not message.get("more_body"):
                        return {**message, "body": bytes(body)}
        except TimeoutError:
            late = f"The body must arrive within {BODY_SECONDS} seconds."
            raise TooSlowError("BODY_TOO_SLOW", late) from None

    def _check_size(self, size: int) -> None:
        if size > self._max_body:
            raise TooLargeError("BODY_TOO_LARGE", f"A body may have {self._max_body} bytes.")

"""Bound what one HTTP connection may hold, and for how long."""

import asyncio
from collections import deque

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from .limits import IS_WHOLE

LARGEST_HEAD = 64 * 1024
HEAD_SECONDS = 10


class BoundedHttp(HttpToolsProtocol):
    """uvicorn's fastest parser would gather a request's head without end, in size or in time.

    It also drops its keep-alive timer at any byte, even one that begins no request.
    """

    _head_size = 0
    _head_timer: asyncio.TimerHandle | None = None
    _idle_since = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._overtaken: deque[RequestResponseCycle] = deque()  # unanswered, and not the latest
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        """Of pipelined requests uvicorn tells only the latest, and the others fail in writing."""
        for cycle in self._overtaken:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_size = 0
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_head()

    def on_headers_complete(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
        self._head_timer = None
        if self.cycle and not self.cycle.response_complete:
            self._overtaken.append(self.cycle)
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self.scope[IS_WHOLE] = True  # type: ignore[literal-required]
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._idle_since = self.loop.time()
        if self._overtaken:
            self._overtaken.popleft()
        super().on_response_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.transport.is_closing() or self not in self.connections:  # or now a WebSocket
            return
        if self._head_timer:
            self._head_size += len(data)
            if self._head_size > LARGEST_HEAD:
                self.send_400_response("The request's head is too large.")
        elif self.cycle.response_complete:
            self.timeout_keep_alive_task = self.loop.call_at(
                self._idle_since + self.timeout_keep_alive, self.timeout_keep_alive_handler
            )

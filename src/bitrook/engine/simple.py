"""An engine for programs that do not use asyncio."""

from __future__ import annotations

import asyncio
import concurrent.futures
import copy
import threading
from collections.abc import Callable, Coroutine, Mapping, MutableMapping
from contextlib import suppress
from typing import Any, Self, TypeVar

from .._support.waiting import result_of
from ..rules.board.board import Board
from .background import run_in_background
from .blocking import BlockingEngine
from .command import BaseCommand
from .info import InfoDict
from .limits import Limit, Opponent
from .options import ConfigMapping, Option
from .processes import REAPING_SECONDS
from .protocol import DEFAULT_TIMEOUT, Program, Protocol
from .results import PlayResult
from .simple_analysis import SimpleAnalysisResult
from .uci.protocol import UciProtocol
from .xboard.protocol import XBoardProtocol

T = TypeVar("T")


class SimpleEngine(BlockingEngine[SimpleAnalysisResult]):
    """Blocking calls to a `Protocol` that runs in a background thread."""

    def __init__(
        self,
        transport: asyncio.SubprocessTransport,
        protocol: Protocol,
        *,
        timeout: float | None = DEFAULT_TIMEOUT,
    ) -> None:
        self.transport = transport
        self.protocol = protocol
        self.timeout = timeout
        self.returncode: concurrent.futures.Future[int] = concurrent.futures.Future()
        self._turn_lock = threading.Lock()
        self._closing_lock = threading.Lock()
        self._is_closed = False

    @classmethod
    def popen(
        cls,
        Protocol: type[Protocol],  # noqa: N803 (python-chess's name)
        command: Program,
        *,
        timeout: float | None = DEFAULT_TIMEOUT,
        debug: bool | None = None,
        setpgrp: bool = False,
        **popen_args: Any,
    ) -> Self:
        """Start an engine that speaks the given protocol."""

        async def serve(started: concurrent.futures.Future[Self]) -> None:
            transport, protocol = await Protocol._launch(command, timeout, setpgrp, popen_args)
            try:
                engine = cls(transport, protocol, timeout=timeout)
                started.set_result(engine)
                await asyncio.shield(protocol.returncode)
            finally:
                await protocol._close()
            await engine._finish()

        return run_in_background(
            serve, name=f"{cls.__name__} ({command!r})", debug=debug, daemon=True
        )

    @classmethod
    def popen_uci(
        cls,
        command: Program,
        *,
        timeout: float | None = DEFAULT_TIMEOUT,
        debug: bool | None = None,
        setpgrp: bool = False,
        **popen_args: Any,
    ) -> Self:
        """Start a UCI engine. It is killed if an answer is `timeout` seconds late."""
        return cls.popen(
            UciProtocol, command, timeout=timeout, debug=debug, setpgrp=setpgrp, **popen_args
        )

    @classmethod
    def popen_xboard(
        cls,
        command: Program,
        *,
        timeout: float | None = DEFAULT_TIMEOUT,
        debug: bool | None = None,
        setpgrp: bool = False,
        **popen_args: Any,
    ) -> Self:
        """Start an XBoard engine. It is killed if an answer is `timeout` seconds late."""
        return cls.popen(
            XBoardProtocol, command, timeout=timeout, debug=debug, setpgrp=setpgrp, **popen_args
        )

    @property
    def timeout(self) -> float | None:
        """How many seconds late an answer may be. `None` waits for ever."""
        return self.protocol.timeout

    @timeout.setter
    def timeout(self, seconds: float | None) -> None:
        self.protocol.timeout = seconds

    @property
    def options(self) -> MutableMapping[str, Option]:
        """A copy of the options that the engine has declared, by name."""
        return copy.copy(self.protocol.options)

    @property
    def id(self) -> Mapping[str, str]:
        """The engine's `name` and `author`."""
        return dict(self.protocol.id)

    def communicate(self, command_factory: Callable[[Protocol], BaseCommand[T]]) -> T:
        """Run a `BaseCommand` of your own, and wait for its result."""
        return self._run_in_turn(self.protocol.communicate(command_factory))

    def configure(self, options: ConfigMapping) -> None:
        """Set options for all later searches."""
        self._run_in_turn(self.protocol.configure(options))

    def send_opponent_information(
        self, *, opponent: Opponent | None = None, engine_rating: int | None = None
    ) -> None:
        """Name the opponent of the next game."""
        self._run_in_turn(
            self.protocol.send_opponent_information(opponent=opponent, engine_rating=engine_rating)
        )

    def ping(self) -> None:
        """Wait until the engine is idle and answering."""
        self._run_in_turn(self.protocol.ping())

    def _play(self, board: Board, limit: Limit, **search: Any) -> PlayResult:
        return self._run_in_turn(self.protocol.play(board, limit, **search))

    def _analyse(self, board: Board, limit: Limit, **search: Any) -> InfoDict | list[InfoDict]:
        return self._run_in_turn(self.protocol.analyse(board, limit, **search))

    def _analysis(self, board: Board, limit: Limit | None, **search: Any) -> SimpleAnalysisResult:
        start = self.protocol.analysis(board, limit, **search)
        return SimpleAnalysisResult(self, self._run_in_turn(start))

    def send_game_result(
        self,
        board: Board,
        winner: bool | None = None,
        game_ending: str | None = None,
        game_complete: bool = True,
    ) -> None:
        """Tell the engine how the game has ended."""
        self._run_in_turn(self.protocol.send_game_result(board, winner, game_ending, game_complete))

    def quit(self) -> None:
        """Ask the engine to exit, and wait until it has."""
        self._run(self.protocol.quit())

    def close(self) -> None:
        """Kill the engine if it still runs, and wait until it is gone."""
        if self.protocol._is_inherited():
            return  # it is the parent's to close
        with self._closing_lock:
            if self._is_closed or self.protocol.loop.is_closed():
                return
            closing = asyncio.run_coroutine_threadsafe(self.protocol._close(), self.protocol.loop)
        with suppress(RuntimeError):
            if asyncio.get_running_loop() is self.protocol.loop:
                return  # waiting here would stop the loop that does the closing
        with suppress(TimeoutError, concurrent.futures.CancelledError):
            closing.result(REAPING_SECONDS)

    def _run_in_turn(self, work: Coroutine[Any, Any, T]) -> T:
        self._check_owner(work)
        with self._turn_lock:
            return self._run(work)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        self._check_owner(work)
        with self._closing_lock:
            if self._is_closed:
                work.close()
                raise self.protocol._refusal()
            answer = asyncio.run_coroutine_threadsafe(work, self.protocol.loop)
        try:
            return result_of(answer)
        except (KeyboardInterrupt, SystemExit):
            self.close()
            raise

    def _check_owner(self, work: Coroutine[Any, Any, Any]) -> None:
        """This comes before any lock, which a fork may have copied while it was held."""
        if self.protocol._is_inherited():
            work.close()
            self.protocol._check_owner()

    async def _finish(self) -> None:
        """Refuse new calls, and let those in progress deliver their errors."""
        with self._closing_lock:
            self._is_closed = True
        self.returncode.set_result(self.protocol.returncode.result())
        await asyncio.sleep(0)  # a call that was just submitted becomes a task
        if calls := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(calls, timeout=REAPING_SECONDS)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} (pid={self.transport.get_pid()})>"

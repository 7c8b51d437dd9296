"""Review finished games, one at a time, in the moments that live games leave free."""

import asyncio
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..analysis import review_moves
from ..engine import Engine, Limit
from ..rules.board.board import Board
from .findings import findings_of
from .game import Game
from .rates import Allowances
from .refusals import ConflictError, FaultyInputError, TooManyError, UnavailableError
from .settings import Settings
from .storage.repository import Repository

LONGEST_GAME = 600  # plies
POSITIONS_AT_FULL_TIME = 150  # a longer game shares the time of this many
QUEUE_LENGTH = 30
QUEUED_FOR_A_CLIENT = 3
LOOK_UP_SECONDS = 0.1
log = logging.getLogger("bitrook.server")


class Progress(NamedTuple):
    done: int
    total: int
    ahead: int


@dataclass
class Order:
    game: Game
    client: str
    done: int = 0


class ClosingError(Exception):
    """The server is stopping."""


class YieldingEngine(Engine):
    """It begins a search only while one of the live games' engines is idle."""

    def __init__(self, has_spare: threading.Event, is_closing: threading.Event) -> None:
        super().__init__()
        self._has_spare = has_spare
        self._is_closing = is_closing

    def _analyse(self, board: Board, limit: Limit, **search: Any) -> Any:
        while not self._is_closing.is_set():
            if self._has_spare.wait(LOOK_UP_SECONDS):
                return super()._analyse(board, limit, **search)
        raise ClosingError


def require_reviewable(game: Game) -> None:
    if game.ending is None:
        raise ConflictError("NOT_FINISHED", "A game is reviewed only once it is over.")
    if not game.moves:
        raise FaultyInputError("NOT_REVIEWABLE", "This game has no moves to review.")
    if len(game.moves) > LONGEST_GAME:
        message = f"A review takes at most {LONGEST_GAME} plies, and this game has"
        raise FaultyInputError("NOT_REVIEWABLE", f"{message} {len(game.moves)}.")


class Reviews:
    def __init__(
        self, repository: Repository, has_spare: threading.Event, settings: Settings
    ) -> None:
        self._repository = repository
        self._has_spare = has_spare
        self._seconds = settings.review_seconds
        self._hourly = settings.review_limit
        self._allowances = Allowances(self._hourly / 3600, self._hourly)
        self._orders: dict[str, Order] = {}  # the first is under way
        self._has_orders = asyncio.Event()
        self._is_closing = threading.Event()
        self._finished = 0

    async def ask_for(self, game: Game, client: str) -> str | Progress:
        """The `Findings` as JSON. Until they are stored, queue the game and say how far it is."""
        require_reviewable(game)
        while game.id not in self._orders:
            finished = self._finished
            if findings := await self._repository.find_review(game.id):
                return findings
            if game.id not in self._orders and finished == self._finished:  # or it may be this one
                self._queue(Order(game, client))
        ahead = list(self._orders).index(game.id)
        return Progress(self._orders[game.id].done, len(game.moves) + 1, ahead)

    def _queue(self, order: Order) -> None:
        if (
            sum(each.client == order.client for each in self._orders.values())
            >= QUEUED_FOR_A_CLIENT
        ):
            message = f"An address may wait for {QUEUED_FOR_A_CLIENT} reviews at a time."
            raise TooManyError("TOO_MANY_REVIEWS", message)
        if len(self._orders) >= QUEUE_LENGTH:
            message = f"{QUEUE_LENGTH} games are waiting for a review. Try again in a few minutes."
            raise UnavailableError("REVIEWS_FULL", message)
        if not self._allowances.take(order.client):
            message = f"An address may have {self._hourly} games reviewed an hour."
            raise TooManyError("TOO_MANY_REVIEWS", message)
        self._orders[order.game.id] = order
        self._has_orders.set()

    async def work(self) -> None:
        """Until cancelled. A review that is lost begins again when it is next asked for."""
        loop = asyncio.get_running_loop()
        thread = ThreadPoolExecutor(1, thread_name_prefix="review")
        try:
            while await self._has_orders.wait():
                game_id, order = next(iter(self._orders.items()))
                try:
                    findings = await loop.run_in_executor(thread, self._review, order)
                    await self._repository.add_review(game_id, findings)
                except UnavailableError:
                    log.warning("the review of game %s could not be stored", game_id)
                except Exception:
                    log.exception("the review of game %s failed", game_id)
                del self._orders[game_id]
                self._finished += 1
                if not self._orders:
                    self._has_orders.clear()
        finally:
            self._is_closing.set()
            thread.shutdown(wait=False)

    def _review(self, order: Order) -> str:
        def note(done: int, total: int) -> None:
            order.done = done

        line = order.game.line
        seconds = self._seconds * min(POSITIONS_AT_FULL_TIME / (len(line.moves) + 1), 1)
        with YieldingEngine(self._has_spare, self._is_closing) as engine:
            review = review_moves(line.replayed(), engine, Limit(time=seconds), note)
        return findings_of(review).model_dump_json()

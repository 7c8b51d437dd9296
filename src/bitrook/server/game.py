"""A game as it is stored. Times are milliseconds, and moments are read off `uptime.py`."""

from __future__ import annotations

import datetime
import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass
from typing import Literal

from ..play.clock import AFTER_BOTH_HAVE_MOVED, Clock
from ..play.endings import Ending
from ..play.time_control import TimeControl
from ..rules.constants import BLACK, WHITE
from .line import Line

ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none that are mistaken for each other
ID_LENGTH = 12
GAME_ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")


def new_game_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hash_secret(secret: str) -> str:
    """A secret is 192 random bits, so a salt or a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def is_hash_of(secret: str, stored: str | None) -> bool:
    return stored is not None and hmac.compare_digest(hash_secret(secret), stored)


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's, the engine's, or with neither a token nor a level, still empty."""

    name: str | None = None
    token_hash: str | None = None
    engine_level: int | None = None

    @property
    def is_taken(self) -> bool:
        return self.token_hash is not None or self.engine_level is not None


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """Every stored change raises `version` by one."""

    id: str
    created_at: datetime.datetime
    line: Line
    white: Seat
    black: Seat
    invite_hash: str | None = None
    time_control: TimeControl | None = None
    first_move_time: int | None = None  # if set, each side's first move has this, and no clock
    allows_takebacks: bool = False
    rematch_of: str | None = None
    version: int = 1
    times_left: tuple[int, ...] = ()  # the mover's, after each move of a game with a clock
    turn_began: int | None = None  # None unless a game with a clock is being played
    last_turn_time: int = 0  # what the side to move had used when the game ended
    draw_offer: bool | None = None  # the side that made it, as for the other offers
    takeback_offer: bool | None = None
    taken_back: int = 0  # how many takebacks there have been
    rematch_offer: bool | None = None
    rematch_id: str | None = None
    ending: Ending | None = None

    @property
    def moves(self) -> tuple[str, ...]:
        return self.line.moves

    def seat(self, color: bool) -> Seat:
        return self.white if color == WHITE else self.black

    def mover_of(self, ply: int) -> bool:
        return (" w " in self.line.start_fen) == (ply % 2 == 0)

    @property
    def turn(self) -> bool:
        return self.mover_of(len(self.moves))

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        if self.ending:
            return "over"
        return "playing" if self.white.is_taken and self.black.is_taken else "waiting"

    @property
    def engine_color(self) -> bool | None:
        if self.white.engine_level is None and self.black.engine_level is None:
            return None
        return self.white.engine_level is not None

    @property
    def awaits_engine(self) -> bool:
        """Whether the engine owes a move, or an answer to a draw offer."""
        if self.ending or self.engine_color is None:
            return False
        return self.turn == self.engine_color or self.draw_offer is not None

    @property
    def is_first_move_untimed(self) -> bool:
        """Whether the move to come is a side's first, and is made with no clock running."""
        return self.first_move_time is not None and len(self.moves) < AFTER_BOTH_HAVE_MOVED

    @property
    def running_side(self) -> bool | None:
        return None if self.turn_began is None or self.is_first_move_untimed else self.turn

    def banked(self, color: bool) -> int:
        """A side's time, leaving out a turn that is under way."""
        assert self.time_control is not None
        is_to_move = color == self.turn
        last_ply = len(self.moves) - (2 if is_to_move else 1)
        left = self.times_left[last_ply] if last_ply >= 0 else round(self.time_control.initial)
        return left - self.last_turn_time if is_to_move else left

    @property
    def clock(self) -> Clock | None:
        if self.time_control is None:
            return None
        banked = self.banked(BLACK), self.banked(WHITE)
        return Clock(self.time_control, banked, self.running_side, self.turn_began or 0)

    def time_left(self, color: bool, now: int) -> int:
        clock = self.clock
        assert clock is not None
        return round(clock.left(color, now))

    @property
    def deadline(self) -> int | None:
        """When the side to move loses on time, or is too late with its first move."""
        if self.turn_began is None:
            return None
        if self.first_move_time is not None and self.is_first_move_untimed:
            return self.turn_began + self.first_move_time
        return self.turn_began + self.banked(self.turn)

"""A game as it is stored. Times are milliseconds, and moments are read off `uptime.py`."""

from __future__ import annotations

import datetime
import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..play.clock import AFTER_BOTH_HAVE_MOVED, Clock
from ..play.endings import Ending
from ..play.time_control import TimeControl
from ..rules.constants import WHITE
from .line import Line
from .words import NO_WORDS, Words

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


@dataclass(frozen=True, eq=False)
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
    times_left: Words = NO_WORDS  # the mover's, after each move of a game with a clock
    turn_began: int | None = None  # None unless a game with a clock is being played
    last_turn_time: int = 0  # what the side to move had used when the game ended
    draw_offer: bool | None = None  # the side that made it, as for the other offers
    takeback_offer: bool | None = None
    taken_back: int = 0  # how many takebacks there have been
    rematch_offer: bool | None = None
    rematch_id: str | None = None
    ending: Ending | None = None

    @property
    def moves(self) -> Words:
        return self.line.moves

    def next_version(self) -> Game:
        """`dataclasses.replace` is slow with so many fields, and would forget the clock."""
        twin = object.__new__(Game)
        vars(twin).update(vars(self), version=self.version + 1)
        return twin

    def seat(self, color: bool) -> Seat:
        return self.white if color == WHITE else self.black

    def mover_of(self, ply: int) -> bool:
        return (" w " in self.line.start_fen) == (ply % 2 == 0)

    @property
    def turn(self) -> bool:
        return self.mover_of(len(self.line.moves))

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
    def awaits_first_moves(self) -> bool:
        """Whether the move to come is an untimed first one. After a takeback, none is."""
        is_early = len(self.moves) < AFTER_BOTH_HAVE_MOVED and not self.taken_back
        return self.first_move_time is not None and is_early

    def may_abort(self, color: bool) -> bool:
        has_moved = len(self.moves) > 0 and color != self.turn
        return self.awaits_first_moves and not has_moved and self.status == "playing"

    @cached_property
    def clock(self) -> Clock | None:
        control, ply, turn = self.time_control, len(self.moves), self.turn
        if control is None:
            return None
        to_move = int(self.times_left[ply - 2]) if ply >= 2 else control.initial
        to_move -= self.last_turn_time
        waiting = int(self.times_left[ply - 1]) if ply >= 1 else control.initial
        banked = (waiting, to_move) if turn == WHITE else (to_move, waiting)
        running = None if self.turn_began is None or self.awaits_first_moves else turn
        return Clock(control, banked, running, self.turn_began or 0)

    def time_left(self, color: bool, now: int) -> int:
        clock = self.clock
        assert clock is not None
        return round(clock.left(color, now))

    @property
    def first_move_by(self) -> int | None:
        """When the game is cancelled, if an untimed first move has not come."""
        if self.turn_began is None or not self.awaits_first_moves:
            return None
        return self.turn_began + (self.first_move_time or 0)

    @property
    def deadline(self) -> int | None:
        """When the game ends if the side to move does nothing."""
        flag_falls = clock.deadline if (clock := self.clock) else None
        return self.first_move_by if flag_falls is None else round(flag_falls)

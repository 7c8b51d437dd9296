"""The bodies that clients send."""

import random
import re
import unicodedata
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from ...play.time_control import TimeControl
from ...search.options import FULL_SKILL
from ..pairing import Challenge
from ..refusals import FaultyInputError
from ..settings import Settings
from ..takebacks import View

DEFAULT_LEVEL = 5
MOST_SUMMARIES = 200
LONGEST_CLOCK = 30 * 24 * 3600
CLOCK_TEXT = r"^([0-9]{1,9}(?:\.[0-9]{1,3})?)(?:\+([0-9]{1,9}(?:\.[0-9]{1,3})?))?$"
# Controls, halves of surrogate pairs, line breaks, and the marks that reorder the text after them.
UNSHOWABLE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
REORDERING_MARKS = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}

MoveText = Annotated[str, Field(description="UCI or SAN.", examples=["e2e4"])]
OfferAction = Literal["offer", "accept", "decline", "withdraw"]
Name = Annotated[str | None, Field(description="Shown to everyone who opens the game.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class ValidateRequest(Body):
    fen: str = Field(examples=["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"])
    move: MoveText
    chess960: bool = Field(False, description="File letters for castling imply it.")


class StartRequest(Body):
    fen: str = Field(examples=["rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq - 0 1"])
    chess960: bool = False


class Clock(Body):
    """Seconds for the game, and seconds added with each move. The text "300+2" means the same."""

    initial: float = Field(ge=0.1, le=LONGEST_CLOCK)
    increment: float = Field(0, ge=0, le=LONGEST_CLOCK)


def read_clock_text(value: object) -> object:
    if value is None or isinstance(value, dict):
        return value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return {"initial": value}
    if isinstance(value, str) and (found := re.fullmatch(CLOCK_TEXT, value)):
        return {"initial": float(found[1]), "increment": float(found[2] or 0)}
    raise ValueError('write seconds, as "300+2" or as {"initial": 300, "increment": 2}')


ClockOrText = Clock | Annotated[str, Field(pattern=CLOCK_TEXT)] | float | None


class CreateRequest(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Ada", "clock": "300+2"}]})

    color: Literal["white", "black", "random"] = Field("white", description="The creator's side.")
    clock: Annotated[
        Clock | None, BeforeValidator(read_clock_text, json_schema_input_type=ClockOrText)
    ] = None
    opponent: Literal["human", "engine"] | None = Field(
        None, description="A human, unless there is a level."
    )
    level: int | None = Field(None, ge=0, le=FULL_SKILL, description="The engine's; 5 by default.")
    chess960: bool = Field(False, description="With no FEN, a set-up is drawn at random.")
    fen: str | None = Field(None, description="The position to start from.")
    name: Name = None
    clock_starts: Literal["at_once", "after_first_moves"] = Field(
        "at_once", description="With the latter, a first move that is too late cancels the game."
    )
    takebacks: bool = Field(False, description="Whether a move may be taken back by consent.")

    @model_validator(mode="before")
    @classmethod
    def take_null_as_unset(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}

    @model_validator(mode="after")
    def settle_opponent(self) -> Self:
        if self.opponent == "human":
            self.level = None
        elif self.opponent == "engine" and self.level is None:
            self.level = DEFAULT_LEVEL
        return self

    def challenge(self, settings: Settings) -> Challenge:
        control = None
        if clock := self.clock:
            control = TimeControl(round(clock.initial * 1000), round(clock.increment * 1000))
        is_white = random.random() < 0.5 if self.color == "random" else self.color == "white"
        waits = self.clock_starts == "after_first_moves"
        return Challenge(
            is_white,
            checked_name(self.name, settings.max_name),
            control,
            self.level,
            self.chess960,
            self.fen,
            first_move_time=round(settings.first_move_seconds * 1000) if waits else None,
            allows_takebacks=self.takebacks,
        )


class InvitationRequest(Body):
    invite: str


class JoinRequest(InvitationRequest):
    name: Name = None
    token: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{32,128}$",
        description="A random one for the seat. With it, the request can be sent again.",
    )


class AboutAPosition(Body):
    ply: int = Field(ge=0, description="The number of moves already made.")
    taken_back: int = Field(0, ge=0, description="The number of takebacks so far.")

    @property
    def view(self) -> View:
        return View(self.ply, self.taken_back)


class MoveRequest(AboutAPosition):
    move: MoveText


class TakebackRequest(AboutAPosition):
    action: OfferAction = "offer"


class RematchRequest(Body):
    action: OfferAction = "offer"


class DrawRequest(Body):
    action: Literal["offer", "accept", "decline", "claim"] = "offer"


def listed_ids(text: str) -> list[str]:
    game_ids = list(dict.fromkeys(filter(None, text.split(","))))
    if not 1 <= len(game_ids) <= MOST_SUMMARIES:
        message = f"ids: give from 1 to {MOST_SUMMARIES}, with commas between, not {len(game_ids)}."
        raise FaultyInputError("BAD_REQUEST", message)
    return game_ids


def checked_name(name: str | None, longest: int) -> str | None:
    name = (name or "").strip()
    if len(name) > longest:
        raise FaultyInputError("BAD_NAME", f"A name may have at most {longest} characters.")
    for letter in name:
        if unicodedata.category(letter) in UNSHOWABLE_CATEGORIES or letter in REORDERING_MARKS:
            raise FaultyInputError("BAD_NAME", f"A name cannot contain U+{ord(letter):04X}.")
    return name or None

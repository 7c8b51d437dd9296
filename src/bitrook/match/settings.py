"""What a match is: its players, its clock and its openings."""

import hashlib
import os
import shutil
import sys
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any

from .._support.console import split_command
from ..play.time_control import TimeControl
from ..rules.board.board import Board
from ..search.options import typed_path

DEBIAN_GAMES_FOLDER = "/usr/games"
XBOARD_PREFIX = "xboard:"


@dataclass(frozen=True)
class Player:
    command: str
    options: dict[str, str] = field(default_factory=dict)

    @property
    def is_marked_xboard(self) -> bool:
        return self.command.startswith(XBOARD_PREFIX)

    def arguments(self) -> list[str]:
        if self.command == "bitrook":  # -P keeps the current folder's files from being imported
            return [sys.executable, "-P", "-m", "bitrook", "uci"]
        command = self.command.removeprefix(XBOARD_PREFIX)
        if os.path.isfile(command):  # a path may hold spaces
            return [os.path.abspath(command)]
        program, *rest = split_command(command) or [""]
        found = shutil.which(program) or shutil.which(program, path=DEBIAN_GAMES_FOLDER)
        if found is None:
            whole = f", nor '{command}'" if rest and os.sep in program else ""
            raise ValueError(f"there is no engine program '{program}'{whole}")
        return [found, *rest]

    def network_digest(self) -> str | None:
        """A network that is trained further tends to keep its file's name."""
        for name, value in self.options.items():
            if name.lower() == "evalfile" and os.path.isfile(path := typed_path(value)):
                with open(path, "rb") as file:
                    return hashlib.file_digest(file, "sha256").hexdigest()
        return None


def describe_opening(board: Board) -> str:
    return repr(board.root()) + " ".join(map(str, board.move_stack))


@dataclass(frozen=True)
class Settings:
    first: Player
    second: Player
    openings: list[Board]
    time_control: TimeControl | None = None
    move_time: float | None = None
    nodes: int | None = None
    depth: int | None = None
    adjudicates: bool = True
    patience: float = 300.0  # seconds that a move with no time limit may take
    others: tuple[Player, ...] = ()  # with any, it is a tournament
    is_gauntlet: bool = False  # only the first engine meets each of the rest

    @property
    def players(self) -> tuple[Player, ...]:
        return self.first, self.second, *self.others

    @cached_property
    def pairings(self) -> list[tuple[int, int]]:
        everyone = combinations(range(len(self.players)), 2)
        return [pairing for pairing in everyone if pairing[0] == 0 or not self.is_gauntlet]

    def pairing_of(self, game: int) -> tuple[int, int]:
        """Pairings take turns at two games, so asking for more games renumbers none."""
        return self.pairings[game // 2 % len(self.pairings)]

    def opening_of(self, game: int) -> Board:
        """Every pairing gets the same openings."""
        return self.openings[game // 2 // len(self.pairings) % len(self.openings)].copy()

    @property
    def time_control_tag(self) -> str | None:
        if self.time_control is None:
            return None
        initial, increment, moves = self.time_control
        return f"{f'{moves}/' if moves else ''}{initial:g}{f'+{increment:g}' if increment else ''}"

    def fingerprint(self) -> dict[str, Any]:
        """All that must be the same for a match to be resumed, as JSON values."""
        listing = "".join(map(describe_opening, self.openings)).encode()
        tournament = {
            "list of engines": [asdict(player) for player in self.others],
            "kind of tournament": "gauntlet" if self.is_gauntlet else "round robin",
        }
        return {
            "first engine": asdict(self.first),
            "second engine": asdict(self.second),
            "openings or seed": hashlib.sha256(listing).hexdigest(),
            "time control": str(self.time_control_tag),
            "move limits": [self.move_time, self.nodes, self.depth],
            "adjudication": self.adjudicates,
            "network": [player.network_digest() for player in self.players],
            **(tournament if self.others else {}),
        }

"""Look up a position in the installed names."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import platformdirs

from ..pgn import Game, GameNode
from ..rules.board.board import Board

HOW_TO_INSTALL = "opening names are not installed: `bitrook openings install` gets them"


class Opening(NamedTuple):
    """Such as "B90" and "Sicilian Defense: Najdorf Variation"."""

    eco: str
    name: str

    def __str__(self) -> str:
        return f"{self.eco} {self.name}"


def names_file() -> Path:
    if chosen := os.environ.get("BITROOK_OPENINGS"):
        return Path(chosen)
    return platformdirs.user_data_path("bitrook", appauthor=False, roaming=True) / "openings.tsv"


@lru_cache(1)
def read_names(path: Path, version: tuple[int, ...]) -> dict[str, Opening]:
    lines = path.read_text("utf-8", "replace").splitlines()[1:]
    rows = (line.split("\t") for line in lines)
    return {row[2]: Opening(row[0], row[1]) for row in rows if len(row) == 3}


def installed_names() -> dict[str, Opening]:
    """By EPD, which is the same for two positions when the repetition rule says so."""
    path = names_file()
    try:
        status = path.stat()
        return read_names(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    except OSError:
        return {}


def is_installed() -> bool:
    """Whether there are any names."""
    return bool(installed_names())


def opening_of(board_or_game: Board | GameNode) -> Opening | None:
    """That of the last named position among a board's moves, in a game, or up to a node.

    None if there is none, for a variant, and if no names are installed.
    """
    if isinstance(board_or_game, GameNode):
        node = board_or_game.end() if isinstance(board_or_game, Game) else board_or_game
        board = node.board()
    elif isinstance(board_or_game, Board):
        board = board_or_game.copy()
    else:
        raise TypeError(f"expected a board or a game, not {type(board_or_game).__name__}")
    names = installed_names() if board.uci_variant == "chess" else {}
    while names and board.move_stack and board.epd() not in names:
        board.pop()
    return names.get(board.epd())


def name_of(board_or_game: Board | GameNode) -> str | None:
    """The name alone, as `opening_of` finds it."""
    opening = opening_of(board_or_game)
    return opening and opening.name

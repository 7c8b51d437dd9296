"""What is asked of a game, checked once and made ready for the scans."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

import numpy as np

from ..._support.folding import plain_words
from ...openings.choosing import openings_meant
from ...openings.names import HOW_TO_INSTALL, Opening, installed_names
from ...rules.board.board import Board
from ...rules.errors import quoted
from ...rules.move import Move
from ...rules.notation.move_words import play_moves, split_moves
from ...rules.notation.positions import board_from_fen
from ...rules.variants.boards import STOCK_BOARDS
from ...variant import Chess960Board, find_variant
from ..arrays import Numbers
from ..goals import MATERIAL, NAMES, PATTERN, POSITION, Goal
from .men import read_material, read_pattern
from .tag_conditions import ALL_RULES, SIDES, TagConditions

ALWAYS_WITH_KINGS = ("chess", "kingofthehill", "racingkings", "3check", "crazyhouse")


class Asked(TypedDict, total=False):
    """The conditions of `find` and `explore`. A game must meet all that are given."""

    where: str | Iterable[str] | None
    player: str | Iterable[str] | None
    color: str | bool | None
    board: Board | None
    fen: str | None
    moves: str | Iterable[str | Move] | None
    pattern: str | Iterable[str] | None
    material: str | Iterable[str] | None
    opening: str | Iterable[str] | None
    variant: str | None


def listed(value: str | Iterable[str] | None) -> list[str]:
    return [] if value is None else [value] if isinstance(value, str) else list(value)


def sides_asked(color: str | bool | None, has_player: bool) -> tuple[str, ...]:
    if color is None:
        return SIDES
    side = SIDES[not color] if isinstance(color, bool) else str(color).lower()
    if side not in SIDES:
        raise ValueError(f"a colour is white or black, not {quoted(str(color))}")
    if not has_player:
        raise ValueError("a colour is the side that a player had: name the player too")
    return (side,)


def is_chess960(variant: str | None) -> bool:
    return variant is not None and variant != ALL_RULES and find_variant(variant) is Chess960Board


def tag_conditions(asked: Asked, board: Board) -> TagConditions:
    players, where = listed(asked.get("player")), tuple(listed(asked.get("where")))
    if len(players) > 2:
        raise ValueError("a game has two players, so name no more")
    for player in players:
        if not plain_words(player):
            raise ValueError(f"{quoted(player)} is not a player's name")
    for text in where:
        from .tags import condition_of  # which loads Arrow

        condition_of(text)
    variant = str(STOCK_BOARDS[board._rules].uci_variant)
    if asked.get("variant") == ALL_RULES:
        variant = ALL_RULES
    elif is_chess960(asked.get("variant")):
        where += ("chess960",)
    words = tuple(tuple(plain_words(player)) for player in players)
    return TagConditions(variant, where, words, sides_asked(asked.get("color"), bool(players)))


def first_board(asked: Asked) -> Board:
    board, fen, variant = asked.get("board"), asked.get("fen"), asked.get("variant")
    if board is not None:
        if not isinstance(board, Board):
            kind = f"{type(board).__module__}.{type(board).__name__}"
            raise TypeError(f"board must be a bitrook.Board, not a {kind}: or give its fen")
        if fen is not None:
            raise ValueError("give a board or a fen, not both")
        if variant not in (None, ALL_RULES) and find_variant(str(variant))._rules != board._rules:
            raise ValueError(f"the board is not of the variant {quoted(str(variant))}")
        return board.copy()
    board_class, chess960 = Board, is_chess960(variant)
    if variant is not None and variant != ALL_RULES and not chess960:
        board_class = find_variant(variant)
    return board_from_fen(board_class.starting_fen if fen is None else fen, chess960, board_class)


def board_asked(asked: Asked) -> Board:
    board, moves = first_board(asked), asked.get("moves")
    play_moves(board, split_moves(moves) if isinstance(moves, str) else moves or ())
    return board


def openings_asked(texts: list[str], rules: int) -> set[Opening]:
    names = installed_names() if texts else {}
    if texts and not names:
        raise ValueError(f'{HOW_TO_INSTALL}. A game\'s own tag needs none, as in ECO == "B90"')
    if texts and rules:
        raise ValueError("only the openings of standard chess have names")
    return set().union(*(openings_meant(text, names.values()) for text in texts))


def opening_goal(meant: set[Opening]) -> tuple[Goal, Numbers]:
    """With a verdict for each named position, and a last one for a game that reaches none."""
    names = installed_names()
    is_meant = np.array([*(opening in meant for opening in names.values()), False])
    return Goal(NAMES, Board._rules, map(Board, names)), is_meant


class Conditions:
    def __init__(self, needs_position: bool = False, /, **asked: Unpack[Asked]) -> None:
        if unknown := asked.keys() - Asked.__optional_keys__:
            known = ", ".join(Asked.__annotations__)
            raise TypeError(f"there is no condition {min(unknown)!r}: there are {known}")
        self.board = board_asked(asked)
        rules = self.board._rules
        variant = str(STOCK_BOARDS[rules].uci_variant)
        has_position = any(asked.get(name) is not None for name in ("board", "fen", "moves"))
        self.position = (
            Goal(POSITION, rules, [self.board]) if has_position or needs_position else None
        )

        self.tags = tag_conditions(asked, self.board)

        has_kings = variant in ALWAYS_WITH_KINGS
        men = {
            PATTERN: [read_pattern(text) for text in listed(asked.get("pattern"))],
            MATERIAL: [read_material(text, has_kings) for text in listed(asked.get("material"))],
        }
        self.men = [Goal(kind, rules, boards) for kind, boards in men.items() if boards]
        self.openings = openings_asked(listed(asked.get("opening")), rules)
        self.opening = opening_goal(self.openings) if self.openings else None
        if self.tags.rules == ALL_RULES and (self.position or self.asks_about_moves):
            raise ValueError("all variants at once can be asked only about tags and players")

    @property
    def asks_about_tags(self) -> bool:
        return bool(self.tags.where or self.tags.players)

    @property
    def asks_about_moves(self) -> bool:
        """Beyond the position."""
        return bool(self.men or self.opening)

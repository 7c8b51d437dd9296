"""Moves as people type them in a row, with numbers, comments and a result."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..board.board import Board
from ..explain.phrases import move_label
from ..move import Move

TOKEN = re.compile(
    r"""(?P<result> (?:1[-‐-―−]0 | 0[-‐-―−]1 | 1/2[-‐-―−]1/2 | ½[-‐-―−]½ | \*) (?=\s*+\Z) )
    | (?P<number> [1-9]\d{0,8}+ (?![^\s.…])) \s? (?P<dots> (?:\s?[.…])*+ )
    | \{[^{}]*+\} | ;[^\n]*+ | \$\d++ | [!?]++ | (?:[+=]/?[-+=]?|-/?\+|∞|±|∓)(?!\S) | [.…,]
    | (?P<move> [^\s,{]++ (?:\s(?:e\.\s?p\.?|ep)[+\#!?]*+(?!\S))? | \{ )""",
    re.VERBOSE,
)


class Word(NamedTuple):
    move: str
    numbered_for: bool | None  # the side that a number just before it names


def read_words(text: str) -> Iterator[Word]:
    numbered_for = None
    for token in TOKEN.finditer(text):
        if token["number"] and token["dots"]:
            numbered_for = token["dots"].strip() == "."
        elif token["move"]:
            yield Word(token["move"], numbered_for)
            numbered_for = None


def split_moves(text: str) -> list[str]:
    """The moves alone, without numbers, comments, annotations or the result."""
    return [word.move for word in read_words(text)]


def stated_result(text: str) -> str | None:
    for token in TOKEN.finditer(text[-100:]):
        if token["result"]:
            return re.sub("[‐-―−]", "-", token["result"]).replace("½", "1/2")
    return None


def play_moves(board: Board, moves: Iterable[str | Move]) -> None:
    """Raise `ValueError` at the first that is illegal, with its number and the reason."""
    for move in moves:
        if violation := board.why_illegal(move):
            raise ValueError(f"{move_label(board)} {str(move)[:40]}: {violation.message}")
        board.play(move)

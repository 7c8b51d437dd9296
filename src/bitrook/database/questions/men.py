"""Patterns and material as people write them. Each becomes a board with those men on it."""

import re

from ...rules.board.base_board import BaseBoard
from ...rules.errors import quoted
from ...rules.piece import Piece
from ...rules.squares import parse_square

MAN = re.compile(r"([KQRBNPkqrbnp])([a-hA-H][1-8])")
MATERIAL = re.compile(r"([KQRBNP]*)(?:VS?\.?|[-–:/])([KQRBNP]*)")


def read_pattern(text: str) -> BaseBoard:
    board = BaseBoard.empty()
    words = re.findall(r"[^\s,;]+", text)
    for word in words or [text]:
        if not (man := MAN.fullmatch(word)):
            raise ValueError(
                f"cannot read {quoted(word)} in a pattern: write each man as a letter and a "
                'square, White\'s in capitals, as in "Nf5 Pe4 kg8 pf7"'
            )
        square, piece = parse_square(man[2].lower()), Piece.from_symbol(man[1])
        if board.piece_at(square) not in (None, piece):
            raise ValueError(f"the pattern has two men on {man[2].lower()}")
        board.set_piece_at(square, piece)
    return board


def read_material(text: str, has_kings: bool) -> BaseBoard:
    """Where both sides always have a king, it may be left out."""
    sides = MATERIAL.fullmatch(re.sub(r"[\s+]", "", text).upper())
    if not sides or not any(sides.groups()):
        raise ValueError(
            f"cannot read the material {quoted(text)}: write White's men, v, and Black's, "
            "as in KRPvKR"
        )
    white, black = (f"K{men}" if has_kings and "K" not in men else men for men in sides.groups())
    if len(white + black) > 64:
        raise ValueError(f"the material {quoted(text)} has more men than a board has squares")
    board = BaseBoard.empty()
    board.set_piece_map(dict(enumerate(map(Piece.from_symbol, white + black.lower()))))
    return board

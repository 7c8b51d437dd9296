"""Check a pasted FEN before a game is made from it, in words for players."""

import re

from ..rules.board.board import Board
from ..rules.notation.fen_faults import tidy
from ..rules.notation.positions import board_from_fen
from .pairing import read_start
from .refusals import FaultyInputError

FIELDS_UP_TO_CASTLING = 3
# The library's message, which is for programmers, ends by quoting the whole FEN.
EXPLANATION = re.compile(r"invalid fen: (.*?): ['\"]")


def read_pasted(fen: str, chess960: bool) -> Board:
    try:
        board_from_fen(fen, chess960)
    except (ValueError, OverflowError) as error:
        why = f": {found[1]}" if (found := EXPLANATION.match(str(error))) else ""
        raise FaultyInputError("BAD_FEN", f"This cannot be read as a FEN{why}.") from error
    return read_start(fen, chess960)


def castling_warning(board: Board, fen: str) -> str | None:
    """Why the game would have less castling than whoever pasted the FEN may expect."""
    as_chess960 = board.copy()
    as_chess960.chess960 = True
    if len(tidy(fen).replace("_", " ").split()) < FIELDS_UP_TO_CASTLING:
        as_chess960.set_castling_fen("KQkq")
        if not as_chess960.clean_castling_rights():
            return None
        return "Neither side could castle: this FEN stops before its castling rights, such as KQkq."
    kept = board.clean_castling_rights()
    if kept == board.castling_rights:
        return None
    loss = "Some castling rights would be lost" if kept else "Neither side could castle"
    if as_chess960.clean_castling_rights() & ~kept:
        return f"{loss}: with a king or rook off its usual square, castling needs Chess960."
    return f"{loss}: this FEN gives a right to a king or rook that is not in its place."

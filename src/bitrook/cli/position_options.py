"""The options by which every command is given a position."""

import re
from typing import Annotated

import typer

from .. import STARTING_FEN, Board, Status
from ..positions import board_from_fen
from ..rules.phrases import describe_faults
from .output import warn

FenOption = Annotated[
    str | None, typer.Option("--fen", metavar="FEN", help="The position. [default: the start]")
]
FenArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="[FEN]", show_default=False, help="The position, as with --fen."),
]
MovesOption = Annotated[
    str, typer.Option("--moves", metavar="MOVES", help='Moves to make first, as in "1. e4 e5".')
]
Chess960Option = Annotated[bool, typer.Option("--chess960", help="Castle by Chess960's rules.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]

RESULTS = ("1-0", "0-1", "1/2-1/2", "½-½", "*")
NOT_MOVES = re.compile(
    r"\{[^{}]*+\}|\$\d++|(?<![^\s,.])\d++\s?[.…]++|(?<!\S)(?:[.…]++|[!?]++(?!\S))|,"
)
EN_PASSANT_NOTE = re.compile(r"\s(?=e\.\s?p|ep\b)")


def split_moves(text: str) -> list[str]:
    """The moves in a game's text, without numbers, comments, annotations or the result."""
    words = NOT_MOVES.sub(" ", EN_PASSANT_NOTE.sub("", text.replace("e. p.", "e.p."))).split()
    return words[:-1] if words and re.sub("[‐-―−]", "-", words[-1]) in RESULTS else words


def move_label(board: Board) -> str:
    """The number of the move to be made, such as "12." or "12..."."""
    return f"{board.fullmove_number}{'.' if board.turn else '...'}"


def one_fen(words: list[str] | None, option: str | None) -> str | None:
    """A FEN may be given bare, in quotes or not, or after --fen."""
    if words and option is not None:
        raise typer.BadParameter("give the position once, and put a FEN after --fen in quotes")
    return " ".join(words) if words else option


def load_board(fen: str | None, moves: str, chess960: bool) -> Board:
    board = board_from_fen(STARTING_FEN if fen in (None, "startpos") else str(fen), chess960)
    if board.has_chess960_castling_rights() and not board.chess960:
        warn("note: castling rights were dropped; if this is Chess960, add --chess960")
    if faults := board.status() & ~(Status.INVALID_CASTLING_RIGHTS | Status.INVALID_EP_SQUARE):
        warn(f"note: this position cannot arise in a game: {describe_faults(faults)}")
    for word in split_moves(moves):
        if violation := board.why_illegal(word):
            raise ValueError(f"{move_label(board)} {word[:40]}: {violation.message}")
        board.play(word)
    return board

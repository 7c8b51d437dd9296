"""The options by which every command is given a position."""

from typing import Annotated

import typer

from .. import Board
from ..rules.explain.phrases import describe_faults
from ..rules.notation.move_words import play_moves, split_moves
from ..rules.notation.positions import board_from_fen, lasting_faults
from ..rules.variants.boards import STOCK_BOARDS
from .game_text import read_standard_input
from .output import printable, warn

FenOption = Annotated[
    str | None,
    typer.Option(
        "--fen", metavar="FEN", help="The position; - reads standard input. [default: the start]"
    ),
]
FenArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="[FEN]", show_default=False, help="The position, as with --fen."),
]
MovesOption = Annotated[
    list[str] | None,
    typer.Option("--moves", metavar="MOVES", help='Moves to make first, as in "1. e4 e5".'),
]
Chess960Option = Annotated[bool, typer.Option("--chess960", help="Castle by Chess960's rules.")]
VariantOption = Annotated[
    str | None,
    typer.Option(
        "--variant",
        metavar="NAME",
        help=f"Other rules: {', '.join(str(board.uci_variant) for board in STOCK_BOARDS[1:])}.",
    ),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Do the work on this Dask scheduler's workers."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def one_fen(words: list[str] | None, option: str | None) -> str | None:
    """A FEN may be given bare, in quotes or not, or after --fen."""
    if words and option is not None:
        raise typer.BadParameter("give the position once, and put a FEN after --fen in quotes")
    if words and Board().why_illegal((split_moves(" ".join(words)) or ["?"])[0]) is None:
        raise typer.BadParameter('moves go in quotes after --moves, as in --moves "e4 e5"')
    fen = " ".join(words) if words else option
    return read_standard_input().strip() if fen == "-" else fen


def rules_asked(variant: str | None, chess960: bool) -> tuple[type[Board], bool]:
    """The board's class, and whether it is Chess960, which --variant may name too."""
    if variant is None:
        return Board, chess960
    from ..variant import Chess960Board, find_variant  # which loads PGN

    try:
        board_class = find_variant(variant)
    except ValueError as error:
        raise typer.BadParameter(printable(str(error))) from None
    return (Board, True) if board_class is Chess960Board else (board_class, chess960)


def load_board(
    fen: str | None, moves: list[str] | None, chess960: bool, variant: str | None = None
) -> Board:
    board_class, chess960 = rules_asked(variant, chess960)
    start = board_class.starting_fen if fen in (None, "startpos") else str(fen)
    board = board_from_fen(start, chess960, board_class)
    if board.has_chess960_castling_rights() and not board.chess960:
        warn("note: castling rights were dropped; if this is Chess960, add --chess960")
    if faults := lasting_faults(board):
        warn(f"note: this position cannot arise in a game: {describe_faults(faults)}")
    play_moves(board, split_moves(" ".join(moves or [])))
    return board

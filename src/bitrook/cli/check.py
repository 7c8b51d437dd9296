"""`bitrook check`."""

import sys
from typing import Annotated

import typer

from .. import SQUARE_NAMES, Board, MoveError, Outcome, Violation
from ..rules.phrases import describe_outcome, side_name
from ..text_files import decode
from .output import print_json, printable, warn
from .position_options import (
    Chess960Option,
    FenOption,
    JsonOption,
    load_board,
    move_label,
    split_moves,
)

MAX_INPUT_BYTES = 10_000_000


def check(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FEN] [MOVES]...",
            show_default=False,
            help="Moves in SAN or UCI, numbered or not, or - to read them from standard input.",
        ),
    ] = None,
    fen: FenOption = None,
    chess960: Chess960Option = False,
    as_json: JsonOption = False,
) -> None:
    """Judge a game's moves: print how it stands, or the first illegal move and why."""
    words = words or []
    if fen is None and words and words[0].count("/") > 2:
        fen, *words = words
    board = load_board(fen, "", chess960)
    reads_input = words == ["-"] or (not words and fen is None and not sys.stdin.isatty())
    ended_early = False
    for word in split_moves(read_standard_input() if reads_input else " ".join(words)):
        outcome = None if ended_early else board.outcome()
        label = move_label(board)
        try:
            board.play(word)
        except MoveError as error:
            assert error.violation is not None
            report_illegal(board, word[:40], error.violation, as_json)
            raise typer.Exit(1) from None
        if outcome:
            warn(f"note: the game was over before {label} {word}: {describe_outcome(outcome)}")
            ended_early = True
    report_legal(board, as_json)


def read_standard_input() -> str:
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise ValueError(f"standard input is over the limit of {MAX_INPUT_BYTES:,} bytes")
    return decode(data)


def report_illegal(board: Board, word: str, violation: Violation, as_json: bool) -> None:
    if as_json:
        print_json(
            {
                "legal": False,
                "ply": len(board.move_stack) + 1,
                "move": word,
                "reason": violation.reason.name,
                "message": violation.message,
                "squares": [SQUARE_NAMES[square] for square in violation.squares],
                "fen": board.fen(),
            }
        )
    else:
        print(printable(f"{move_label(board)} {word} is illegal. {violation.message}"))
        print(board.fen())


def outcome_as_json(outcome: Outcome | None) -> dict[str, str | None] | None:
    if outcome is None:
        return None
    winner = None if outcome.winner is None else side_name(outcome.winner).lower()
    return {"result": outcome.result(), "termination": outcome.termination.name, "winner": winner}


def report_legal(board: Board, as_json: bool) -> None:
    outcome = board.outcome()
    claimable = None if outcome else board.outcome(claim_draw=True)
    if as_json:
        print_json(
            {
                "legal": True,
                "plies": len(board.move_stack),
                "outcome": outcome_as_json(outcome),
                "claimable": outcome_as_json(claimable),
                "check": board.is_check(),
                "fen": board.fen(),
            }
        )
        return
    if outcome:
        standing = f"{describe_outcome(outcome)}: {outcome.result()}"
    else:
        standing = f"{side_name(board.turn)} to move{', in check' if board.is_check() else ''}."
    if claimable:
        standing += f" A {describe_outcome(claimable).lower()} can be claimed."
    print(f"All moves are legal. {standing}" if board.move_stack else standing)
    print(board.fen())

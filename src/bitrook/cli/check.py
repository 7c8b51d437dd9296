"""`bitrook check`."""

from typing import Annotated

import typer

from .. import SQUARE_NAMES, Board, MoveError, Outcome, Reason, Violation
from ..rules.explain.phrases import describe_outcome, move_label, side_name
from ..rules.notation.move_words import read_words, stated_result
from . import position_options as shared
from .game_files import EncodingOption
from .game_text import has_piped_input, read_standard_input, split_off_fen
from .output import print_json, printable, warn


def check(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="MOVES",
            show_default=False,
            help="Perhaps a FEN, then moves in SAN or UCI. With none, or -, reads standard input.",
        ),
    ] = None,
    fen: shared.FenOption = None,
    first_moves: shared.MovesOption = None,
    chess960: shared.Chess960Option = False,
    variant: shared.VariantOption = None,
    as_json: shared.JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Judge a game's moves: print how it stands, or the first illegal move and why."""
    fen, text = gather_game(fen, [*(first_moves or []), *(words or [])], encoding)
    board = shared.load_board(fen, None, chess960, variant)
    ended_early = False
    for word, numbered_for in read_words(text):
        if numbered_for not in (None, board.turn):
            warn(
                f"note: {word[:40]} is numbered as the other side's move; is one missing before it?"
            )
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
    if board.is_game_over() and stated_result(text) not in (None, "*", board.result()):
        warn(f"note: the text gives {stated_result(text)}, but the result is {board.result()}")
    report_legal(board, as_json)


def gather_game(fen: str | None, words: list[str], encoding: str | None) -> tuple[str | None, str]:
    """A FEN may stand before the moves, or spill out of --fen, with or without quotes."""
    text = " ".join(words)
    if fen is not None and " " not in fen.strip() and split_off_fen(fen)[0]:
        fen, text = None, f"{fen} {text}"
    if fen is None:
        fen, text = split_off_fen(text)
    if text.strip() == "-" or (not text.strip() and has_piped_input()):
        text = read_standard_input(encoding)
        if fen is None:
            fen, text = split_off_fen(text)
    return fen, text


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
        verdict = " is illegal." if violation.reason.value > Reason.AMBIGUOUS.value else ":"
        print(printable(f"{move_label(board)} {word}{verdict} {violation.message}"))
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
        standing = f"{describe_outcome(outcome, board)}: {outcome.result()}"
    else:
        standing = f"{side_name(board.turn)} to move{', in check' if board.is_check() else ''}."
    if claimable:
        standing += f" A {describe_outcome(claimable).lower()} can be claimed."
    print(f"All moves are legal. {standing}" if board.move_stack else standing)
    print(board.fen())

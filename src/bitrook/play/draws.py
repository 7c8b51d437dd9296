"""Offering and claiming a draw. An offer is the colour that made it, or None."""

from ..rules.board.board import Board
from ..rules.move import Move
from ..rules.scores.score import Cp, Score
from .clock import AFTER_BOTH_HAVE_MOVED
from .endings import FIFTY_MOVES, THREEFOLD_REPETITION, Ending, ending_of, standing_draw

CLAIMS = (FIFTY_MOVES, THREEFOLD_REPETITION)
ENGINE_ACCEPTS_BELOW = Cp(-100)
TOO_EARLY = "A draw cannot be agreed before both sides have moved."


def may_agree(plies: int) -> bool:
    """After so many plies of this game, whatever position it began from (FIDE 5.2.3)."""
    return plies >= AFTER_BOTH_HAVE_MOVED


def may_accept(offer: bool | None, color: bool) -> bool:
    return offer == (not color)


def declined_by(offer: bool | None, color: bool) -> bool | None:
    """The offer that is left. To move is to decline."""
    return None if may_accept(offer, color) else offer


def engine_accepts(own_score: Score) -> bool:
    return own_score < ENGINE_ACCEPTS_BELOW


def claimable_draw(board: Board, color: bool) -> Ending | None:
    """Either side may claim what has happened; the side to move, also what its move can bring."""
    if color == board.turn or standing_draw(board):
        return ending_of(board.outcome(claim_draw=True))
    return None


def drawing_move(board: Board) -> str:
    """Best one that brings a claim. Otherwise, one that completes the fifty by ending the game."""

    def suitability(candidate: Move) -> tuple[bool, bool]:
        board.push(candidate)
        rank = standing_draw(board) is not None, board.halfmove_clock >= 100
        board.pop()
        return rank

    return max(list(board.legal_moves), key=suitability).uci()

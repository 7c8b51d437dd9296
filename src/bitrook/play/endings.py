"""How a game ended, on the board or off it."""

from dataclasses import dataclass, field

from ..rules.board.board import Board
from ..rules.explain.phrases import describe_outcome, side_name
from ..rules.outcome import Outcome, Termination

# The server stores these. Endings on the board are named as in `Termination`.
RESIGNATION, TIMEOUT, AGREEMENT, CANCELLED = "RESIGNATION", "TIMEOUT", "AGREEMENT", "CANCELLED"
FORFEIT, ADJUDICATION = "FORFEIT", "ADJUDICATION"

WINS = {
    RESIGNATION: "by resignation",
    TIMEOUT: "on time",
    FORFEIT: "by forfeit",
    ADJUDICATION: "by adjudication",
}
WITHOUT_A_WINNER = {
    RESIGNATION: "Draw: one side resigned, but the other cannot mate",
    TIMEOUT: "Draw: time ran out, but the other side cannot mate",
    AGREEMENT: "Draw by agreement",
    ADJUDICATION: "Draw by adjudication",
    CANCELLED: "The game was cancelled",
}
TERMINATION_TAGS = {
    TIMEOUT: "time forfeit",
    CANCELLED: "abandoned",
    FORFEIT: "abandoned",
    ADJUDICATION: "adjudication",
}


@dataclass(frozen=True, slots=True)
class Ending:
    termination: str
    winner: bool | None
    own_words: str = field(default="", compare=False)  # in place of the usual description

    @property
    def result(self) -> str:
        if self.termination == CANCELLED:
            return "*"
        return Outcome(Termination.VARIANT_WIN, self.winner).result()

    @property
    def tag(self) -> str:
        """For PGN's Termination."""
        return TERMINATION_TAGS.get(self.termination, "normal")

    @property
    def description(self) -> str:
        if self.own_words:
            return self.own_words
        if self.termination in Termination.__members__:
            return describe_outcome(Outcome(Termination[self.termination], self.winner))
        if self.winner is None:
            return WITHOUT_A_WINNER[self.termination]
        return f"{side_name(self.winner)} wins {WINS[self.termination]}"


AGREED_DRAW = Ending(AGREEMENT, None)
CALLED_OFF = Ending(CANCELLED, None)
FIFTY_MOVES = Ending(Termination.FIFTY_MOVES.name, None)
THREEFOLD_REPETITION = Ending(Termination.THREEFOLD_REPETITION.name, None)


def ending_of(outcome: Outcome | None) -> Ending | None:
    return Ending(outcome.termination.name, outcome.winner) if outcome else None


def standing_draw(board: Board) -> Ending | None:
    """A draw that could be claimed without announcing a move."""
    if board.is_fifty_moves():
        return FIFTY_MOVES
    return THREEFOLD_REPETITION if board.is_repetition(3) else None


def ending_on_the_board(board: Board, *, waits_for_claims: bool = True) -> Ending | None:
    """Engines cannot claim, so between them a draw is called as soon as it stands."""
    outcome = board.outcome()
    if outcome and board._rules:
        return Ending(outcome.termination.name, outcome.winner, describe_outcome(outcome, board))
    return ending_of(outcome) or (None if waits_for_claims else standing_draw(board))


def winner_against(board: Board, loser: bool) -> bool | None:
    """A side that could never mate cannot win off the board either (FIDE 5.1.2 and 6.9)."""
    return None if board.has_insufficient_material(not loser) else not loser


def resignation(board: Board, color: bool) -> Ending:
    winner = winner_against(board, color)
    draw = f"Draw: {side_name(color)} resigned, but {side_name(not color)} cannot mate"
    return Ending(RESIGNATION, winner, draw if winner is None else "")


def flag_fall(board: Board, own_words: str = "") -> Ending:
    """That of the side to move."""
    return Ending(TIMEOUT, winner_against(board, board.turn), own_words)

"""A game's moves, with what follows from them, so that the next move costs no replay."""

from __future__ import annotations

from ..rules.board.board import Board
from ..rules.move import Move
from .words import NO_WORDS, Words


class Line:
    """It never changes. The board and the SAN are worked out once, when first asked for."""

    __slots__ = ("_worked_out", "chess960", "moves", "start_fen")

    def __init__(self, start_fen: str, chess960: bool, moves: Words = NO_WORDS) -> None:
        self.start_fen = start_fen
        self.chess960 = chess960
        self.moves = moves  # in UCI
        self._worked_out: tuple[Board, Words] | None = None

    def start_board(self) -> Board:
        return Board(self.start_fen, chess960=self.chess960)

    def replayed(self) -> Board:
        """A new board with every move on its stack."""
        board = self.start_board()
        for move in self.moves:
            board.push_uci(move)
        return board

    def _board_and_san(self) -> tuple[Board, Words]:
        if self._worked_out is None:
            board = self.start_board()
            san = Words.of(board.san_and_push(board.parse_uci(move)) for move in self.moves)
            self._worked_out = recent_part(board), san
        return self._worked_out

    @property
    def board(self) -> Board:
        """Shared, so copy it before making a move. Its stack reaches as far as repetitions can."""
        return self._board_and_san()[0]

    @property
    def san(self) -> Words:
        return self._board_and_san()[1]

    def after(self, move: Move) -> Line:
        board = recent_part(self.board)
        longer = Line(self.start_fen, self.chess960, self.moves.plus(move.uci()))
        longer._worked_out = board, self.san.plus(board.san_and_push(move))
        return longer

    def up_to(self, ply: int) -> Line:
        return Line(self.start_fen, self.chess960, self.moves.first(ply))

    def leading_to(self, moves: Words) -> Line:
        """The line of these moves. It builds on this one if it has the same, or one more."""
        if moves.text == self.moves.text:
            return self
        earlier, _, last = moves.text.rpartition(" ")
        if self._worked_out and earlier == self.moves.text:
            return self.after(self.board.parse_uci(last))
        return Line(self.start_fen, self.chess960, moves)


def recent_part(board: Board) -> Board:
    return board.copy(stack=board.halfmove_clock)

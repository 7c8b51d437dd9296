"""A game's moves, with what follows from them, so that the next move costs no replay."""

from __future__ import annotations

from ..rules.board.board import Board
from ..rules.move import Move


class Line:
    """It never changes. The board and the SAN are worked out once, when first asked for."""

    __slots__ = ("_worked_out", "chess960", "moves", "start_fen")

    def __init__(self, start_fen: str, chess960: bool, moves: tuple[str, ...] = ()) -> None:
        self.start_fen = start_fen
        self.chess960 = chess960
        self.moves = moves  # in UCI
        self._worked_out: tuple[Board, tuple[str, ...]] | None = None

    def start_board(self) -> Board:
        return Board(self.start_fen, chess960=self.chess960)

    def replayed(self) -> Board:
        """A new board with every move on its stack."""
        board = self.start_board()
        for move in self.moves:
            board.push_uci(move)
        return board

    def _board_and_san(self) -> tuple[Board, tuple[str, ...]]:
        if self._worked_out is None:
            board = self.start_board()
            san = tuple(board.san_and_push(board.parse_uci(move)) for move in self.moves)
            self._worked_out = recent_part(board), san
        return self._worked_out

    @property
    def board(self) -> Board:
        """Shared, so copy it before making a move. Its stack reaches as far as repetitions can."""
        return self._board_and_san()[0]

    @property
    def san(self) -> tuple[str, ...]:
        return self._board_and_san()[1]

    def after(self, move: Move) -> Line:
        board = recent_part(self.board)
        longer = Line(self.start_fen, self.chess960, (*self.moves, move.uci()))
        longer._worked_out = board, (*self.san, board.san_and_push(move))
        return longer

    def up_to(self, ply: int) -> Line:
        return Line(self.start_fen, self.chess960, self.moves[:ply])

    def leading_to(self, moves: tuple[str, ...]) -> Line:
        """The line of these moves. It builds on this one if it has the same, or one more."""
        if moves == self.moves:
            return self
        if self._worked_out and moves[:-1] == self.moves:
            return self.after(self.board.parse_uci(moves[-1]))
        return Line(self.start_fen, self.chess960, moves)


def recent_part(board: Board) -> Board:
    return board.copy(stack=board.halfmove_clock)

"""The pictures that notebooks show. This is the one place where the rules import a later layer."""

from typing import Any

SIZE = 390


def draw_board(board: Any = None, **marks: Any) -> str:
    from .. import svg

    return svg.board(board, size=SIZE, **marks)


def draw_game(board: Any, **marks: Any) -> str:
    last_move = board.peek() if board.move_stack else None
    checked_king = board.king(board.turn) if board.is_check() else None
    return draw_board(board, lastmove=last_move, check=checked_king, **marks)


def draw_piece(piece: Any) -> str:
    from .. import svg

    return svg.piece(piece, size=svg.SQUARE_SIZE)

"""The answer to `d`, laid out as Stockfish's is, since scripts read that."""

from ..polyglot import zobrist_hash
from ..rules.board.board import Board
from ..rules.squares import square, square_name

RULE = " +---+---+---+---+---+---+---+---+"


def describe_position(board: Board) -> str:
    lines = ["", RULE]
    for rank in reversed(range(8)):
        pieces = (board.piece_at(square(file, rank)) for file in range(8))
        cells = " | ".join(piece.symbol() if piece else " " for piece in pieces)
        lines += [f" | {cells} | {rank + 1}", RULE]
    return "\n".join(
        [
            *lines,
            "   a   b   c   d   e   f   g   h",
            "",
            f"Fen: {board.fen(shredder=board.chess960)}",
            f"Key: {zobrist_hash(board):016X}",
            f"Checkers: {' '.join(map(square_name, board.checkers()))}",
        ]
    )

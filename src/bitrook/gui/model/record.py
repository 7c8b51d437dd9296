"""A game's tree, and the position in it that is on show."""

from collections import Counter

from ...openings import opening_of
from ...pgn import Game, GameNode
from ...pgn.write.cleaning import standard_pgn
from ...rules.board.board import Board
from ...rules.constants import BISHOP, KNIGHT, PAWN, PIECE_TYPES, QUEEN, ROOK
from ...rules.move import Move

PIECE_VALUES = {PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9}


class Record:
    """`revision` rises whenever the tree changes. `board` is replaced, never changed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.revision = 0
        self.go_to(game)

    def go_to(self, node: GameNode | None) -> None:
        if node is not None:
            self.node = node
            self.board = node.board()
            self.captures = captures(self.board)
            self.opening = opening_of(self.board)

    @property
    def is_at_result(self) -> bool:
        is_finished = self.game.headers.get("Result", "*") != "*"
        return is_finished and self.node.is_end() and self.node.is_mainline()

    def add(self, move: Move) -> None:
        """Follow the move, which starts a variation if the game went another way."""
        parent, last_move = self.node.parent, self.node.move
        if self.is_at_result and parent and last_move:
            # PGN can go on from a finished game only by repeating its last move in a variation.
            repeats = (node for node in parent.variations[1:] if node.move == last_move)
            self.node = next(repeats, None) or parent.add_variation(last_move)
        if not self.node.has_variation(move):
            self.node.add_variation(move)
            self.revision += 1
        self.go_to(self.node[move])

    def cut(self, node: GameNode) -> None:
        """Delete a move and all that follows it."""
        if node.parent is not None:
            node.parent.remove_variation(node)
            self.revision += 1
            self.go_to(node.parent)

    def pgn(self) -> str:
        return standard_pgn(self.game)


def captures(final: Board) -> dict[bool, Counter[int]]:
    """How many pieces of each type each side has taken."""
    taken: dict[bool, Counter[int]] = {True: Counter(), False: Counter()}
    board = final.root()
    for move in final.move_stack:
        if move and board.is_capture(move):
            taken[board.turn][board.piece_type_at(move.to_square) or PAWN] += 1
        board.push(move)
    return taken


def material_lead(board: Board, color: bool) -> int:
    return sum(
        PIECE_VALUES.get(kind, 0)
        * (len(board.pieces(kind, color)) - len(board.pieces(kind, not color)))
        for kind in PIECE_TYPES
    )

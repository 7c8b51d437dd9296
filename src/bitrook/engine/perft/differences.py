"""Follow wrong perft counts down to the position in which the moves differ."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from ...rules.board.board import Board
from ...rules.move import Move
from ..errors import EngineError
from .asking import Divide


@dataclass
class WrongCount:
    move: str | None  # None for the total
    depth: int
    expected: int
    counted: int


@dataclass
class Difference:
    """Either the moves on the board differ, or else only a count does."""

    board: Board
    missing: list[str] = field(default_factory=list)
    extra: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)
    is_right_from_fen: bool = False  # so the fault lies in making the moves that lead here
    count: WrongCount | None = None


def differing_moves(board: Board, theirs: Divide) -> Difference | None:
    legal = {move.uci() for move in board.legal_moves}
    listed = Counter(move for move, _ in theirs.counts)
    missing, extra = sorted(legal - listed.keys()), sorted(listed.keys() - legal)
    repeated = sorted(move for move, times in listed.items() if times > 1)
    return Difference(board, missing, extra, repeated) if missing or extra or repeated else None


@dataclass
class Comparison:
    ask: Callable[[Board, int], Divide]
    divide: Callable[[Board, int], dict[Move, int]]

    def shortest_difference(
        self, board: Board, deepest: int, on_depth: Callable[[int], object]
    ) -> Difference | None:
        for depth in range(1, deepest + 1):
            on_depth(depth)
            if difference := self.difference_at(board, depth):
                return difference
        return None

    def difference_at(self, root: Board, first_depth: int) -> Difference | None:
        """Breadth first, since a wrong move in place of a right one hides from the last ply."""
        suspects: list[tuple[Move, ...]] = [()]
        deepest_wrong_count = None
        for depth in range(first_depth, 0, -1):
            lines, suspects = suspects, []
            for line in lines:
                board = root.copy()
                for move in line:
                    board.push(move)
                theirs = self.ask(board, depth)
                if difference := differing_moves(board, theirs):
                    difference.is_right_from_fen = self.is_right_from_fen(board)
                    return difference
                wrong = self.wrong_counts(board, depth, theirs)
                if wrong and not suspects:
                    deepest_wrong_count = Difference(board, count=wrong[0])
                suspects += [(*line, Move.from_uci(each.move)) for each in wrong if each.move]
        return deepest_wrong_count

    def wrong_counts(self, board: Board, depth: int, theirs: Divide) -> list[WrongCount]:
        ours = {move.uci(): leaves for move, leaves in self.divide(board, depth).items()}
        counts = [WrongCount(move, depth, ours[move], got) for move, got in sorted(theirs.counts)]
        counts.append(WrongCount(None, depth, sum(ours.values()), theirs.total))
        return [count for count in counts if count.expected != count.counted]

    def is_right_from_fen(self, board: Board) -> bool:
        if not board.move_stack:
            return False
        try:
            return differing_moves(board, self.ask(board.copy(stack=False), 1)) is None
        except EngineError:  # the difference that has been found must not be lost
            return False

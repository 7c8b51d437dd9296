"""An exploration of some depth as a game with variations, or as a Polyglot book."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...pgn import Game, GameNode
from ...polyglot import ENTRY_STRUCT, zobrist_hash
from ...rules.board.board import Board
from ...rules.explain.phrases import move_label
from ...rules.move import Move
from ...rules.variants.kinds import require_standard
from .exploring import Exploration, ExploredMove

MOST_WEIGHT = 0xFFFF


class Twig(NamedTuple):
    depth: int  # from 0
    position: Exploration
    played: ExploredMove
    transposes: bool  # its position has come before, and what follows is listed there

    @property
    def label(self) -> str:
        return f"{move_label(self.position.board)} {self.played.san}"

    @property
    def remark(self) -> str:
        if self.transposes:
            return "transposes"
        return str(self.played.opening) if self.played.opening != self.position.opening else ""


def twigs(root: Exploration) -> Iterator[Twig]:
    """Depth first, the commonest move first."""
    seen: set[int] = set()

    def from_here(position: Exploration, depth: int) -> Iterator[Twig]:
        seen.add(id(position))
        for played in position.moves:
            is_known = id(played.then) in seen
            goes_on = played.then is not None and bool(played.then.moves)
            yield Twig(depth, position, played, is_known and goes_on)
            if played.then is not None and not is_known:
                yield from from_here(played.then, depth + 1)

    return from_here(root, 0)


def repertoire_game(root: Exploration, title: str) -> Game:
    game = Game.from_board(root.board)
    game.headers.update(Event=title, Result="*")
    line: list[GameNode] = [game.end()]
    for twig in twigs(root):
        played = twig.played
        figures = [f"{played.games:,} game{'s' * (played.games != 1)}"]
        figures += [] if played.score is None else [f"{played.score:.0%}"]
        comment = ", ".join(filter(None, [*figures, twig.remark]))
        line[twig.depth + 1 :] = [line[twig.depth].add_variation(played.move, comment=comment)]
    return game


def book_move(board: Board, move: Move) -> int:
    """A book castles by taking the rook."""
    target = move.to_square
    if board.is_castling(move) and not board.chess960:
        target = (target & 56) + (7 if target > move.from_square else 0)
    return target | move.from_square << 6 | ((move.promotion or 1) - 1) << 12


def book_bytes(root: Exploration) -> bytes:
    """A move's weight is its number of games, scaled down where that does not fit."""
    require_standard(root.board, "a Polyglot book")
    games: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for _, position, played, _ in twigs(root):
        if played.move:
            board = position.board
            games[zobrist_hash(board)][book_move(board, played.move)] += played.games
    entries = []
    for key, counts in sorted(games.items()):
        scale = min(MOST_WEIGHT / max(counts.values()), 1)
        for move, count in counts.most_common():
            entries.append(ENTRY_STRUCT.pack(key, move, max(round(count * scale), 1), 0))
    return b"".join(entries)

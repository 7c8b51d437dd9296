"""What was played in a position, and in the lines that follow it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ...openings.names import Opening, installed_names, opening_of
from ...rules.board.board import Board
from ...rules.move import Move
from ..arrays import NO_NEXT_MOVE, RESULTS, Numbers, moves_at
from .parts import Matches

if TYPE_CHECKING:
    import pyarrow as pa

MOST_DEPTH = 100
CASTLING, DROP, PROMOTION = 1, 2, 8  # the kinds of move in a code
FIGURES = ("uci", "san", "games", "white", "draws", "black", "score", "rating", "last_date")


@dataclass
class ExploredMove:
    """A move, and how its games ended. `score`, from 0 to 1, and `rating` are the mover's.

    `score` is of finished games, and `rating` is the average where there is one. `last_date` is
    such as "2024-05-15", or "2024" if no more is known. `opening` is the name after the move.
    `then` explores that position, if the depth reaches so far; moves that transpose share it.
    """

    move: Move
    san: str
    games: int
    white: int
    draws: int
    black: int
    score: float | None
    rating: int | None
    last_date: str | None
    opening: Opening | None
    then: "Exploration | None" = field(default=None, repr=False, compare=False)

    @property
    def uci(self) -> str:
        """The move in UCI's notation."""
        return self.move.uci()


@dataclass
class Exploration:
    """The moves of a position, the commonest first. `games` counts those that end here too."""

    board: Board
    games: int
    opening: Opening | None
    moves: list[ExploredMove]

    def table(self) -> "pa.Table":
        """A row for each move."""
        import pyarrow as pa

        kinds = [*[pa.string()] * 2, *[pa.int64()] * 4, pa.float64(), pa.int64(), pa.string()]
        columns = {name: [getattr(each, name) for each in self.moves] for name in FIGURES}
        return pa.table(columns, pa.schema(zip(FIGURES, kinds, strict=True)))


class Totals(NamedTuple):
    code: int
    results: list[int]
    rating_sum: float
    rated_games: int
    date_number: int


def move_of(code: int, chess960: bool) -> Move:
    origin, target, kind = code & 63, code >> 6 & 63, code >> 12
    if kind == CASTLING and not chess960:
        target = (origin & 56) + (6 if target > origin else 2)
    if DROP < kind <= PROMOTION:
        return Move(target, target, drop=kind - DROP)
    return Move(origin, target, kind - PROMOTION if kind > PROMOTION else None)


def date_text(number: int) -> str | None:
    whole = f"{number // 10000:04}-{number // 100 % 100:02}-{number % 100:02}"
    return whole.removesuffix("-00").removesuffix("-00") if number else None


def after(board: Board, move: Move) -> Board:
    board = board.copy(stack=False)
    board.push(move)
    return board


def explored_move(position: Exploration, totals: Totals, names: dict[str, Opening]) -> ExploredMove:
    board = position.board
    move = move_of(totals.code, board.chess960)
    if move and not board.is_legal(move):
        raise ValueError(f"the database is damaged: it has the move {move} in {board.fen()}")
    white, draws, black, _ = totals.results
    finished = white + draws + black
    score = ((white if board.turn else black) + draws / 2) / finished if finished else None
    rating = round(totals.rating_sum / totals.rated_games) if totals.rated_games else None
    figures = sum(totals.results), white, draws, black, score, rating
    opening = names.get(after(board, move).epd(), position.opening)
    return ExploredMove(move, board.san(move), *figures, date_text(totals.date_number), opening)


def totals_of(codes: Numbers, groups: Numbers, facts: Numbers, turn: bool) -> Iterator[Totals]:
    """For each code. `groups` says which of them each game has."""
    count, kinds, ratings = len(codes), len(RESULTS) + 1, facts[1 if turn else 2]
    results = np.bincount(groups * kinds + facts[0], minlength=count * kinds).reshape(count, kinds)
    dates = np.zeros(count, facts.dtype)
    np.maximum.at(dates, groups, facts[3])
    sums, rated = (np.bincount(groups, weights, count) for weights in (ratings, ratings > 0))
    columns = codes, results, sums, rated, dates
    return map(Totals, *(column.tolist() for column in columns))


def grouped(keys: Numbers, possible: int) -> tuple[Numbers, Numbers]:
    """The different keys, and which each is. Counting is quicker than sorting, if they are many."""
    if len(keys) < possible // 8:
        return np.unique(keys, return_inverse=True)
    is_used = np.bincount(keys, minlength=possible) > 0
    return np.flatnonzero(is_used), (is_used.cumsum() - 1)[keys]


def next_moves(found: Matches, depth: int) -> Numbers:
    """A row for each ply from the position on."""
    assert found.plies is not None and found.moves is not None
    if depth == 1:
        return found.moves[np.newaxis]
    lines, rows = found.part.lines(found.rows), np.arange(len(found.rows))
    return np.stack([moves_at(lines, rows, found.plies + ply) for ply in range(depth)])


class Level:
    """The positions at one depth. Lines that transpose at the same ply are joined."""

    def __init__(self) -> None:
        self.positions: list[Exploration] = []
        self._numbers: dict[str, int] = {}

    def enter(self, before: Exploration, explored: ExploredMove) -> int:
        board = after(before.board, explored.move)
        number = self._numbers.setdefault(board.epd(), len(self.positions))
        if number == len(self.positions):
            self.positions.append(Exploration(board, 0, explored.opening, []))
        explored.then = self.positions[number]
        explored.then.games += explored.games
        return number


def check_depth(depth: int, min_games: int) -> None:
    if not 1 <= depth <= MOST_DEPTH or min_games < 1:
        raise ValueError(f"the depth is from 1 to {MOST_DEPTH} plies, and min_games is 1 or more")


def explore(board: Board, matches: Iterable[Matches], depth: int, min_games: int) -> Exploration:
    gathered = [(next_moves(each, depth), each.facts()) for each in matches]
    root = Exploration(board, 0, opening_of(board), [])
    if not gathered:
        return root
    codes, facts = (np.hstack(pieces) for pieces in zip(*gathered, strict=True))
    names = installed_names() if board.uci_variant == "chess" else {}
    root.games = facts.shape[1]
    positions, games, places = [root], np.arange(root.games), np.zeros(root.games, np.int64)
    for ply in range(depth):
        keys, groups = grouped(places << 16 | codes[ply, games], len(positions) << 16)
        level, next_places = Level(), np.full(len(keys), -1)
        own_facts = facts[:, games] if ply else facts
        for group, totals in enumerate(totals_of(keys, groups, own_facts, positions[0].board.turn)):
            position, code = positions[totals.code >> 16], totals.code & 0xFFFF
            if code != NO_NEXT_MOVE and sum(totals.results) >= min_games:
                position.moves.append(explored_move(position, totals._replace(code=code), names))
                if ply + 1 < depth:
                    next_places[group] = level.enter(position, position.moves[-1])
        for position in positions:
            position.moves.sort(key=lambda each: (-each.games, each.san))
        if not level.positions:
            break
        goes_on = next_places[groups] >= 0
        positions, games, places = level.positions, games[goes_on], next_places[groups][goes_on]
    return root

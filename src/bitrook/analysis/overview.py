"""Sum up the errors of many reviewed games, by opening and by phase."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape

from .._support.folding import plain_words
from ..openings import opening_of
from ..pgn import Game
from ..rules.bitboards import popcount
from ..rules.board.board import Board
from ..rules.constants import BLACK, WHITE
from ..rules.explain.phrases import side_name
from .chances import Judgement, accuracy
from .review import Review, ReviewedMove
from .titles import game_title, known

OPENING_MOVES, ENDGAME_PIECES = 12, 6
PHASES = OPENING, MIDDLEGAME, ENDGAME = "Opening", "Middlegame", "Endgame"
WHITES_POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}
WORST_FIRST = tuple(Judgement)

Reviewed = Sequence[tuple[Game, Review]]


def phase_of(board: Board) -> str:
    if popcount(board.occupied & ~board.pawns & ~board.kings) <= ENDGAME_PIECES:
        return ENDGAME
    return OPENING if board.fullmove_number <= OPENING_MOVES else MIDDLEGAME


def family_of(game: Game, review: Review) -> str:
    """Such as "Sicilian Defense". A game with no name at all goes by its first moves."""
    opening = opening_of(game)
    name = opening.name if opening else known(game.headers, "Opening") or known(game.headers, "ECO")
    if name:
        return name.partition(":")[0]
    if game.board() != Board():
        return "From a set-up position"
    return game.board().variation_san([each.move for each in review.moves[:2]]) or "No moves"


def sides_of(game: Game, player: str | None) -> list[bool]:
    words = set(plain_words(player or ""))
    names = {color: plain_words(game.headers.get(side_name(color), "")) for color in (WHITE, BLACK)}
    return [color for color, name in names.items() if words <= set(name)]


def common_player(reviewed: Reviewed) -> str | None:
    """The one who plays in every game, if there is just one."""
    players = [
        {known(game.headers, side) for side in ("White", "Black")} - {""} for game, _ in reviewed
    ]
    everywhere = set.intersection(*players) if players else set()
    return everywhere.pop() if len(everywhere) == 1 else None


@dataclass
class Record:
    """Some moves of some games."""

    games: int = 0
    moves: int = 0
    points: list[float] = field(default_factory=list)
    accuracies: list[float] = field(default_factory=list)
    errors: Counter[Judgement | None] = field(default_factory=Counter)

    def add(self, moves: Sequence[ReviewedMove], points: float | None = None) -> None:
        self.games += 1
        self.moves += len(moves)
        self.points += [] if points is None else [points]
        self.accuracies += filter(None, [accuracy([move.loss for move in moves])])
        self.errors.update(move.judgement for move in moves)

    def cells(self) -> str:
        mark = f"{statistics.fmean(self.accuracies):.0f}%" if self.accuracies else "–"
        counts = (
            f'<td class="{kind.name.lower() if self.errors[kind] else "none"}">'
            f"{self.errors[kind]}</td>"
            for kind in WORST_FIRST
        )
        return f"<td>{mark}</td>{''.join(counts)}"

    def rate(self) -> str:
        errors = sum(self.errors[kind] for kind in WORST_FIRST)
        return f"{100 * errors / self.moves:.1f}" if self.moves else "–"

    def score(self) -> str:
        return f"{statistics.fmean(self.points):.0%}" if self.points else "–"


def table(title: str, headings: Sequence[str], rows: Iterator[str], after: str = "") -> str:
    kinds = [f'<abbr title="{kind.plural}">{kind.sign}</abbr>' for kind in WORST_FIRST]
    cells = "".join(f"<th>{each}</th>" for each in [*headings, "Accuracy", *kinds, after] if each)
    return f"""<h2>{title}</h2><div class="card figures" tabindex="0">
<table class="{"rated" if after else "plain"}">
<thead><tr>{cells}</tr></thead><tbody>{"".join(f"<tr>{row}</tr>" for row in rows)}</tbody>
</table></div>"""


def points_of(game: Game, color: bool) -> float | None:
    points = WHITES_POINTS.get(game.headers.get("Result", "*"))
    return points if color or points is None else 1 - points


def overview(reviewed: Reviewed, links: Sequence[str], player: str | None) -> str:
    """Of one player's moves, or with no player, of both sides'."""
    player = player or common_player(reviewed)
    phases = {phase: Record() for phase in PHASES}
    openings: defaultdict[tuple[str, bool], Record] = defaultdict(Record)
    game_rows = []
    for (game, review), link in zip(reviewed, links, strict=True):
        family, own = family_of(game, review), Record()
        for color in sides_of(game, player):
            moves = review.moves_of(color)
            own.add(moves)
            openings[family, color].add(moves, points_of(game, color))
            for phase, record in phases.items():
                if in_phase := [move for move in moves if phase_of(move.board) == phase]:
                    record.add(in_phase)
        facts = " · ".join(filter(None, [known(game.headers, "Date"), family]))
        game_rows.append(
            f'<th><a href="{escape(link)}"><bdi>{escape(game_title(game.headers))}</bdi></a>'
            f'<span class="comment">{escape(facts)}</span></th>'
            f"<td>{escape(known(game.headers, 'Result'))}</td>{own.cells()}"
        )
    phase_rows = (
        f"<th>{phase}</th><td>{record.moves:,}</td>{record.cells()}<td>{record.rate()}</td>"
        for phase, record in phases.items()
    )
    opening_rows = (
        f"<th>{escape(family)} <small>as {side_name(color)}</small></th><td>{record.games:,}</td>"
        f"<td>{record.score()}</td>{record.cells()}<td>{record.rate()}</td>"
        for (family, color), record in sorted(openings.items(), key=lambda each: -each[1].games)
    )
    rate = "Errors in 100 moves"
    whose = f"The moves of <bdi>{escape(player)}</bdi>" if player else "Both sides' moves"
    return f"""<nav><h1>{len(reviewed):,} games</h1><p class="facts">{whose}</p>
{table("By phase", ["Phase", "Moves"], phase_rows, rate)}
{table("By opening", ["Opening", "Games", "Score"], opening_rows, rate)}
{table("Games", ["Game", "Result"], iter(game_rows))}</nav>"""

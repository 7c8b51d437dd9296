"""The explorer pane: the moves played in this position, and its strongest games."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Rect

from ...rules.move import Move
from ..model.explorer import Answer, Explorer
from ..model.session import sentence
from ..widgets import theme
from ..widgets.canvas import SMALL, Canvas, Scroll, Style
from ..widgets.geometry import cut_top, shares

if TYPE_CHECKING:
    from ...database import ExploredMove

ROW = 24
PLAIN, MOVE = Style(13), Style(14, bold=True)
# The fill and the ink for White's wins, draws and Black's wins.
SHADES = (theme.WHITE_SIDE, theme.PAGE), (theme.DIM, theme.PAGE), (theme.BLACK_SIDE, theme.BRIGHT)


def draw_results(canvas: Canvas, area: Rect, played: ExploredMove) -> None:
    counts = [played.white, played.draws, played.black]
    if not sum(counts):
        return
    for part, count, (fill, ink) in zip(shares(area, counts), counts, SHADES, strict=True):
        canvas.box(part, fill)
        label, style = f"{count / sum(counts):.0%}", Style(11, ink)
        if canvas.width_of(label, style) + canvas.px(4) <= part.width:
            canvas.text(label, style, center=part.center)


def draw_move(canvas: Canvas, row: Rect, played: ExploredMove) -> None:
    move, games, results, rating = shares(row, [19, 21, 47, 13], canvas.px(8))
    canvas.text(played.san, MOVE, move.width, midleft=move.midleft)
    canvas.text(f"{played.games:,}", PLAIN, midright=games.midright)
    draw_results(canvas, canvas.inset(results, 0, 4), played)
    canvas.text(str(played.rating or "")[:4], Style(12, theme.DIM), midright=rating.midright)


def players(game: dict[str, Any]) -> str:
    def one(side: str) -> str:
        return f"{(game[side] or '?').partition(',')[0]} {game[f'{side}Elo'] or ''}".strip()

    return f"{one('White')} – {one('Black')}"


def draw_game(canvas: Canvas, row: Rect, game: dict[str, Any]) -> None:
    result = (game["Result"] or "*")[:7].replace("1/2", "½").replace("-", "–")
    facts = f"{result}  {game['date_number'] // 10000 or ''}".strip()
    taken = canvas.text(facts, SMALL, midright=row.midright)
    canvas.text(players(game), PLAIN, taken.x - row.x - canvas.px(8), midleft=row.midleft)


class ExplorerPane:
    def __init__(
        self, play: Callable[[Move], None], open_game: Callable[[dict[str, Any]], None]
    ) -> None:
        self.play, self.open_game = play, open_game
        self.scroll = Scroll()
        self.view = Rect()
        self._shown: object = None

    def draw(self, canvas: Canvas, area: Rect, explorer: Explorer, answer: Answer | None) -> None:
        head = cut_top(area, canvas.px(26))
        canvas.box(head, theme.RAISED)
        canvas.box(area, theme.BAR)
        self.view, head = area, canvas.inset(head, 12)
        found = answer and answer.exploration
        count = f"{found.games:,} game{'s' * (found.games != 1)}" if found else ""
        taken = canvas.text(count if answer else "Searching…", SMALL, midright=head.midright)
        canvas.text(explorer.name, PLAIN, taken.x - head.x - canvas.px(8), midleft=head.midleft)
        if answer is None:
            return
        if answer.board is not self._shown:
            self._shown, self.scroll.offset = answer.board, 0
        with canvas.clipped(area):
            if found and found.games:
                self.draw_rows(canvas, area, found.moves, answer.games)
            else:
                text = sentence(answer.fault or "no game has reached this position")
                inner = canvas.inset(area, 12, 8)
                canvas.paragraph(canvas.wrap(text, SMALL, inner.width), SMALL, inner)

    def draw_rows(
        self, canvas: Canvas, area: Rect, moves: list[ExploredMove], games: list[dict[str, Any]]
    ) -> None:
        step = canvas.px(ROW)
        height = step * (len(moves) + len(games) + bool(games))
        self.scroll.settle(height, area)
        room = Rect(area.x, area.y - self.scroll.offset, area.width, height)

        def next_row(name: str, action: Callable[[], None]) -> Rect:
            row = cut_top(room, step)
            if row.colliderect(area) and canvas.control(name, row, action):
                canvas.box(row, theme.RAISED)
            return canvas.inset(row, 12)

        for played in moves:
            row = next_row(f"Explore {played.san}", partial(self.play, played.move))
            draw_move(canvas, row, played)
        if games:
            row = canvas.inset(cut_top(room, step), 12)
            canvas.text("Strongest games", Style(12, theme.DIM), midleft=row.midleft)
        for game in games:
            row = next_row(f"Game {game['game_id']}", partial(self.open_game, game))
            draw_game(canvas, row, game)
        self.scroll.draw_bar(canvas, height, area, "Explorer's scroll bar")

"""The column beside the board: the players, the moves, what is going on, and the buttons."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from ...analysis.titles import known, player_name
from ...openings import is_installed
from ...rules.explain.phrases import side_name
from ..model.contest import clock_readings
from ..model.record import material_lead
from ..model.session import Notice, why_unplayable
from ..widgets import sprites, theme
from ..widgets.canvas import SMALL, STRONG, Action, Canvas, Style
from ..widgets.geometry import columns, cut_bottom, cut_top
from .analysis_view import draw_lines, draw_review
from .clock_face import TENTHS_BELOW_SECONDS, clock_face
from .overlays import Overlay

if TYPE_CHECKING:
    from ..app import App

Buttons = Sequence[tuple[str, str, Action | None]]
BUTTON = 34


class Panel:
    """One frame of it."""

    def __init__(self, app: App, canvas: Canvas) -> None:
        self.app = app
        self.canvas = canvas
        self.session = app.session
        self.commands = app.commands

    def draw(self, area: Rect) -> None:
        canvas, session, room = self.canvas, self.session, area.copy()
        player, gap = canvas.px(44), canvas.px(6)
        self.draw_player(cut_top(room, player, gap), not self.app.white_at_bottom)
        self.draw_player(cut_bottom(room, player, gap), self.app.white_at_bottom)
        canvas.box(room, theme.PANEL)
        cut_bottom(room, gap)
        if session.is_analysing:
            draw_lines(canvas, room, session)
            self.draw_study_buttons(room)
        else:
            self.draw_contest_buttons(room)
        self.draw_steps(self.button_row(room))
        if session.is_analysing:
            self.draw_study_parts(room)
        self.draw_status(room)
        self.draw_opening(room)
        self.draw_explorer(room)
        self.app.move_list.draw(canvas, room, session.record, session.go_to, session.is_analysing)

    def draw_player(self, area: Rect, color: bool) -> None:
        canvas, record = self.canvas, self.session.record
        clock_width = self.draw_clock(area, color)
        name_y, trophy_y = area.y + canvas.px(11), area.y + canvas.px(33)
        if not record.captures[color] and material_lead(record.board, color) <= 0:
            name_y = area.centery
        dot = (area.x + canvas.px(9), name_y)
        canvas.image(sprites.disc(canvas.px(14), theme.DIM), center=dot)
        shade = theme.WHITE_SIDE if color else theme.PAGE
        canvas.image(sprites.disc(canvas.px(14), shade, 42), center=dot)
        left, headers = area.x + canvas.px(23), record.game.headers
        rating = known(headers, f"{side_name(color)}Elo")[:4]
        width = area.right - left - clock_width - canvas.px(12) - canvas.width_of(rating, SMALL)
        name = canvas.text(player_name(headers, color), STRONG, width, midleft=(left, name_y))
        canvas.text(rating, SMALL, midleft=(name.right + canvas.px(6), name_y))
        x = area.x - canvas.px(1)
        for piece_type, count in sorted(record.captures[color].items()):
            for _ in range(count):
                canvas.image(sprites.trophy(piece_type, canvas.px(20)), midleft=(x, trophy_y))
                x += canvas.px(7)
            x += canvas.px(10)
        if (lead := material_lead(record.board, color)) > 0:
            canvas.text(f"+{lead}", SMALL, midleft=(x + canvas.px(4), trophy_y))

    def draw_clock(self, area: Rect, color: bool) -> int:
        """Return its width."""
        canvas, clock = self.canvas, self.session.contest.clock
        fill = theme.PANEL
        if self.session.is_analysing:
            seconds = clock_readings(self.session.record.node).get(color)
        else:
            seconds = self.session.contest.time_left(color)
            if clock and seconds is not None and (clock.running == color or not seconds):
                fill = theme.FAULT if seconds < TENTHS_BELOW_SECONDS else theme.RUNNING
        if seconds is None:
            return 0
        face = Rect(area.right - canvas.px(108), area.y, canvas.px(108), area.height)
        canvas.box(face, fill, 4)
        style = Style(26, theme.DIM if fill == theme.PANEL else theme.BRIGHT)
        canvas.text(clock_face(seconds), style, face.width, center=face.center)
        return face.width

    def button_row(self, room: Rect) -> Rect:
        return self.canvas.inset(cut_bottom(room, self.canvas.px(BUTTON), self.canvas.px(4)), 6)

    def draw_buttons(self, row: Rect, buttons: Buttons, primary: str = "") -> None:
        cells = columns(row, len(buttons), self.canvas.px(4))
        for cell, (name, icon, action) in zip(cells, buttons, strict=True):
            fill = theme.ACCENT if name == primary and action else theme.RAISED
            self.canvas.button(name, cell, action, icon=icon, fill=fill)

    def draw_steps(self, row: Rect) -> None:
        node, commands, speaker = self.session.record.node, self.commands, self.app.speaker
        steps: Buttons = [
            ("Flip", "flip", commands.flip),
            ("First move", "first", commands.first if node.parent else None),
            ("Previous move", "back", commands.back if node.parent else None),
            ("Next move", "forward", commands.forward if node.variations else None),
            ("Last move", "last", commands.last if node.variations else None),
            *[("Explorer", "book", commands.toggle_explorer)] * self.session.is_analysing,
            ("Sound", "muted" if speaker.is_muted else "sound", speaker.toggle),
        ]
        for cell, (name, icon, action) in zip(columns(row, len(steps)), steps, strict=True):
            fill = theme.ACCENT if name == "Explorer" and self.app.shown_explorer else theme.PANEL
            self.canvas.button(name, cell, action, icon=icon, label="", fill=fill)

    def draw_explorer(self, room: Rect) -> None:
        if (explorer := self.app.shown_explorer) and not self.app.bitboard():
            area = cut_bottom(room, min(room.height * 5 // 8, room.height - self.canvas.px(56)))
            answer = explorer.answer_for(self.session.board)
            self.app.explorer_pane.draw(self.canvas, area, explorer, answer)

    def draw_opening(self, room: Rect) -> None:
        canvas, opening = self.canvas, self.session.record.opening
        text = opening and str(opening)
        if self.app.shown_explorer and not is_installed():
            text = "For names: bitrook openings install"
        if text:
            strip = canvas.inset(cut_top(room, canvas.px(26)), 12)
            canvas.text(text, SMALL, strip.width, midleft=strip.midleft)
            canvas.box(cut_top(room, 1), theme.HOVER)

    def draw_contest_buttons(self, room: Rect) -> None:
        contest, commands = self.session.contest, self.commands
        undo = ("Undo", "undo", self.session.undo if contest.can_undo() else None)
        if contest.ending:
            review = (
                "Review game",
                "review",
                commands.review if contest.board.move_stack else None,
            )
            buttons = [undo, ("Play again", "new", commands.new_game), review]
            self.draw_buttons(self.button_row(room), buttons, "Review game")
            return
        buttons = [
            undo,
            ("Hint", "hint", None if contest.is_engines_turn else self.session.ask_for_hint),
            ("Claim draw" if contest.claim else "Draw", "draw", commands.draw),
            ("Resign", "resign", commands.resign),
        ]
        self.draw_buttons(self.button_row(room), buttons, "Claim draw")

    def draw_study_buttons(self, room: Rect) -> None:
        study, commands = self.session.study, self.commands
        has_moves = bool(study.record.game.variations)
        review = ("Review game", "review", commands.review if has_moves else None)
        if study.reviewing:
            review = ("Stop review", "delete", study.stop_review)
        elif study.review:
            review = ("Save report", "file", self.app.files.save_report)
        buttons: Buttons = [
            ("Delete move", "delete", commands.undo if study.record.node.parent else None),
            ("Bitboards", "", commands.toggle_overlay),
            review,
        ]
        self.draw_buttons(self.button_row(room), buttons, "Bitboards" if self.app.overlay else "")

    def draw_study_parts(self, room: Rect) -> None:
        """The bitboards, or else the explorer, take the review's place while they are on."""
        canvas, study = self.canvas, self.session.study
        if study.reviewing:
            bar = cut_bottom(room, canvas.px(28))
            canvas.box(bar, theme.BAR)
            done = study.reviewing.part_done
            canvas.box(Rect(bar.topleft, (bar.width * done, bar.height)), theme.CURRENT)
            canvas.text(f"Reviewing… {done:.0%}", Style(13), center=bar.center)
        if overlay := self.app.bitboard():
            part = cut_bottom(room, canvas.px(92))
            canvas.box(part, theme.BAR)
            part = canvas.inset(part, 6, 6)
            options = [(each.value, each) for each in Overlay]
            row = cut_top(part, canvas.px(30), canvas.px(4))
            canvas.choices(row, options, self.app.overlay, partial(setattr, self.app, "overlay"))
            canvas.text(f"{overlay[0]:#018x}", STRONG, center=cut_top(part, canvas.px(26)).center)
            canvas.text(overlay[1], SMALL, part.width, center=part.center)
        elif study.review and not self.app.shown_explorer:
            draw_review(canvas, cut_bottom(room, canvas.px(130)), self.session, study.review)

    def status(self) -> Notice | None:
        session, contest = self.session, self.session.contest
        if session.is_analysing:
            refusal = why_unplayable(session.board)
            return Notice(refusal, True) if refusal else None
        if contest.ending:
            return None
        if contest.record.node is not contest.tip:
            return Notice("You are looking at an earlier position.")
        if contest.claim and not contest.is_engines_turn:
            return Notice(f"A {contest.claim.description.lower()} can be claimed.")
        if contest.is_engines_turn:
            return Notice("bitrook is thinking…")
        is_alone = contest.terms.engine_color is not None
        turn = "Your move." if is_alone else f"{side_name(contest.board.turn)} to move."
        return Notice(f"Check! {turn}" if contest.board.is_check() else turn)

    def draw_status(self, room: Rect) -> None:
        canvas, session = self.canvas, self.session
        if notice := session.notice or self.status():
            style = Style(14, theme.FAULT_TEXT if notice.is_fault else theme.TEXT)
            lines = canvas.wrap(notice.text, style, room.width - canvas.px(24))[:5]
            area = cut_bottom(room, len(lines) * canvas.line_height(style) + canvas.px(20))
            canvas.box(area, theme.FAULT if notice.is_fault else theme.BAR)
            canvas.paragraph(lines, style, canvas.inset(area, 12, 10))
        ending = session.contest.ending.description if session.contest.ending else None
        if session.is_analysing:
            has_room = not self.app.shown_explorer
            ending = "The game ended here" if session.record.is_at_result and has_room else None
        if ending:
            lines = canvas.wrap(ending, Style(), room.width - canvas.px(24))
            area = cut_bottom(room, len(lines) * canvas.line_height(Style()) + canvas.px(58))
            canvas.box(area, theme.CURRENT)
            area = canvas.inset(area, 0, 10)
            result = session.record.game.headers["Result"].replace("1/2", "½").replace("-", "–")
            large = Style(26, theme.BRIGHT, True)
            canvas.text(result, large, center=cut_top(area, canvas.px(36)).center)
            for line in lines:
                canvas.text(line, Style(), center=cut_top(area, canvas.line_height(Style())).center)

"""Boxes that take over the window until they are answered."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from . import sprites, theme
from .canvas import BODY, STRONG, Action, Canvas, Style
from .geometry import MINIMUM_SIZE, cut_bottom, cut_top

Answer = tuple[str, Action | None]
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Dialog:
    """Enter gives the last answer, and Escape none. An answer closes it before it acts."""

    width = 480

    def __init__(self, title: str, answers: Sequence[Answer]) -> None:
        self.title = title
        self.answers = answers
        self.caption = ""
        self.is_open = True
        self.is_listening = True

    def close(self) -> None:
        self.is_open = False

    def answer(self, action: Action | None) -> None:
        self.close()
        if action is not None:
            action()

    def press(self, key: int, has_command_key: bool) -> None:
        if key == pygame.K_ESCAPE:
            self.close()
        elif key in ENTER:
            self.answer(self.answers[-1][1])

    def type(self, text: str) -> None:
        """Only a dialog with a text field has a use for it."""

    def roll(self, pixels: int) -> None:
        """Only a dialog with a list has a use for it."""

    def advance(self) -> None:
        """Let time pass. If that changes the dialog, it changes `caption` too."""

    def body_height(self, canvas: Canvas, width: int) -> int:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, room: Rect) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        window, px = canvas.surface.get_rect().union((0, 0), MINIMUM_SIZE), canvas.px
        canvas.image(sprites.tint(window.size, theme.VEIL), topleft=(0, 0))
        width = min(px(self.width), window.width - px(24))
        height = self.body_height(canvas, width - 2 * px(24)) + px(144)
        box = Rect(0, 0, width, min(height, window.height - px(24)))
        box.center = window.center
        canvas.box(box.inflate(2, 2), theme.HOVER, 9)
        canvas.box(box, theme.PANEL, 8)
        room = canvas.inset(box, 24, 20)
        heading = cut_top(room, px(32), px(14))
        canvas.text(self.title, Style(21, theme.BRIGHT, True), room.width, midleft=heading.midleft)
        row = cut_bottom(room, px(38), px(20))
        right = row.right
        for index, (name, action) in enumerate(reversed(self.answers)):
            size = max(canvas.width_of(name, Style(14)) + px(28), px(96))
            area = Rect(right - size, row.y, size, row.height)
            fill = theme.RAISED if index else theme.ACCENT
            canvas.button(name, area, partial(self.answer, action), fill=fill)
            right -= size + px(8)
        self.draw_body(canvas, room)


class Message(Dialog):
    def __init__(self, title: str, text: str, *answers: Answer) -> None:
        super().__init__(title, answers or [("OK", None)])
        self.text = text

    def lines(self, canvas: Canvas, width: int) -> tuple[str, ...]:
        return canvas.wrap(self.text[:2000], BODY, width)[:14]

    def body_height(self, canvas: Canvas, width: int) -> int:
        return len(self.lines(canvas, width)) * canvas.line_height(BODY)

    def draw_body(self, canvas: Canvas, room: Rect) -> None:
        canvas.paragraph(self.lines(canvas, room.width), BODY, room)


class Help(Dialog):
    width = 560
    ROW = 25
    KEYS = (
        ("Click or drag", "Move. To castle, move the king onto its rook"),
        ("Right-drag", "Draw an arrow"),
        ("Left, Right, wheel", "Step through the moves"),
        ("Home, End", "Go to the first or the last move"),
        ("Q, N, R, B", "Choose the piece to promote to"),
        ("F, M", "Flip the board; mute or unmute"),
        ("U or Ctrl+Z", "Undo"),
        ("H", "Hint"),
        ("A", "Switch between Play and Analysis"),
        ("E, B, X", "In Analysis: the engine, bitboards, the explorer"),
        ("Space", "In Analysis: make the best move"),
        ("G", "Choose another game of the file"),
        ("Ctrl+N, O, S, R", "New game, open, save, review"),
        ("Ctrl+C, Ctrl+Shift+C", "Copy the FEN, copy the PGN"),
        ("Ctrl+V", "Paste a FEN or PGN"),
    )

    def __init__(self) -> None:
        super().__init__("Mouse and keys", [("OK", None)])

    def body_height(self, canvas: Canvas, width: int) -> int:
        return len(self.KEYS) * canvas.px(self.ROW)

    def draw_body(self, canvas: Canvas, room: Rect) -> None:
        for keys, meaning in self.KEYS:
            row, left = cut_top(room, canvas.px(self.ROW)), canvas.px(180)
            canvas.text(keys, STRONG._replace(size=14), left, midleft=row.midleft)
            canvas.text(meaning, Style(14), row.width - left, midleft=(row.x + left, row.centery))

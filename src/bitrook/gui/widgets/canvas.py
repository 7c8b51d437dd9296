"""One frame of the window: text, boxes and buttons, and what a click on each part would do."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

import pygame
from pygame import Rect

from . import sprites, theme
from .fonts import font_for
from .geometry import Point, shares

Action = Callable[[], object]
Value = TypeVar("Value")
MOST_LETTERS = 400  # in one line of text


class Style(NamedTuple):
    size: float = 15
    color: str = theme.TEXT
    bold: bool = False


BODY = Style()
STRONG = Style(bold=True)
SMALL = Style(13, theme.DIM)


class Control(NamedTuple):
    name: str
    area: Rect
    action: Action
    slides: bool  # it acts for as long as the button is held, not on its release


def drawable(text: str) -> str:
    """SDL refuses NUL and lone surrogates, and would break the line at a line end."""
    return "".join(each if each.isprintable() else " " for each in text[:MOST_LETTERS])


@lru_cache(8192)
def text_width(text: str, pixels: int, bold: bool) -> int:
    return font_for(drawable(text), pixels, bold).size(drawable(text))[0]


def letters_that_fit(text: str, pixels: int, bold: bool, width: int) -> int:
    low, high = 0, min(len(text), MOST_LETTERS)
    while low < high:
        middle = (low + high + 1) // 2
        fits = text_width(text[:middle], pixels, bold) <= width
        low, high = (middle, high) if fits else (low, middle - 1)
    return low


@lru_cache(1024)
def rendered(text: str, pixels: int, bold: bool, color: str, width: int | None) -> pygame.Surface:
    if width is not None and text_width(text, pixels, bold) > width:
        room = width - text_width("…", pixels, bold)
        text = text[: letters_that_fit(text, pixels, bold, room)].rstrip() + "…"
    shown = drawable(text) if text_width(text, pixels, bold) else " "  # SDL refuses zero width
    return font_for(shown, pixels, bold).render(shown, True, color)


@lru_cache(512)
def wrapped(text: str, pixels: int, bold: bool, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", pixels, bold) <= width:
            lines[-1] += f" {word}"
            continue
        while text_width(word, pixels, bold) > width and len(word) > 1:
            cut = max(letters_that_fit(word, pixels, bold, width), 1)
            lines.append(word[:cut])
            word = word[cut:]
        lines.append(word)
    return tuple(lines)


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float, pointer: Point) -> None:
        self.surface = surface
        self.scale = scale
        self.pointer = pointer
        self.controls: list[Control] = []

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def inset(self, area: Rect, across: float, down: float = 0) -> Rect:
        return area.inflate(-2 * self.px(across), -2 * self.px(down))

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(area.clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def box(self, area: Rect, color: str, radius: float = 0) -> None:
        if radius:
            self.surface.blit(sprites.rounded(area.size, color, self.px(radius)), area)
        else:
            self.surface.fill(color, area.clip(self.surface.get_clip()))

    def image(self, image: pygame.Surface, **anchor: Point) -> Rect:
        area = image.get_rect(**anchor)
        self.surface.blit(image, area)
        return area

    def width_of(self, text: str, style: Style = BODY) -> int:
        return text_width(text, self.px(style.size), style.bold)

    def text(self, text: str, style: Style, width: int | None = None, **anchor: Point) -> Rect:
        """One line, cut short at `width`. `anchor` is an attribute of `Rect`, such as `midleft`."""
        pixels = self.px(style.size)
        return self.image(rendered(text, pixels, style.bold, style.color, width), **anchor)

    def wrap(self, text: str, style: Style, width: int) -> tuple[str, ...]:
        return wrapped(text, self.px(style.size), style.bold, width)

    def line_height(self, style: Style) -> int:
        return self.px(style.size * 1.4)

    def paragraph(self, lines: Sequence[str], style: Style, area: Rect) -> None:
        step = self.line_height(style)
        for index, line in enumerate(lines):
            self.text(line, style, midleft=(area.x, area.y + index * step + step // 2))

    def control(self, name: str, area: Rect, action: Action, *, slides: bool = False) -> bool:
        """Make an area clickable. Return whether the pointer is over it."""
        visible = area.clip(self.surface.get_clip())
        self.controls.append(Control(name, visible, action, slides))
        return visible.collidepoint(self.pointer)

    def control_at(self, point: Point) -> Control | None:
        return next((each for each in self.controls[::-1] if each.area.collidepoint(point)), None)

    def button(
        self,
        name: str,
        area: Rect,
        action: Action | None,
        *,
        icon: str | None = None,
        label: str | None = None,
        fill: str = theme.RAISED,
    ) -> None:
        """Without an action it is greyed out. The label is the name unless it is given."""
        is_hovered = action is not None and self.control(name, area, action)
        is_primary = fill == theme.ACCENT
        hover = theme.ACCENT_HOVER if is_primary else theme.HOVER
        self.box(area, hover if is_hovered else fill, 4)
        color = theme.FAINT if action is None else theme.BRIGHT if is_primary else theme.TEXT
        style, label = Style(14, color), name if label is None else label
        icon_width = self.px(22 if label else 20) if icon else 0
        if label and icon_width + self.width_of(label, style) > area.width - self.px(6):
            icon, icon_width = None, 0
        left = area.centerx - (icon_width + min(self.width_of(label, style), area.width)) // 2
        if icon:
            image = sprites.icon(icon, self.px(17 if label else 20), color)
            self.image(image, midleft=(left, area.centery))
        if label:
            self.text(label, style, area.width, midleft=(left + icon_width, area.centery))

    def choices(
        self,
        area: Rect,
        options: Sequence[tuple[str, Value]],
        chosen: Value,
        choose: Callable[[Value], object],
    ) -> None:
        """A row of buttons, of which one is lit."""
        widths = [self.width_of(name) + self.px(10) for name, _ in options]
        fits_evenly = max(widths) * len(widths) <= area.width
        cells = shares(area, [1] * len(widths) if fits_evenly else widths, self.px(3))
        for cell, (name, value) in zip(cells, options, strict=True):
            fill = theme.ACCENT if value == chosen else theme.RAISED
            self.button(name, cell, partial(choose, value), fill=fill)


class Scroll:
    """How far a list has been scrolled, in pixels. The wheel or the bar at its side moves it."""

    def __init__(self) -> None:
        self.offset = 0

    def settle(self, content: int, view: Rect) -> None:
        self.offset = max(min(self.offset, content - view.height), 0)

    def reveal(self, top: int, bottom: int, view: Rect) -> None:
        self.offset = min(max(self.offset, bottom - view.height), top)

    def draw_bar(self, canvas: Canvas, content: int, view: Rect, name: str = "Scroll bar") -> None:
        if not 0 < view.height < content:
            return
        length = max(view.height * view.height // content, canvas.px(20))
        top = view.y + (view.height - length) * self.offset // (content - view.height)
        thumb = Rect(view.right - canvas.px(6), top, canvas.px(4), length)
        track = Rect(view.right - canvas.px(10), view.y, canvas.px(10), view.height)

        def jump() -> None:
            self.offset = (canvas.pointer[1] - view.y) * content // view.height - view.height // 2

        is_hovered = canvas.control(name, track, jump, slides=True)
        canvas.box(thumb, theme.DIM if is_hovered else theme.FAINT, 2)

"""Dialogs with a text field over a list: choosing a file, or one of a file's games."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from ..._support.folding import plain
from ..model.explorer import is_database
from ..model.game_files import Catalogue, Entry
from ..widgets import clipboard, sprites, theme
from ..widgets.canvas import BODY, SMALL, Action, Canvas, Scroll, Style
from ..widgets.dialogs import Dialog
from ..widgets.geometry import cut_top

GAME_SUFFIXES = (".pgn", ".zst", ".gz", ".bz2", ".xz", ".zip")
ROW, MOST_TYPED = 32, 1000


class Row(NamedTuple):
    icon: str
    title: str
    details: str
    action: Action


class Picker(Dialog):
    width = 680
    placeholder = ""

    def __init__(self, title: str, verb: str, typed: str = "") -> None:
        super().__init__(title, [("Cancel", None), (verb, self.accept)])
        self.typed = typed
        self.is_suggestion = bool(typed)  # which the first key replaces
        self.rows: Sequence[Row] = []
        self.highlighted: int | None = None
        self.must_reveal = False
        self.scroll = Scroll()

    def accept(self) -> None:
        self.is_open = True
        if self.highlighted is not None and self.highlighted < len(self.rows):
            self.rows[self.highlighted].action()
        else:
            self.accept_typed()

    def accept_typed(self) -> None:
        """Only a file can be named without being listed."""

    def retype(self, typed: str) -> None:
        self.typed, self.is_suggestion = typed[:MOST_TYPED], False
        self.highlighted = None

    def type(self, text: str) -> None:
        self.retype(self.typed * (not self.is_suggestion) + "".join(filter(str.isprintable, text)))

    def press(self, key: int, has_command_key: bool) -> None:
        steps = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -10, pygame.K_PAGEDOWN: 10}
        if key in steps and self.rows:
            index = 0 if self.highlighted is None else self.highlighted + steps[key]
            self.highlighted, self.must_reveal = min(max(index, 0), len(self.rows) - 1), True
        elif key == pygame.K_BACKSPACE:
            self.retype("" if has_command_key or self.is_suggestion else self.typed[:-1])
        elif key == pygame.K_a and has_command_key:
            self.is_suggestion = bool(self.typed)
        elif key == pygame.K_v and has_command_key:
            self.type(clipboard.read().strip())
        else:
            super().press(key, has_command_key)

    def roll(self, pixels: int) -> None:
        self.scroll.offset += pixels

    def body_height(self, canvas: Canvas, width: int) -> int:
        return canvas.px(420)

    def draw_field(self, canvas: Canvas, field: Rect) -> None:
        canvas.box(field, theme.ACCENT, 4)
        canvas.box(field.inflate(-2, -2), theme.PAGE, 4)
        inner, shown = canvas.inset(field, 10, 7), self.typed[-200:]
        width = canvas.width_of(shown)
        left = min(inner.x, inner.right - width - 2)
        with canvas.clipped(canvas.inset(field, 10)):
            if self.is_suggestion:
                canvas.box(Rect(left, inner.y, width, inner.height), theme.CURRENT)
            style = BODY if shown else Style(color=theme.FAINT)
            canvas.text(shown or self.placeholder, style, midleft=(left, inner.centery))
            canvas.box(Rect(left + width, inner.y, max(canvas.px(1), 1), inner.height), theme.TEXT)

    def draw_body(self, canvas: Canvas, room: Rect) -> None:
        self.draw_field(canvas, cut_top(room, canvas.px(36)))
        caption = cut_top(room, canvas.px(32))
        canvas.text(self.caption, SMALL, caption.width, midleft=caption.midleft)
        canvas.box(room, theme.BAR)
        step = canvas.px(ROW)
        if self.must_reveal and self.highlighted is not None:
            self.scroll.reveal(self.highlighted * step, (self.highlighted + 1) * step, room)
        self.must_reveal = False
        self.scroll.settle(step * len(self.rows), room)
        first = self.scroll.offset // step
        with canvas.clipped(room):
            for index, row in enumerate(self.rows[first : first + room.height // step + 2], first):
                area = Rect(room.x, room.y + index * step - self.scroll.offset, room.width, step)
                if canvas.control(row.title, area, row.action) or index == self.highlighted:
                    canvas.box(area, theme.CURRENT if index == self.highlighted else theme.RAISED)
                inner = canvas.inset(area, 12)
                canvas.image(
                    sprites.icon(row.icon, canvas.px(16), theme.DIM), midleft=inner.midleft
                )
                details = canvas.text(row.details, SMALL, inner.w * 2 // 5, midright=inner.midright)
                left = inner.x + canvas.px(26)
                canvas.text(
                    row.title, Style(14), details.x - left - 8, midleft=(left, area.centery)
                )
            self.scroll.draw_bar(canvas, step * len(self.rows), room)


class FilePicker(Picker):
    placeholder = "Type a name or a path"

    def __init__(
        self,
        title: str,
        folder: Path,
        choose: Callable[[Path], None],
        *,
        new_name: str = "",
        suffixes: tuple[str, ...] = GAME_SUFFIXES,
    ) -> None:
        super().__init__(title, "Save" if new_name else "Open", new_name)
        self.choose = choose
        self.suffixes = (Path(new_name).suffix,) if new_name else suffixes
        self.takes_databases = not new_name
        self.enter(folder)

    def enter(self, folder: Path) -> None:
        self.folder = Path(os.path.abspath(folder))
        self.caption, self.highlighted, self.scroll.offset = str(self.folder), None, 0
        rows = [Row("folder", "..", "the folder above", partial(self.enter, self.folder.parent))]
        try:
            with os.scandir(self.folder) as found:
                entries = sorted(
                    (not os.path.isdir(each), each.name.lower(), each.name) for each in found
                )
        except OSError as error:
            self.caption, entries = f"{error.strerror}: {self.folder}", []
        for is_file, lowered, name in entries:
            if not is_file and self.takes_databases and is_database(self.folder / name):
                rows.append(Row("book", name, "a database", partial(self.pick, self.folder / name)))
            elif not name.startswith(".") and (not is_file or lowered.endswith(self.suffixes)):
                action = partial(self.pick if is_file else self.enter, self.folder / name)
                rows.append(Row("file" if is_file else "folder", name, "", action))
        self.rows = rows

    def pick(self, path: Path) -> None:
        self.answer(partial(self.choose, path))

    def accept_typed(self) -> None:
        path = self.folder / os.path.expanduser(self.typed.strip())
        if os.path.isdir(path) and not (self.takes_databases and is_database(path)):
            self.retype("")
            self.enter(path)
        else:
            self.pick(path)


class GamePicker(Picker):
    """It answers by itself if the file turns out to have one game, or none."""

    placeholder = "Search by player, event or date"

    def __init__(
        self, catalogue: Catalogue, choose: Callable[[Entry], None], fail: Callable[[str], None]
    ) -> None:
        super().__init__(f"Games in {catalogue.name}", "Open")
        self.catalogue = catalogue
        self.choose = choose
        self.fail = fail
        self.retype("")

    def retype(self, typed: str) -> None:
        super().retype(typed)
        self.matches: list[Row] = []
        self.rows, self.searched, self.highlighted, self.scroll.offset = self.matches, 0, 0, 0

    def pick(self, entry: Entry) -> None:
        self.answer(partial(self.choose, entry))

    def advance(self) -> None:
        catalogue = self.catalogue
        is_done, entries = catalogue.is_done, catalogue.entries
        if is_done and not entries:
            self.answer(partial(self.fail, catalogue.fault or f"{catalogue.name} has no games."))
        elif is_done and len(entries) == 1 and not catalogue.fault:
            self.pick(entries[0])
        words = plain(self.typed).split()
        for entry in entries[self.searched : self.searched + 2000]:  # a frame's worth
            self.searched += 1
            if all(word in plain(f"{entry.title} {entry.details}") for word in words):
                title = f"{self.searched}. {entry.title}"
                self.matches.append(Row("file", title, entry.details, partial(self.pick, entry)))
        count = f"{len(self.matches):,} of " * bool(words) + f"{self.searched:,} games"
        self.caption = f"{count}. {catalogue.fault or ''}" if is_done else f"{count} so far…"

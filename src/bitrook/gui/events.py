"""Send each event of the mouse, the keyboard and the desktop to the part that it is for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from .widgets.canvas import Control

if TYPE_CHECKING:
    from .app import App

WHEEL_STEP = 60


class Events:
    def __init__(self, app: App) -> None:
        self.app = app
        self.pressed: Control | None = None

    def handle(self, event: pygame.Event) -> None:
        app = self.app
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            density = app.canvas.surface.get_width() / max(app.window.size[0], 1)
            app.canvas.pointer = round(event.pos[0] * density), round(event.pos[1] * density)
        match event.type:
            case pygame.QUIT:
                app.commands.quit()
            case pygame.MOUSEBUTTONDOWN:
                self.press(event.button)
            case pygame.MOUSEBUTTONUP:
                self.release(event.button)
            case pygame.MOUSEMOTION if self.pressed and self.pressed.slides:
                self.slide(self.pressed.name)
            case pygame.MOUSEWHEEL:
                self.roll(-event.y)
            case pygame.KEYDOWN:
                self.press_key(event.key, event.mod)
            case pygame.TEXTINPUT if app.dialog and app.dialog.is_listening:
                app.dialog.type(event.text)
            case pygame.DROPFILE:
                app.files.open(Path(event.file))
            case pygame.WINDOWLEAVE if not app.hand.is_dragging:
                app.canvas.pointer = (-1, -1)

    def press(self, button: int) -> None:
        app = self.app
        if button == pygame.BUTTON_LEFT:
            self.pressed = app.canvas.control_at(app.canvas.pointer)
            if self.pressed and self.pressed.slides:
                self.pressed.action()
            elif not self.pressed and not app.dialog:
                app.hand.press(app.pointed_square())
        elif button == pygame.BUTTON_RIGHT and not app.dialog:
            app.hand.begin_arrow(app.pointed_square())

    def release(self, button: int) -> None:
        app = self.app
        if button == pygame.BUTTON_RIGHT:
            app.hand.end_arrow(app.pointed_square())
        elif button == pygame.BUTTON_LEFT:
            pressed, self.pressed = self.pressed, None
            control = app.canvas.control_at(app.canvas.pointer)
            if pressed and control and control.name == pressed.name and not control.slides:
                control.action()
            app.hand.release(None if app.dialog else app.pointed_square())

    def slide(self, name: str) -> None:
        for control in self.app.canvas.controls:
            if control.name == name:
                control.action()

    def roll(self, notches: int) -> None:
        app, pixels = self.app, notches * self.app.canvas.px(WHEEL_STEP)
        if app.dialog:
            app.dialog.roll(pixels)
        elif app.shown_explorer and app.explorer_pane.view.collidepoint(app.canvas.pointer):
            app.explorer_pane.scroll.offset += pixels
        elif app.move_list.view.collidepoint(app.canvas.pointer):
            app.move_list.scroll.offset += pixels
        elif app.pointed_square() is not None and notches:
            (app.commands.forward if notches > 0 else app.commands.back)()

    def press_key(self, key: int, modifiers: int) -> None:
        app = self.app
        has_command_key = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        has_shift = bool(modifiers & pygame.KMOD_SHIFT)
        is_quit = has_command_key and key == pygame.K_q
        if app.dialog and not is_quit:
            app.dialog.is_listening = True
            app.dialog.press(key, has_command_key)
        elif action := app.commands.for_key(key, has_command_key, has_shift):
            action()
            if app.dialog:  # the key that opened it is not typed into it
                app.dialog.is_listening = False

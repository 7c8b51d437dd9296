"""The window, and the loop that keeps it in step with the session."""

import os
import time
import warnings
from functools import partial
from pathlib import Path
from typing import Self

import pygame

from ..analysis.titles import game_title
from ..engine.options import NO_OPTIONS, ConfigMapping
from ..rules.board.board import Board
from .commands import Commands
from .events import Events
from .file_commands import FileCommands
from .hand import Hand
from .model.autosave import Autosave
from .model.contest import Terms
from .model.cues import LowTime, sound_of_step
from .model.explorer import Explorer
from .model.session import Notice, Session, sentence
from .views.analysis_view import Gauge, current_score
from .views.animation import Animation
from .views.board_view import BoardView
from .views.clock_face import clock_face
from .views.explorer_view import ExplorerPane
from .views.move_list import MoveList
from .views.overlays import Overlay
from .views.panel import Panel
from .views.toolbar import draw_toolbar
from .widgets import fonts, sprites, theme
from .widgets.canvas import Action, Canvas, drawable
from .widgets.dialogs import Dialog, Message
from .widgets.geometry import MINIMUM_SIZE, BoardFrame, lay_out
from .widgets.sounds import Speaker

# pygame's own wait for an event wakes every millisecond, so the loop sleeps instead.
FRAME_SECONDS, IDLE_SECONDS, IDLE_AFTER_SECONDS = 1 / 100, 1 / 25, 2.0
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "bitrook")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        if driver == "x11":  # OpenGL would only add a copy of each frame
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        width, height = pygame.display.get_desktop_sizes()[0]
        tall = max(min(height * 4 // 5, width * 3 // 5), MINIMUM_SIZE[1])
        size = size or (max(tall * 3 // 2, MINIMUM_SIZE[0]), tall)
        window = pygame.Window("bitrook", size, resizable=True, allow_high_dpi=True)
        window.minimum_size = MINIMUM_SIZE
        window.get_surface()
    except pygame.error as error:
        raise ValueError(f"cannot open a window: {error}; try `bitrook play`") from error
    with warnings.catch_warnings(action="ignore"):  # that the system lists no fonts
        fonts.usual_path(False)
    window.set_icon(sprites.piece("R", 128))
    pygame.key.set_repeat(350, 60)
    return window


def data_folder() -> Path | None:
    try:
        return Path(pygame.system.get_pref_path("", "bitrook"))
    except pygame.error:
        return None


class App:
    def __init__(
        self,
        start: Board,
        terms: Terms,
        *,
        white_at_bottom: bool = True,
        size: tuple[int, int] | None = None,
        engine_options: ConfigMapping = NO_OPTIONS,
    ) -> None:
        self.session = Session(start, terms, engine_options)
        self.window = open_window(size)
        self.white_at_bottom = white_at_bottom
        self.is_running = True
        self.dialog: Dialog | None = None
        self.overlay: Overlay | None = None
        self.autosave = Autosave(data_folder())
        self.hand = Hand(self.session)
        self.animation = Animation(self.session.board, self.session.board)
        self.move_list = MoveList()
        self.gauge = Gauge()
        self.files = FileCommands(self)
        self.explorer: Explorer | None = None
        self.shows_explorer = False
        self.explorer_pane = ExplorerPane(self.session.try_move, self.files.open_explored_game)
        self.speaker = Speaker(data_folder())
        self.low_time = LowTime()
        self.commands = Commands(self)
        self.events = Events(self)
        self.canvas = Canvas(self.window.get_surface(), 1, (-1, -1))
        self._drawn: object = None
        self._last_event_at = time.monotonic()
        self.draw()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.autosave.keep(self.session.contest, now=True)
        self.autosave.close()
        self.session.close()
        if self.explorer:
            self.explorer.close()
        self.speaker.close()
        self.window.destroy()
        pygame.display.quit()

    def stop(self) -> None:
        self.is_running = False

    @property
    def frame(self) -> BoardFrame:
        return BoardFrame(self.layout.board, self.white_at_bottom)

    @property
    def shown_explorer(self) -> Explorer | None:
        return self.explorer if self.shows_explorer and self.session.is_analysing else None

    def pointed_square(self) -> int | None:
        return self.frame.square_at(self.canvas.pointer)

    def bitboard(self) -> tuple[int, str] | None:
        if self.overlay is None or not self.session.is_analysing:
            return None
        square = self.pointed_square() if self.hand.selected is None else self.hand.selected
        return self.overlay.bitboard(self.session.board, square)

    def attempt(self, action: Action) -> None:
        """Faulty input, or a file that cannot be used, gives a message."""
        try:
            action()
        except ValueError as error:
            self.dialog = Message("That did not work", sentence(error))
        except OSError as error:
            text = f"{error.filename}: {error.strerror}." if error.filename else sentence(error)
            self.dialog = Message("That did not work", text)
        if self.dialog and not self.dialog.is_open:
            self.dialog = None
        self.hand.follow_position()
        if self.animation.board is not self.session.board:
            if sound := sound_of_step(self.animation.board, self.session.board):
                self.speaker.play(sound)
            self.animation = Animation(self.animation.board, self.session.board, self.hand.dropped)
        self.hand.dropped = None

    def let_time_pass(self) -> None:
        self.session.advance()
        if self.low_time.is_due(self.session.contest):
            self.speaker.play("low time")
        if self.shown_explorer:
            self.shown_explorer.follow(self.session.board)
        self.autosave.keep(self.session.contest)
        if self.autosave.failure:
            self.session.notice, self.autosave.failure = Notice(self.autosave.failure, True), None
        if self.dialog:
            self.dialog.advance()

    def appearance(self) -> object:
        """All that can change with no event. The window is drawn again when this does."""
        session, clock = self.session, self.session.contest.clock
        return (
            session.board,
            session.record.revision,
            session.notice,
            session.premove,
            session.lines,
            self.explorer and self.explorer.answer,
            session.study.reviewing and session.study.reviewing.part_done,
            clock
            and clock.running is not None
            and clock_face(clock.left(clock.running, time.monotonic())),
            self.dialog and (self.dialog, self.dialog.caption),
            self.animation.part_done(),
            self.gauge.whites_share,
        )

    def step(self) -> bool:
        """Handle what has happened, and draw if need be. Return whether it drew."""
        events = pygame.event.get()
        for index, event in enumerate(events, 1):
            self.attempt(partial(self.events.handle, event))
            is_click_next = index < len(events) and events[index].type == pygame.MOUSEBUTTONDOWN
            if is_click_next:  # it must meet the buttons as they now are
                self.draw()
            self._last_event_at = time.monotonic()
        self.attempt(self.let_time_pass)
        appearance = self.appearance()
        if not events and appearance == self._drawn:
            return False
        self._drawn = appearance
        self.draw()
        return True

    def run(self) -> None:
        while self.is_running:
            began = time.monotonic()
            has_drawn = self.step()
            is_in_use = began - self._last_event_at < IDLE_AFTER_SECONDS
            is_lively = has_drawn or is_in_use or self.session.contest.is_engines_turn
            period = FRAME_SECONDS if is_lively else IDLE_SECONDS
            time.sleep(max(began + period - time.monotonic(), 0.001))

    def draw(self) -> None:
        surface, pointer, session = self.window.get_surface(), self.canvas.pointer, self.session
        self.layout = lay_out(*surface.get_size())
        canvas = self.canvas = Canvas(
            surface, self.layout.scale, (-1, -1) if self.dialog else pointer
        )
        surface.fill(theme.PAGE)
        draw_toolbar(self, canvas, self.layout)
        if session.is_analysing and session.shows_lines:
            self.gauge.draw(canvas, self.layout.gauge, current_score(session), self.white_at_bottom)
        board, overlay = BoardView(canvas, self.frame, session, self.hand), self.bitboard()
        board.draw(self.animation, overlay[0] if overlay else None)
        Panel(self, canvas).draw(self.layout.panel)
        board.draw_dragged_piece()
        if self.dialog:
            canvas.pointer, canvas.controls = pointer, []
            self.dialog.draw(canvas)
        title = drawable(f"{game_title(session.record.game.headers)} · bitrook")
        if title != self.window.title:
            self.window.title = title
        self.window.flip()

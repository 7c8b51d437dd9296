"""Getting games into and out of the window: files, the clipboard, and the game left unfinished."""

from __future__ import annotations

import os
import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .._support.atomic_files import write_text
from ..analysis import html_report
from ..analysis.titles import game_title, player_name
from ..pgn import Game
from ..rules.board.board import Board
from ..rules.constants import COLORS
from ..rules.explain.phrases import describe_faults
from ..rules.notation.positions import lasting_faults
from .model.adding_games import add_game
from .model.autosave import Unfinished, read_unfinished
from .model.explorer import Explorer, is_database
from .model.game_files import (
    Catalogue,
    Entry,
    game_of_fen,
    pasted_catalogue,
    read_entry,
)
from .model.session import Notice
from .model.study import Study
from .views.pickers import FilePicker, GamePicker
from .widgets import clipboard
from .widgets.canvas import Action
from .widgets.dialogs import Answer, Message

if TYPE_CHECKING:
    from .app import App


class FileCommands:
    def __init__(self, app: App) -> None:
        self.app = app
        self.session = app.session
        self.folder = Path()
        self.encoding: str | None = None
        self.catalogue: Catalogue | None = None

    def unless_work_is_unsaved(self, action: Action) -> None:
        if not self.session.study.has_unsaved_work:
            action()
            return
        text = "The game on the analysis board has changes that are not saved."
        answers = ("Cancel", None), ("Discard", action), ("Save", partial(self.save_study, action))
        self.app.dialog = Message("Save the analysis?", text, *answers)

    # Opening

    def choose(self) -> None:
        self.app.dialog = FilePicker("Open games", self.folder, self.open)

    def choose_database(self) -> None:
        title = "Open a database that `bitrook index` has made"
        self.app.dialog = FilePicker(title, self.folder, self.open, suffixes=())

    def open_database(self, path: Path) -> None:
        explorer = Explorer(path)
        if self.app.explorer:
            self.app.explorer.close()
        self.app.explorer, self.app.shows_explorer, self.app.overlay = explorer, True, None
        is_idle = not (self.session.is_analysing or self.session.study.has_unsaved_work)
        if is_idle and self.session.contest.board == Board():
            self.session.show_study(Study(Game(), is_scratch=True))
        self.app.commands.set_analysing(True)

    def open_explored_game(self, listed: dict[str, Any]) -> None:
        assert self.app.explorer is not None
        game, node = self.app.explorer.game_at(listed)

        def show_there() -> None:
            self.session.show_study(Study(game))
            self.session.go_to(node)

        self.unless_work_is_unsaved(show_there)

    def open(self, path: Path) -> None:
        if is_database(path):
            self.open_database(path)
            return
        if os.path.isdir(path):
            self.app.dialog = FilePicker("Open games", path, self.open)
            return
        if os.path.isdir(path.parent):
            self.folder = path.parent
        self.list_games(Catalogue(path, path.name, self.encoding))

    def list_games(self, catalogue: Catalogue) -> None:
        if self.catalogue is not None and self.catalogue is not catalogue:
            self.catalogue.is_wanted = False
        self.catalogue = catalogue
        self.app.dialog = GamePicker(catalogue, self.open_entry, self.refuse)

    def list_games_again(self) -> Action | None:
        """The command that returns to the list, if the last file had several games."""
        has_choice = self.catalogue and len(self.catalogue.entries) > 1
        return partial(self.list_games, self.catalogue) if self.catalogue and has_choice else None

    def refuse(self, fault: str) -> None:
        self.app.dialog = Message("This cannot be opened", fault)

    def open_entry(self, entry: Entry) -> None:
        game, fault = read_entry(entry)
        if game is None:
            self.refuse(fault or "")
        else:
            self.unless_work_is_unsaved(partial(self.show, game, fault))

    def show(self, game: Game, fault: str | None = None) -> None:
        self.session.show_study(Study(game))
        if fault:
            text = f"{fault.removesuffix('.')}. The moves before the fault are shown."
            self.app.dialog = Message("This game has a fault", text)
        elif faults := lasting_faults(self.session.board):
            text = f"This position cannot arise in a game: {describe_faults(faults)}."
            self.session.notice = Notice(text, True)
        elif self.catalogue and self.catalogue.doubts and not str(game).isascii():
            text = f"{self.catalogue.doubts[0]}. If that is wrong, start with --encoding."
            self.session.notice = Notice(text, True)

    def paste(self) -> None:
        text = clipboard.read()
        if not text.strip():
            self.session.notice = Notice("The clipboard holds no text.", True)
        elif game := game_of_fen(text):
            self.unless_work_is_unsaved(partial(self.show, game))
        else:
            self.list_games(pasted_catalogue(text))

    # Copying and saving

    def copy_fen(self) -> None:
        board = self.session.board
        clipboard.write(board.shredder_fen() if board.chess960 else board.fen())
        self.session.notice = Notice("The position's FEN is on the clipboard.")

    def copy_pgn(self) -> None:
        clipboard.write(self.session.record.pgn())
        self.session.notice = Notice("The game's PGN is on the clipboard.")

    def save(self) -> None:
        if self.session.is_analysing:
            self.save_study(lambda: None)
        else:
            record = self.session.contest.record
            self.ask_where("Save the game", record.game, ".pgn", record.pgn(), lambda: None)

    def save_study(self, afterwards: Action) -> None:
        study, record = self.session.study, self.session.study.record
        revision = record.revision

        def mark_saved() -> None:
            study.saved_revision = revision
            afterwards()

        self.ask_where("Save the game", record.game, ".pgn", record.pgn(), mark_saved)

    def save_report(self) -> None:
        study = self.session.study
        if study.review:
            page = html_report([(study.record.game, study.review)])
            self.ask_where("Save the report", study.record.game, ".html", page, lambda: None)

    def ask_where(self, title: str, game: Game, suffix: str, text: str, then: Action) -> None:
        def write(path: Path, append: bool) -> None:
            if append:
                add_game(path, text, self.encoding)
            else:
                write_text(path, text)
            self.folder = path.parent
            self.session.notice = Notice(f"Saved in {path}.")
            then()

        def choose(path: Path) -> None:
            if path.suffix.lower() != suffix:
                path = path.with_name(path.name + suffix)
            if not os.path.exists(path):
                write(path, False)
                return
            answers: list[Answer] = [("Cancel", None), ("Replace", partial(write, path, False))]
            question = "Replace it?"
            if suffix == ".pgn":
                answers.append(("Add to it", partial(write, path, True)))
                question = "Add this game after those in it, or replace them all?"
                question += " It lacks the moves after its fault." * bool(game.errors)
            self.app.dialog = Message("The file exists", f"{path.name}: {question}", *answers)

        players = " v ".join(player_name(game.headers, color)[:30] for color in COLORS)
        name = re.sub(r"\W+", "-", players).strip("-") + suffix
        self.app.dialog = FilePicker(title, self.folder, choose, new_name=name)

    # The game that an earlier window left

    def offer_unfinished_game(self) -> None:
        path = self.app.autosave.newest()
        if path is not None:
            self.app.attempt(partial(self.offer, path))

    def offer(self, path: Path) -> None:
        try:
            unfinished = read_unfinished(path)
        except ValueError as error:
            kept = path.replace(path.with_suffix(".damaged"))
            text = f"{error}. Its file is kept as {kept}."
            self.app.dialog = Message("The last game cannot be resumed", text)
            return
        number = unfinished.game.end().board().fullmove_number
        text = f"{game_title(unfinished.game.headers)} stopped at move {number}."
        discard = ("Discard", partial(path.unlink, missing_ok=True))
        resume = ("Resume", partial(self.resume, unfinished, path))
        self.app.dialog = Message("Resume your game?", text, ("Not now", None), discard, resume)

    def resume(self, unfinished: Unfinished, path: Path) -> None:
        self.session.start(unfinished.game, unfinished.terms)
        self.session.contest.set_clock(unfinished.clocks)
        self.session.contest.pause(False)
        self.app.white_at_bottom = not unfinished.terms.engine_color
        self.app.autosave.keep(self.session.contest, now=True, in_place_of=path)

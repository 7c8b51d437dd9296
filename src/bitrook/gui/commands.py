"""What the buttons and keys do."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from ..play.draws import TOO_EARLY
from ..rules.board.board import Board
from ..rules.constants import BISHOP, KNIGHT, QUEEN, ROOK
from ..rules.explain.phrases import side_name
from .model.contest import Terms, new_game
from .model.session import Notice
from .views.new_game import NewGame
from .views.overlays import Overlay
from .widgets.canvas import Action
from .widgets.dialogs import Help, Message

if TYPE_CHECKING:
    from .app import App

PLIES_NOT_WORTH_KEEPING = 2
PROMOTION_KEYS = {pygame.K_q: QUEEN, pygame.K_n: KNIGHT, pygame.K_r: ROOK, pygame.K_b: BISHOP}


class Commands:
    def __init__(self, app: App) -> None:
        self.app = app
        self.session = app.session

    def for_key(self, key: int, has_command_key: bool, has_shift: bool) -> Action | None:
        files = self.app.files
        if has_command_key:
            with_command_key: dict[int, Action] = {
                pygame.K_n: self.new_game,
                pygame.K_o: files.choose,
                pygame.K_s: files.save,
                pygame.K_c: files.copy_pgn if has_shift else files.copy_fen,
                pygame.K_v: files.paste,
                pygame.K_r: self.review,
                pygame.K_z: self.undo,
                pygame.K_q: self.quit,
            }
            return with_command_key.get(key)
        if self.app.hand.promoting:
            return None if has_shift else lambda: self.app.hand.promote(PROMOTION_KEYS.get(key))
        plain: dict[int, Action | None] = {
            pygame.K_LEFT: self.back,
            pygame.K_RIGHT: self.forward,
            pygame.K_HOME: self.first,
            pygame.K_UP: self.first,
            pygame.K_END: self.last,
            pygame.K_DOWN: self.last,
            pygame.K_f: self.flip,
            pygame.K_m: self.app.speaker.toggle,
            pygame.K_u: self.undo,
            pygame.K_h: self.session.ask_for_hint,
            pygame.K_a: lambda: self.set_analysing(not self.session.is_analysing),
            pygame.K_g: files.list_games_again(),
            pygame.K_ESCAPE: self.app.hand.let_go,
            pygame.K_F1: self.help,
        }
        if self.session.is_analysing:
            plain[pygame.K_e] = self.session.toggle_lines
            plain[pygame.K_b] = self.next_overlay
            plain[pygame.K_x] = self.toggle_explorer
            plain[pygame.K_SPACE] = self.make_best_move
        return plain.get(key)

    def first(self) -> None:
        self.session.go_to(self.session.record.game)

    def back(self) -> None:
        self.session.go_to(self.session.record.node.parent)

    def forward(self) -> None:
        self.session.go_to(self.session.record.node.next())

    def last(self) -> None:
        self.session.go_to(self.session.record.node.end())

    def flip(self) -> None:
        self.app.white_at_bottom = not self.app.white_at_bottom

    def help(self) -> None:
        self.app.dialog = Help()

    def quit(self) -> None:
        self.app.files.unless_work_is_unsaved(self.app.stop)

    # Playing

    def new_game(self) -> None:
        self.app.dialog = NewGame(self.session.contest, self.session.board, self.start)

    def start(self, board: Board, terms: Terms, white_at_bottom: bool) -> None:
        def begin() -> None:
            self.session.start(new_game(board, terms), terms)
            self.app.white_at_bottom = white_at_bottom

        contest = self.session.contest
        if contest.is_in_progress and len(contest.board.move_stack) > PLIES_NOT_WORTH_KEEPING:
            text = "It is not kept, unless you save it first."
            answers = ("Play on", None), ("Leave it", begin)
            self.app.dialog = Message("Leave the game in progress?", text, *answers)
        else:
            begin()

    def undo(self) -> None:
        record = self.session.record
        node = record.node
        is_displaced = node.parent and node.is_main_variation() and len(node.parent.variations) > 1
        is_costly = node.variations or node.comments or is_displaced or record.is_at_result
        if self.session.is_analysing and is_costly:
            if node.parent:
                text = "Its comments and all the moves after it are deleted too."
                answers = ("Cancel", None), ("Delete", self.session.undo)
                self.app.dialog = Message("Delete this move?", text, *answers)
        else:
            self.session.undo()

    def resign(self) -> None:
        contest = self.session.contest
        self.session.clear_marks()
        self.app.hand.let_go()
        text = f"{side_name(contest.resigner())} loses the game."
        if contest.resignation().winner is None:
            text = f"It is a draw, since {side_name(not contest.resigner())} cannot mate."
        self.app.dialog = Message("Resign?", text, ("Play on", None), ("Resign", contest.resign))

    def draw(self) -> None:
        contest = self.session.contest
        self.session.clear_marks()
        if contest.claim:
            contest.claim_draw()
        elif not contest.may_agree_draw:
            self.session.notice = Notice(TOO_EARLY)
        elif contest.terms.engine_color is not None:
            self.session.offer_draw_to_engine()
        else:
            text = f"{side_name(not contest.board.turn)}, do you accept?"
            answers = ("Decline", None), ("Accept", contest.agree_draw)
            self.app.dialog = Message(
                f"{side_name(contest.board.turn)} offers a draw", text, *answers
            )

    # Analysing

    def set_analysing(self, is_analysing: bool) -> None:
        if not is_analysing:
            self.session.show_contest()
        elif not self.session.is_analysing:
            self.analyse_contest(lambda: None, must_be_contest=False)

    def analyse_contest(self, then: Action, *, must_be_contest: bool) -> None:
        """The analysis board keeps what it has, unless the game has gone on since."""
        session = self.session

        def copy_contest() -> None:
            session.study_contest()
            then()

        if session.study_is_stale() or (must_be_contest and not session.study.is_scratch):
            self.app.files.unless_work_is_unsaved(copy_contest)
        else:
            session.show_study()
            then()

    def review(self) -> None:
        def start_review() -> None:
            self.app.overlay, self.app.shows_explorer = None, False
            self.session.study.start_review(self.session.engine_options)

        if self.session.is_analysing:
            start_review()
        else:
            self.analyse_contest(start_review, must_be_contest=True)

    def make_best_move(self) -> None:
        if self.session.lines:
            self.session.try_move(self.session.lines[0]["pv"][0])

    def toggle_explorer(self) -> None:
        if self.app.explorer is None:
            self.app.files.choose_database()
        else:
            self.app.shows_explorer = not self.app.shows_explorer or bool(self.app.overlay)
            self.app.overlay = None

    def toggle_overlay(self) -> None:
        self.app.overlay = None if self.app.overlay else Overlay.OCCUPANCY

    def next_overlay(self) -> None:
        order = [None, *Overlay]
        self.app.overlay = order[(order.index(self.app.overlay) + 1) % len(order)]

"""All that the window shows and can do, apart from how: a game to play and one to analyse."""

import copy
import time
from contextlib import suppress
from typing import NamedTuple

from ...analysis.review import searchable
from ...engine import Cp, Engine, InfoDict, Limit, Score
from ...engine.options import NO_OPTIONS, ConfigMapping
from ...pgn import Game, GameNode
from ...play.draws import engine_accepts
from ...play.endings import standing_draw
from ...rules.board.board import Board
from ...rules.constants import BLACK, WHITE
from ...rules.errors import IllegalMoveError
from ...rules.move import Move
from ...search.bindings import check_playable
from .contest import Contest, Terms, new_game
from .record import Record
from .study import Study
from .thinking import Search

MOVE_LIMIT = Limit(time=1.0)
HINT_LIMIT = Limit(time=0.5)
ANALYSIS_LIMIT = Limit(time=20.0)
ANALYSIS_LINES = 3
REPLY_PAUSE_SECONDS = 0.35  # so that a person sees their own move land first


class Notice(NamedTuple):
    text: str
    is_fault: bool = False
    squares: tuple[int, ...] = ()


def sentence(error: Exception | str) -> str:
    text = str(error).removesuffix(".")
    return f"{text[:1].upper()}{text[1:]}."


def why_unplayable(board: Board) -> str | None:
    try:
        check_playable(board)
    except ValueError as error:
        return sentence(error)
    return None


class Session:
    def __init__(
        self, start: Board, terms: Terms, engine_options: ConfigMapping = NO_OPTIONS
    ) -> None:
        self.engine_options = engine_options
        self.engine = Engine()
        self.engine.configure(engine_options)
        self.search: Search | None = None
        self.study = Study(Game(), is_scratch=True)
        self.shows_lines = True
        self.notice: Notice | None = None
        self.hint: Move | None = None
        self.wants_hint = False
        self.premove: Move | None = None
        self.start(new_game(start, terms), terms)

    def close(self) -> None:
        self.study.stop_review()
        self.engine.close()

    @property
    def record(self) -> Record:
        return self.study.record if self.is_analysing else self.contest.record

    @property
    def board(self) -> Board:
        return self.record.board

    @property
    def lines(self) -> list[InfoDict]:
        """The best lines from the position on the analysis board."""
        is_current = self.search and self.search.purpose == ("lines", self.record.node)
        return self.search.lines if self.search and is_current else []

    def clear_marks(self) -> None:
        self.notice, self.hint, self.wants_hint, self.premove = None, None, False, None

    # Choosing what is on the board

    def start(self, game: Game, terms: Terms) -> None:
        if terms.engine_color is not None:
            check_playable(game.end().board())
        self.contest = Contest(game, terms)
        self.engines_opinion: Score | None = None
        self.studied_revision: int | None = None
        self.show_contest()

    def show_contest(self) -> None:
        self.is_analysing = False
        self.contest.pause(False)
        self.clear_marks()

    def study_is_stale(self) -> bool:
        """Whether the game being played has changed since the analysis board was set up."""
        return self.studied_revision != self.contest.record.revision

    def show_study(self, study: Study | None = None) -> None:
        if study is not None:
            self.study.stop_review()
            self.study = study
        self.studied_revision = self.contest.record.revision
        self.is_analysing = True
        self.contest.pause(True)
        self.clear_marks()

    def study_contest(self) -> None:
        record = self.contest.record
        study = Study(copy.deepcopy(record.game), is_scratch=True)
        line: list[GameNode] = [study.record.game, *study.record.game.mainline()]
        study.record.go_to(line[len(record.board.move_stack)])
        self.show_study(study)

    def go_to(self, node: GameNode | None) -> None:
        if node is not None and node is not self.record.node:
            self.record.go_to(node)
            self.clear_marks()

    # Moves

    def why_no_move(self) -> str | None:
        """Why a person may not move at all just now."""
        contest = self.contest
        if self.is_analysing:
            return None
        if contest.record.node is not contest.tip:
            return "This is an earlier position. Go to the last move to play on."
        if contest.ending:
            return "The game is over. Undo, or start a new one."
        return "It is bitrook's turn." if contest.is_engines_turn else None

    def try_move(self, move: Move) -> None:
        """Make the move, keep it until the engine has replied, or say why not."""
        self.clear_marks()
        is_waiting = self.contest.is_engines_turn and self.record.node is self.contest.tip
        if is_waiting and self.board.color_at(move.from_square) == (not self.board.turn):
            self.premove = move
        elif reason := self.why_no_move():
            self.notice = Notice(reason, True)
        elif violation := self.board.why_illegal(move):
            self.notice = Notice(violation.message, True, violation.squares)
        elif self.is_analysing:
            self.record.add(move)
            self.study.drop_stale_review()
        else:
            self.contest.play(move)

    def undo(self) -> None:
        """On the analysis board, delete the move on show."""
        self.clear_marks()
        if self.is_analysing:
            self.record.cut(self.record.node)
            self.study.drop_stale_review()
        else:
            self.contest.undo()

    def ask_for_hint(self) -> None:
        if self.is_analysing or self.contest.ending or self.contest.is_engines_turn:
            return
        self.go_to(self.contest.tip)
        refusal = why_unplayable(self.board)
        self.notice = Notice(refusal or "Looking for a good move…", bool(refusal))
        self.wants_hint = not refusal

    def toggle_lines(self) -> None:
        self.shows_lines = not self.shows_lines

    def offer_draw_to_engine(self) -> None:
        if self.engines_opinion is not None and engine_accepts(self.engines_opinion):
            self.clear_marks()
            self.contest.agree_draw()
        else:
            self.notice = Notice("bitrook declines the draw.")

    # The engine

    def wanted_search(self) -> tuple[str, GameNode] | None:
        """A search is for one node, so an answer that an undo has overtaken is never played."""
        if self.is_analysing:
            is_open = not why_unplayable(self.board) and any(self.board.legal_moves)
            is_wanted = self.shows_lines and is_open and not self.study.reviewing
            return ("lines", self.record.node) if is_wanted else None
        if self.contest.is_engines_turn:
            return "move", self.contest.tip
        return ("hint", self.contest.tip) if self.wants_hint and not self.contest.ending else None

    def move_limit(self) -> Limit:
        clock = self.contest.clock
        if clock is None or clock.running is None:
            return MOVE_LIMIT
        white, black = self.contest.time_left(WHITE), self.contest.time_left(BLACK)
        bonus = clock.control.increment
        return Limit(white_clock=white, black_clock=black, white_inc=bonus, black_inc=bonus)

    def begin_search(self, purpose: tuple[str, GameNode]) -> Search:
        if purpose[0] == "lines":
            board = searchable(self.board)
            return Search(self.engine, purpose, board, ANALYSIS_LIMIT, lines=ANALYSIS_LINES)
        if purpose[0] == "hint":
            return Search(self.engine, purpose, self.contest.board, HINT_LIMIT)
        level = self.contest.terms.level
        return Search(self.engine, purpose, self.contest.board, self.move_limit(), level=level)

    def play_engines_move(self, search: Search) -> None:
        contest, board = self.contest, self.contest.board
        is_hurried = (left := contest.time_left(board.turn)) is not None and left < 30
        if not is_hurried and time.monotonic() - search.began < REPLY_PAUSE_SECONDS:
            return
        assert search.best is not None
        self.engines_opinion = search.lines[0]["score"].relative if search.lines else Cp(0)
        premove = self.premove
        self.clear_marks()
        if self.engines_opinion <= Cp(0) and standing_draw(board):
            contest.claim_draw()
        else:
            contest.play(search.best)
        if premove and not contest.ending:
            with suppress(IllegalMoveError):  # the reply has ruled it out
                contest.play(contest.board.find_move(premove.from_square, premove.to_square))

    def advance(self) -> None:
        """Let time pass: watch the clock, and start, stop or collect a search."""
        self.contest.watch_flag()
        try:
            self.study.collect_review()
        except ValueError as error:
            self.notice = Notice(sentence(error), True)
        purpose = self.wanted_search()
        if self.search and self.search.purpose != purpose:
            self.search.stop()
            self.search = None
        if purpose is None:
            return
        search = self.search = self.search or self.begin_search(purpose)
        search.poll()
        if search.best and purpose[0] == "move":
            self.play_engines_move(search)
        elif search.best and purpose[0] == "hint":
            self.hint, self.wants_hint = search.best, False
            self.notice = Notice(f"Try {self.board.san(search.best)}.")

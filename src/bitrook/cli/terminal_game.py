"""The conversation of a game in the terminal."""

import contextlib
import sys
from dataclasses import replace

from rich.console import Console

from .. import Board, Move
from ..engine import INFO_SCORE, Engine, Limit
from ..play.draws import TOO_EARLY, claimable_draw, engine_accepts, may_agree
from ..play.endings import AGREED_DRAW, Ending, ending_on_the_board, resignation
from ..rules.explain.phrases import move_label, side_name
from ..rules.notation.move_words import split_moves
from ..search.bindings import check_playable
from ..search.options import FULL_SKILL, find_option
from .board_view import print_board
from .output import printable

HELP = """Type a move such as e4, Nf3, O-O or e2e4, or one of these:
  hint, undo, moves, level 0-20, flip, fen, draw, resign, help, quit"""


class TerminalGame:
    """`engine_color` is None when two people play."""

    def __init__(
        self,
        console: Console,
        board: Board,
        engine_color: bool | None,
        level: int,
        seconds: float,
        *,
        flipped: bool,
    ) -> None:
        if engine_color is not None:
            check_playable(board)
        self.console = console
        self.board = board
        self.engine = Engine()
        self.engine_color = engine_color
        self.level = level
        self.limit = Limit(time=seconds)
        self.flipped = flipped
        self.is_over = False
        self.has_quit = False
        self.commands = {
            "hint": self.hint,
            "undo": self.undo,
            "moves": self.list_moves,
            "flip": self.flip,
            "fen": lambda: print(self.board.fen()),
            "draw": self.offer_draw,
            "resign": self.resign,
            "help": lambda: print(HELP),
            "quit": self.quit,
            "exit": self.quit,
        }

    def run(self) -> None:
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (gives input() its arrow keys)
        if self.engine_color is not None:
            print(f"You play {side_name(not self.engine_color)} against level {self.level}.")
        print(HELP)
        try:
            self.show_position()
            while not self.has_quit:
                if self.is_over:
                    self.after_the_game()
                elif self.board.turn == self.engine_color:
                    self.engine_moves()
                else:
                    self.person_moves()
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            self.engine.close()
        if self.board.move_stack:
            print(self.board.root().variation_san(self.board.move_stack))

    def think(self, level: int) -> Move:
        move = self.engine.play(self.board, self.limit, options={"Skill Level": level}).move
        assert move is not None
        return move

    def engine_moves(self) -> None:
        label = move_label(self.board)
        announcement = f"bitrook plays {label} {self.board.san_and_push(self.think(self.level))}"
        self.show_position(announcement)

    def person_moves(self) -> None:
        text = input(f"{move_label(self.board)} {side_name(self.board.turn)}> ").strip()
        words = split_moves(text)
        try:
            if text.lower() in self.commands:
                self.commands[text.lower()]()
            elif text.lower().startswith("level"):
                self.level = int(find_option("Skill Level").parse(text[len("level") :]) or 0)
                print(f"The engine now plays at level {self.level}.")
            elif text:
                self.board.play(words[0] if len(words) == 1 else text)
                self.show_position()
        except ValueError as error:
            print(printable(str(error)))

    def after_the_game(self) -> None:
        if input("Press Enter to leave, or type undo> ").strip().lower() == "undo":
            self.undo()
        else:
            self.quit()

    def show_position(self, announcement: str = "") -> None:
        print()
        print_board(self.console, self.board, flipped=self.flipped)
        if announcement:
            print(announcement)
        if ending := ending_on_the_board(self.board):
            self.finish(ending)
            return
        if self.board.is_check():
            print("Check.")
        claimable = claimable_draw(self.board, self.board.turn)
        if claimable and self.board.turn != self.engine_color:
            print(f"Type draw to claim a {claimable.description.lower()}.")

    def finish(self, ending: Ending) -> None:
        print(f"{ending.description}: {ending.result}")
        self.is_over = True

    def hint(self) -> None:
        check_playable(self.board)
        print(f"Try {self.board.san(self.think(FULL_SKILL))}.")

    def list_moves(self) -> None:
        print(*sorted(map(self.board.san, self.board.legal_moves)))

    def undo(self) -> None:
        """Against the engine, go back to before the person's own last move."""
        engine_moved_last = self.engine_color == (not self.board.turn)
        plies = 2 if engine_moved_last else 1
        if self.is_over and not self.board.is_game_over():  # a resignation or an agreed draw
            plies = 0
        if len(self.board.move_stack) < plies:
            print("There is no move to take back.")
            return
        for _ in range(plies):
            self.board.pop()
        self.is_over = False
        self.show_position()

    def flip(self) -> None:
        self.flipped = not self.flipped
        self.show_position()

    def offer_draw(self) -> None:
        if claim := claimable_draw(self.board, self.board.turn):
            self.finish(claim)
        elif not may_agree(len(self.board.move_stack)):
            print(TOO_EARLY)
        elif self.opponent_accepts_draw():
            self.finish(AGREED_DRAW)
        else:
            print("The draw is declined.")

    def opponent_accepts_draw(self) -> bool:
        if self.engine_color is None:
            answer = input(f"{side_name(not self.board.turn)}, accept a draw? [y/N] ")
            return answer.strip().lower().startswith("y")
        info = self.engine.analyse(self.board, self.limit, info=INFO_SCORE)
        return engine_accepts(info["score"].pov(self.engine_color))

    def resign(self) -> None:
        ending = resignation(self.board, self.board.turn)
        words = f"{side_name(self.board.turn)} resigns"
        if ending.winner is None:
            words += f", but {side_name(not self.board.turn)} cannot mate"
        self.finish(replace(ending, own_words=words))

    def quit(self) -> None:
        self.has_quit = True

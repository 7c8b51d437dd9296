"""The conversation of a game in the terminal."""

from rich.console import Console

from .. import Board, MoveError
from ..rules.phrases import describe_outcome, side_name
from .board_view import print_board
from .output import printable
from .position_options import move_label, split_moves

HELP = "Type a move (e4, Nf3, O-O, e2e4), or: moves, undo, flip, fen, draw, resign, help, quit."


class TerminalGame:
    def __init__(self, console: Console, board: Board) -> None:
        self.console = console
        self.board = board
        self.flipped = False
        self.is_over = False
        self.commands = {
            "moves": self.list_moves,
            "undo": self.undo,
            "flip": self.flip,
            "fen": lambda: print(self.board.fen()),
            "draw": self.claim_draw,
            "resign": self.resign,
            "help": lambda: print(HELP),
            "quit": self.quit,
            "exit": self.quit,
        }

    def run(self) -> None:
        print(HELP)
        self.show_position()
        try:
            while not self.is_over:
                self.take_turn()
        except (EOFError, KeyboardInterrupt):
            print()
        if self.board.move_stack:
            print(self.board.root().variation_san(self.board.move_stack))

    def take_turn(self) -> None:
        text = input(f"{move_label(self.board)} {side_name(self.board.turn)}> ").strip()
        if text.lower() in self.commands:
            self.commands[text.lower()]()
        elif text:
            words = split_moves(text)
            try:
                self.board.play(words[0] if len(words) == 1 else text)
            except MoveError as error:
                print(printable(str(error)))
            else:
                self.show_position()

    def show_position(self) -> None:
        print()
        print_board(self.console, self.board, flipped=self.flipped)
        if outcome := self.board.outcome():
            self.finish(describe_outcome(outcome), outcome.result())
            return
        if self.board.is_check():
            print("Check.")
        if claimable := self.board.outcome(claim_draw=True):
            print(f"Type draw to claim a {describe_outcome(claimable).lower()}.")

    def finish(self, description: str, result: str) -> None:
        print(f"{description}: {result}")
        self.is_over = True

    def list_moves(self) -> None:
        print(*sorted(map(self.board.san, self.board.legal_moves)))

    def undo(self) -> None:
        if not self.board.move_stack:
            print("There is no move to take back.")
            return
        self.board.pop()
        self.show_position()

    def flip(self) -> None:
        self.flipped = not self.flipped
        self.show_position()

    def claim_draw(self) -> None:
        if outcome := self.board.outcome(claim_draw=True):
            self.finish(describe_outcome(outcome), outcome.result())
        elif input(f"{side_name(not self.board.turn)}, accept a draw? [y/N] ").lower()[:1] == "y":
            self.finish("Draw by agreement", "1/2-1/2")

    def resign(self) -> None:
        self.finish(f"{side_name(self.board.turn)} resigns", "0-1" if self.board.turn else "1-0")

    def quit(self) -> None:
        self.is_over = True

"""`bitrook play`."""

from rich.console import Console

from .position_options import Chess960Option, FenOption, MovesOption, load_board
from .terminal_game import TerminalGame


def play(
    fen: FenOption = None, first_moves: MovesOption = "", chess960: Chess960Option = False
) -> None:
    """Play a game between two people in the terminal."""
    TerminalGame(Console(), load_board(fen, first_moves, chess960)).run()

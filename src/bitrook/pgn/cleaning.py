"""Rewrite a game as standard PGN."""

from .checking import QuietBuilder
from .exporters import StringExporter
from .nodes import Game
from .reading import read_if_sound
from .texts import GameText
from .visiting import visit_text

COLUMNS = 80  # the last one is a space that is dropped


def read_everything(text: GameText) -> Game:
    """Unlike `read_game`, keep the ";" comments, and log nothing."""
    game = None if ";" in str(text) else read_if_sound(text)
    return game or visit_text(text, QuietBuilder(), keeps_line_comments=True)


def standard_pgn(game: Game) -> str:
    start = game.board()
    if start.chess960:
        game.headers["Variant"] = "Chess960"
    if "FEN" in game.headers:
        game.headers.update(SetUp="1", FEN=start.fen(en_passant="fen"))
    return game.accept(StringExporter(columns=COLUMNS)) + "\n\n"

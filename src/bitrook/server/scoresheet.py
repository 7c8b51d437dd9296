"""A game as PGN."""

from ..pgn.tree.comments import write_seconds
from ..pgn.write.writer import format_game
from .game import Game


def pgn_of(game: Game) -> str:
    control, ending = game.time_control, game.ending
    tags = {
        "Event": "Online game",
        "Date": f"{game.created_at:%Y.%m.%d}",
        "Round": "-",
        "White": game.white.name or "?",
        "Black": game.black.name or "?",
        "Result": ending.result if ending else "*",
        "GameId": game.id,
        "TimeControl": "-",
        "Termination": "unterminated",
    }
    if control:
        tags["TimeControl"] = f"{control.initial / 1000:.10g}+{control.increment / 1000:.10g}"
    times_left = enumerate(map(int, game.times_left))
    comments = {ply: write_seconds("clk", left / 1000) for ply, left in times_left}
    if ending:
        tags["Termination"] = ending.tag
        last_ply = len(game.moves) - 1
        comments[last_ply] = f"{comments.get(last_ply, '')} {ending.description}."
    return format_game(game.line.replayed(), tags, comments)

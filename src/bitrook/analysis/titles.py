"""What a game's tags say of it, for showing."""

from ..openings import opening_of
from ..pgn import Game, Headers
from ..rules.explain.phrases import side_name


def known(headers: Headers, name: str) -> str:
    """A tag's value, without the question marks that stand for what is unknown."""
    value = headers.get(name, "").replace(".??", "")
    return value if value.strip("?-* ") else ""


def player_name(headers: Headers, color: bool) -> str:
    return known(headers, side_name(color)) or side_name(color)


def game_title(headers: Headers) -> str:
    return f"{player_name(headers, True)} – {player_name(headers, False)}"


def opening_title(game: Game) -> str:
    """By position if the names are installed, and otherwise as the game has it."""
    return str(opening_of(game) or known(game.headers, "Opening"))

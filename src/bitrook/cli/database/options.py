"""The options by which commands choose games."""

import enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..._support.numpy_setup import prepare_for_numpy
from ..output import printable
from ..position_options import load_board, one_fen

if TYPE_CHECKING:
    from ...database.questions.conditions import Conditions

GAME_CONDITIONS = ("where", "player", "color", "pattern", "material", "opening")


class Color(enum.StrEnum):
    WHITE = "white"
    BLACK = "black"


def condition(metavar: str, help_text: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar=metavar, help=help_text)


Sources = Annotated[
    list[Path],
    typer.Argument(
        metavar="SOURCES", help="Databases, or PGN files: plain or packed. - is standard input."
    ),
]
WhereOption = Annotated[
    list[str] | None, condition("CONDITION", 'On tags, such as "WhiteElo >= 2000".')
]
PlayerOption = Annotated[
    list[str] | None,
    condition("NAME", "Words of a player's name, in any order or case. Twice: both players."),
]
ColorOption = Annotated[
    Color | None,
    typer.Option("--color", "--colour", case_sensitive=False, help="The side that --player had."),
]
PositionOption = Annotated[
    str | None, condition("FEN", "A position that the game reaches, by any moves.", "--fen")
]
PositionMovesOption = Annotated[
    list[str] | None, condition("MOVES", 'The position after moves, such as "1. e4 c5".', "--moves")
]
PatternOption = Annotated[
    list[str] | None,
    condition("MEN", 'Men that stand there at once, White\'s in capitals: "Nf5 Qh5 kg8".'),
]
MaterialOption = Annotated[
    list[str] | None,
    condition("MEN", "All of White's men and Black's at some point: KRPvKR. Twice: either."),
]
OpeningOption = Annotated[
    list[str] | None, condition("NAME", "Words of the opening's name, or ECO: B90, B9 or B20-B99.")
]
VariantOption = Annotated[
    str | None,
    condition("NAME", "Games of these rules, such as atomic or chess960; or all.", "--variant"),
]
ThreadsOption = Annotated[
    int | None, typer.Option(min=1, max=256, help="Threads to use. [default: every core]")
]


def has_position(options: dict[str, Any]) -> bool:
    return options["fen"] is not None or bool(options["moves"])


def has_conditions(options: dict[str, Any]) -> bool:
    return has_position(options) or any(options[name] for name in GAME_CONDITIONS)


def conditions_of(options: dict[str, Any], needs_position: bool = False) -> "Conditions":
    """`options` are a command's arguments, by name."""
    prepare_for_numpy()
    from ...database.questions.conditions import Conditions

    missing = [path for path in options["paths"] if str(path) != "-" and not path.exists()]
    if missing and any(len(moves.split()) == 1 for moves in options["moves"] or ()):
        raise ValueError(f'{missing[0]}: no such file. Moves go in quotes: --moves "1. e4 e5"')
    asked = {name: options[name] or None for name in GAME_CONDITIONS}
    variant = options.get("variant")
    fen = one_fen(None, options["fen"])
    board = load_board(
        fen, options["moves"], options["chess960"], None if variant == "all" else variant
    )
    asked |= {"board": board if has_position(options) else None, "variant": variant}
    try:
        return Conditions(needs_position, **asked)
    except ValueError as error:
        raise typer.BadParameter(printable(str(error))) from None

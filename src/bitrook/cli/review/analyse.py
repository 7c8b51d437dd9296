"""`bitrook analyse`."""

import math
from pathlib import Path
from typing import Annotated

import typer

from ..database import options as choosing
from ..destinations import check_destination, refuse_zip
from ..game_files import EncodingOption
from ..match.players import option_list, read_options
from ..position_options import Chess960Option
from ..probe import SyzygyOption, syzygy_options


def analyse(
    files: choosing.Sources,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", dir_okay=False, help="Write the PGN to this file."),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="REPORT.html", dir_okay=False, help="Write a report as well."),
    ] = None,
    engine: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="A UCI engine. [default: the built-in one]"),
    ] = None,
    options: Annotated[list[str] | None, option_list("--option", "the engine")] = None,
    seconds: Annotated[
        float | None,
        typer.Option("--time", min=0.001, max=1e6, help="Seconds a move. [default: 0.2]"),
    ] = None,
    nodes: Annotated[int | None, typer.Option(min=1, help="Nodes a move.")] = None,
    depth: Annotated[int | None, typer.Option(min=1, help="Plies a move.")] = None,
    encoding: EncodingOption = None,
    syzygy: SyzygyOption = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=256, help="Games to review at a time, each with an engine.")
    ] = 1,
    player: choosing.PlayerOption = None,
    color: choosing.ColorOption = None,
    where: choosing.WhereOption = None,
    fen: choosing.PositionOption = None,
    moves: choosing.PositionMovesOption = None,
    pattern: choosing.PatternOption = None,
    material: choosing.MaterialOption = None,
    opening: choosing.OpeningOption = None,
    chess960: Chess960Option = False,
) -> None:
    """Review games: add evaluations, mark the errors, and give the better lines.

    Comments and variations are kept. If it is interrupted, so are the finished games, and with -o
    the same command goes on from them. Conditions choose games as in `bitrook find`, and the report
    sums up the errors of --player.
    """
    asked = dict(locals(), paths=files)
    # These load asyncio, which the other commands can do without.
    from ...analysis.review import DEFAULT_SECONDS
    from ...engine import Limit
    from ...match.settings import Player
    from .batch import GameBatch
    from .reviewing import review_files

    if output is not None:
        refuse_zip(output)
        check_destination("--output", output, files)
    if html is not None:
        if ".pgn" in map(str.lower, html.suffixes[-2:]) and html.suffix.lower() != ".html":
            raise typer.BadParameter("it takes the report's name, not PGN", param_hint="--html")
        check_destination("--html", html, [*files, *filter(None, [output])])
    if seconds is not None and math.isnan(seconds):
        raise typer.BadParameter("it takes a number of seconds", param_hint="--time")
    if not (seconds or nodes or depth):
        seconds = DEFAULT_SECONDS
    limit = Limit(time=seconds, nodes=nodes, depth=depth)
    settings = read_options(options) | syzygy_options(syzygy)
    batch = GameBatch(files, encoding, asked)
    raise typer.Exit(review_files(batch, output, html, Player(engine or "", settings), limit, jobs))

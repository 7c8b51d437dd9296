"""`bitrook gui`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from .._support.extras import needs_extra
from ..play.time_control import IN_MINUTES, parse_time_control
from .game_files import EncodingOption
from .play import ColorOption, LevelOption, Opponent, OpponentOption
from .position_options import Chess960Option, FenOption, load_board, one_fen
from .probe import SyzygyOption, syzygy_options


def gui(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE.pgn]", show_default=False, help="Games, or a database."),
    ] = None,
    fen: FenOption = None,
    color: ColorOption = None,
    level: LevelOption = 5,
    opponent: OpponentOption = Opponent.ENGINE,
    clock: Annotated[
        str | None,
        typer.Option(metavar="MINUTES+SECONDS", help="Time and increment, such as 5+3."),
    ] = None,
    chess960: Chess960Option = False,
    encoding: EncodingOption = None,
    syzygy: SyzygyOption = None,
    database: Annotated[
        Path | None, typer.Option(metavar="DB", help="A database for the explorer.")
    ] = None,
    mute: Annotated[bool, typer.Option("--mute", help="Make no sound.")] = False,
) -> None:
    """Play, analyse and review games in a window.

    You play the side to move, unless --color says otherwise.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with needs_extra("gui"):
        from ..gui.app import App
    from ..gui.model.contest import Terms, starting_board

    if file is not None and fen is not None:
        raise typer.BadParameter("give a file or --fen, not both")
    try:
        pace = parse_time_control(clock, IN_MINUTES) if clock else None
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--clock") from None
    board = load_board(one_fen(None, fen), None, chess960) if fen else starting_board(chess960)
    is_white = board.turn if color is None else color.is_white()
    terms = Terms(None if opponent is Opponent.HUMAN else not is_white, level, pace)
    engine_options = syzygy_options(syzygy)
    with App(board, terms, white_at_bottom=is_white, engine_options=engine_options) as app:
        app.files.encoding = encoding
        app.speaker.is_muted |= mute
        if database is not None:
            database.stat()
            app.files.open_database(database)
        if file is not None:
            app.files.open(file)
        elif fen is None:
            app.files.offer_unfinished_game()
        app.run()

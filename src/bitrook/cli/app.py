"""Gather the commands, and turn faulty input into one line and exit status 1."""

import io
import os
import signal
import sys
from typing import Annotated

import typer

from ..core.builds import BUILD
from ..version import VERSION
from . import pgn
from .bench import bench
from .check import check
from .database import openings
from .database.explore import explore
from .database.find import find
from .database.index import index
from .export import export
from .gui import gui
from .match import match
from .moves import moves
from .output import warn
from .perft import perft
from .play import play
from .probe import probe
from .review.analyse import analyse
from .run import run_python
from .serve import serve
from .show import show

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def uci() -> None:
    """Run the engine for a chess GUI or a bot, speaking UCI on standard input and output."""
    from ..uci import main

    main()


for command in (
    play,
    moves,
    check,
    show,
    perft,
    probe,
    uci,
    bench,
    match,
    export,
    index,
    find,
    explore,
    analyse,
    gui,
    serve,
):
    app.command()(command)
app.add_typer(pgn.commands, name="pgn")
app.add_typer(openings.commands, name="openings")


@app.command("run")
def run_program(
    program: Annotated[list[str], typer.Argument(metavar="SCRIPT.py ARGS | -m MODULE ARGS")],
) -> None:
    """Run a program written for python-chess, unchanged: its `import chess` gets bitrook."""
    run_python(program)


def print_version(wanted: bool) -> None:
    if wanted:
        print(f"bitrook {VERSION} ({BUILD} build)")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=print_version,
            is_eager=True,
            help="Name the release and CPU build.",
        ),
    ] = False,
) -> None:
    """Chess rules at native speed, and an engine.

    Exit status: 0 done, 1 the input was illegal or faulty, 2 wrong usage.
    """


def run() -> None:
    for name in ("SIGTERM", "SIGHUP"):  # unwind, so that engines end and unfinished files go
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            app(prog_name="bitrook")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OverflowError, MemoryError) as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(1)

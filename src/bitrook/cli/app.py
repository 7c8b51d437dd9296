"""Gather the commands, and turn faulty input into one line and exit status 1."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from .._support.console import arguments, cause_of, is_broken_pipe, prepare_streams
from ..core.builds import BUILD
from ..version import VERSION
from .output import warn
from .run import run_python

# Each is the function of that name in its module. A group's module has `commands` instead.
COMMANDS = {
    **{name: f".{name}" for name in ("play", "moves", "check", "show")},
    "perft": ".perft.perft",
    "probe": ".probe",
    "uci": ".app",
    "bench": ".bench",
    "match": ".match.match",
    "export": ".export",
    **{name: f".database.{name}" for name in ("index", "find", "explore")},
    "analyse": ".review.analyse",
    **{name: f".{name}" for name in ("gui", "serve")},
}
YOUNG_OBJECTS = 50_000  # between searches for garbage, of which importing a library makes none
GROUPS = {"pgn": ".pgn", "openings": ".database.openings"}


def uci(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[bench [DEPTH]]",
            show_default=False,
            help="Print the node count and speed, as OpenBench reads them, and exit.",
        ),
    ] = None,
) -> None:
    """Run the engine for a chess GUI or a bot, speaking UCI on standard input and output."""
    from ..uci import asks_for_bench, main

    if arguments and not asks_for_bench(arguments):
        raise typer.BadParameter("give bench, or no argument and then commands on standard input")
    main(arguments or [])


def run_program(
    program: Annotated[list[str], typer.Argument(metavar="SCRIPT.py ARGS | -m MODULE ARGS")],
) -> None:
    """Run a program written for python-chess, unchanged: its `import chess` gets bitrook."""
    run_python(program)


def print_version(wanted: bool) -> None:
    if wanted:
        print(f"bitrook {VERSION} ({BUILD} build)")
        raise typer.Exit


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


def command_line(first_word: str = "") -> typer.Typer:
    """If the word names a command, no other is loaded, so that it starts sooner."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(options)
    for name, module in COMMANDS.items():
        if name == first_word or first_word not in COMMANDS | GROUPS:
            app.command()(getattr(import_module(module, __package__), name))
    app.command("run")(run_program)
    for name, module in GROUPS.items():
        if name == first_word or first_word not in COMMANDS | GROUPS:
            app.add_typer(import_module(module, __package__).commands, name=name)
    return app


def plain_exploration(words: list[str]) -> Callable[[], None] | None:
    """Scripts ask this for position after position, and typer would take a quarter of the time."""
    match [word for word in words if word != "--json"]:
        case ["explore", source, "--moves" | "--fen" as option, text] if (
            os.path.isdir(source) and source[0] != "-" and words[words.index(option) + 1] == text
        ):
            from .database.explore import explore

            fen, moves = (text, None) if option == "--fen" else (None, [text])
            return partial(explore, [Path(source)], fen, moves, as_json="--json" in words)
    return None


def run() -> None:
    command = plain_exploration(sys.argv[1:]) or partial(
        command_line(*sys.argv[1:2]), arguments(), prog_name="bitrook"
    )
    gc.freeze()
    gc.enable()
    gc.set_threshold(YOUNG_OBJECTS)
    # Unwind, so that engines end and unfinished files go.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    prepare_streams()
    try:
        try:
            command()
        finally:
            gc.freeze()  # or the exit would search all that is loaded
            sys.stdout.flush()
    except typer.Exit as ending:
        sys.exit(ending.exit_code)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (ValueError, OverflowError, MemoryError) as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        if is_broken_pipe(error):  # the reader, such as `head`, has seen enough
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return
        warn(f"{error.filename}: {cause_of(error)}" if error.filename else str(error))
        sys.exit(1)

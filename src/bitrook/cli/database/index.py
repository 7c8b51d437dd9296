"""`bitrook index`."""

from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..._support.numpy_setup import prepare_for_numpy
from ..game_files import FILES_HELP, EncodingOption, counted
from ..output import print_json, printable, progress_bar, warn
from ..position_options import JsonOption, SchedulerOption
from .sources import Sources, store_at

if TYPE_CHECKING:
    from ...database import Summary


def describe(summary: "Summary", output: Path) -> str:
    counts = [f"{summary.added:,} added", counted(summary.duplicates, "duplicate", "duplicates")]
    if summary.replaced:
        counts[-1] += f" ({summary.replaced:,} with a longer text, which is kept)"
    counts += [f"{summary.faulty:,} faulty"] * bool(summary.faulty)
    read = f"{counted(summary.games, 'game', 'games')} read: {', '.join(counts)}"
    return f"{read}. {printable(str(output))} has {counted(summary.stored, 'game', 'games')}."


def index(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILES", help=f"{FILES_HELP} Or other databases.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DB", help="The database, which is a folder.")
    ],
    threads: Annotated[
        int | None,
        typer.Option(min=1, max=256, help="Threads to use. [default: every core, up to 8]"),
    ] = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Make a database of games, or add to one. Each game is stored once.

    If it is interrupted, the database is whole, and the same command completes it.
    """
    if str(output) == "-" or (".pgn" in map(str.lower, output.suffixes) and not output.is_dir()):
        advice = "a database is a folder. For one PGN file, use `bitrook find FILES --unique -o`"
        raise typer.BadParameter(advice, param_hint="--output")
    prepare_for_numpy()
    sources = Sources(files, encoding)
    sources.shown_faults = None
    from ...database.building.adding import Addition
    from ...database.building.writing import writing

    with ExitStack() as in_use:
        map_jobs = None
        if scheduler is not None:
            from ..._support.cluster import connect

            map_jobs = in_use.enter_context(connect(scheduler, warn)).map
        writer = in_use.enter_context(writing(store_at(output).folder))
        addition = Addition(writer, threads, map_jobs, warn)
        try:
            with progress_bar("storing games") as sources.update:
                addition.store(sources.batches(), sources.note_fault)
            with progress_bar("indexing positions") as update:
                addition.index(update)
        except KeyboardInterrupt:
            games = counted(writer.manifest.games, "game", "games")
            warn(f"interrupted: {output} has {games}, and the same command completes it")
            raise
    if as_json:
        print_json(asdict(addition.summary))
    else:
        print(describe(addition.summary, output), flush=True)
    raise typer.Exit(sources.status())

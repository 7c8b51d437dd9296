"""`bitrook export`."""

import enum
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from .._support.cores import usable_cores
from .._support.numpy_setup import prepare_for_numpy
from .._support.parallel import map_in_order
from .game_files import (
    FILES_HELP,
    EncodingOption,
    counted,
    describe_place,
    note_doubt,
    read_batches,
)
from .output import print_json, printable, progress_bar, warn
from .position_options import JsonOption, SchedulerOption

SHOWN_FAULTS = 10


class Table(enum.StrEnum):
    GAMES = "games"
    POSITIONS = "positions"


def refuse(failure: str) -> None:
    raise ValueError(failure)


def share(help_text: str) -> Any:
    return typer.Option(min=0, max=1, metavar="SHARE", help=help_text)


def check_places(files: list[str], output: str, is_shared: bool) -> None:
    """They are kept as typed, since a `Path` would spoil a URL."""
    from ..data.tables.shared_storage.storage import is_url

    if os.path.isfile(output):
        raise typer.BadParameter(f"{printable(output)} is a file.", param_hint="'--output' / '-o'")
    if is_shared and "-" in files:
        raise typer.BadParameter("with --shared-storage, workers cannot read standard input")
    for name in () if is_shared else (*files, output):
        if is_url(name) and not os.path.exists(name):
            raise typer.BadParameter(f"{printable(name)} is a URL, which needs --shared-storage")
    for name in () if is_shared else files:
        if name != "-" and Path(name).stat() and not os.access(name, os.R_OK):
            raise typer.BadParameter(f"{printable(name)} is not readable.", param_hint="'FILES'")


def export(
    table: Annotated[Table, typer.Argument(help="A row for each game, or for each position.")],
    files: Annotated[list[str], typer.Argument(metavar="FILES", help=FILES_HELP)],
    output: Annotated[str, typer.Option("--output", "-o", metavar="DIR", help="Where to write.")],
    where: Annotated[
        str | None, typer.Option(help='A condition on tags, such as "WhiteElo >= 2000".')
    ] = None,
    columns: Annotated[
        str | None, typer.Option(help="Names, separated by commas. * is the usual ones.")
    ] = None,
    sample: Annotated[float, share("The share of rows to keep.")] = 1,
    sample_games: Annotated[float, share("The share of whole games to keep.")] = 1,
    seed: Annotated[int, typer.Option(help="Chooses the sample.")] = 0,
    include_final: Annotated[
        bool, typer.Option("--include-final", help="Add each game's last position.")
    ] = False,
    variants: Annotated[
        bool,
        typer.Option("--variants", help="Take games of variants too, and add the column rules."),
    ] = False,
    threads: Annotated[
        int | None, typer.Option(min=1, max=256, help="Threads to use. [default: every core]")
    ] = None,
    part_mb: Annotated[
        float | None,
        typer.Option(min=0.001, max=1024, help="PGN for each part. [default: 32; positions: 8]"),
    ] = None,
    scheduler: SchedulerOption = None,
    shared_storage: Annotated[
        bool,
        typer.Option(
            "--shared-storage",
            help="Let the workers read FILES and write DIR themselves. Both may be fsspec URLs.",
        ),
    ] = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Write games or positions as a folder of Parquet files. The same command resumes a run."""
    prepare_for_numpy()
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # a second heap costs 60 MB
    from ..data.tables.export import FAULTS_FILE, Export
    from ..data.tables.shared_storage.export import SharedExport
    from ..data.tables.shared_storage.storage import is_url
    from ..data.tables.tasks import Fault, Query

    names = None if columns is None else tuple(name.strip() for name in columns.split(","))
    if table is Table.GAMES:
        sample_games, sample = sample * sample_games, 1.0
    query = Query(table.value, names, where, sample_games, sample, seed, include_final, variants)
    files = [name if is_url(name) else str(Path(name)) for name in files]
    part_bytes = None if part_mb is None else int(part_mb * 2**20)
    try:
        job = (
            SharedExport(query, output, part_bytes)
            if shared_storage
            else Export(query, Path(output), part_bytes)
        )
    except ValueError as error:
        raise typer.BadParameter(printable(str(error))) from None
    check_places(files, output, shared_storage)
    shown: list[Fault] = []

    def show(fault: Fault) -> None:
        if len(shown) < SHOWN_FAULTS:
            shown.append(fault)
            warn(describe_place(fault.file, fault.line, fault.move, fault.reason))

    with ExitStack() as stack:
        map_jobs: Callable[[Any, Iterable[Any]], Iterator[Any]]
        map_jobs = partial(map_in_order, threads=threads or usable_cores())
        if scheduler is not None:
            from .._support.cluster import connect

            map_jobs = stack.enter_context(connect(scheduler, warn)).map
        update = stack.enter_context(progress_bar("exporting"))
        if isinstance(job, SharedExport):
            summary = job.run(files, encoding, map_jobs, show, note_doubt, update)
        else:
            paths = list(map(Path, files))
            summary = job.run(read_batches(paths, update, refuse, encoding), map_jobs, show)

    if as_json:
        print_json(asdict(summary))
    else:
        rows, parts = counted(summary.rows, "row", "rows"), counted(summary.parts, "part", "parts")
        kept = f" ({summary.parts_kept:,} already there)" if summary.parts_kept else ""
        print(f"{rows} from {counted(summary.games, 'game', 'games')}, in {parts}{kept}.")
    if where and summary.games and not summary.rows:
        warn("note: no game meets the condition; check how its tags and values are spelled")
    if summary.faulty:
        left_out = counted(summary.faulty, "faulty game is", "faulty games are")
        warn(f"{left_out} left out, and listed in {os.path.join(output, FAULTS_FILE)}")
        raise typer.Exit(1)

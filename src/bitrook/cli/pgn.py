"""`bitrook pgn check` and `bitrook pgn clean`."""

import bz2
import gzip
import lzma
import os
import sys
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from typing import IO, Annotated, Any

import typer

from ..atomic_files import replacing
from ..parallel import map_in_order
from ..pgn.checking import Tally, inspect_batch
from ..pgn.cleaning import read_everything, standard_pgn
from .game_files import GameFiles, counted, describe_fault, read_batches
from .output import print_json, printable, progress_bar, warn

commands = typer.Typer(no_args_is_help=True, help="Check or clean files of games.")

RESULT_ORDER = ("1-0", "0-1", "1/2-1/2", "0-0", "*")


def summary(tally: Tally) -> str:
    results = ", ".join(
        f"{result} {tally.results[result]:,}" for result in RESULT_ORDER if tally.results[result]
    )
    games = f"{counted(tally.games, 'game', 'games')}, {tally.faulty:,} faulty"
    return f"{games}. {counted(tally.plies, 'ply', 'plies')}" + (
        f"; {results}." if results else "."
    )


@commands.command()
def check(
    files: GameFiles,
    threads: Annotated[int, typer.Option(min=1, max=256, help="Threads to replay on.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Replay every move and variation. Print each fault, and then the counts."""
    total = Tally()
    faults: list[dict[str, Any]] = []
    failures: list[str] = []

    with progress_bar("checking") as update:
        for found in map_in_order(
            inspect_batch, read_batches(files, update, failures.append), threads
        ):
            total.add(found.tally)
            for line, note in found.notes:
                warn(f"{found.source}:{line}: note: {note}")
            for error in found.faults:
                if as_json:
                    place = {"file": error.source, "line": error.line}
                    faults.append({**place, "move": error.move, "reason": error.reason})
                else:
                    print(describe_fault(error))
    if as_json:
        counts = {"games": total.games, "faulty": total.faulty, "plies": total.plies}
        print_json({**counts, "results": total.results, "faults": faults, "unreadable": failures})
    else:
        print(summary(total), flush=True)
    for failure in failures:
        warn(failure)
    raise typer.Exit(int(bool(total.faulty or failures)))


def packed_as(path: Path, file: IO[bytes]) -> AbstractContextManager[Any]:
    suffix = path.suffix.lower()
    if suffix == ".zst":
        import zstandard

        return zstandard.ZstdCompressor(write_checksum=True).stream_writer(file, closefd=False)
    if suffix == ".gz":
        return gzip.GzipFile("", "wb", 6, file, mtime=0)
    if suffix in (".bz2", ".xz"):
        return bz2.open(file, "wb") if suffix == ".bz2" else lzma.open(file, "wb")
    return nullcontext(file)


def unused_name(output: Path) -> Path:
    """The faulty games of an earlier run may be the only copy left."""
    names = (output.with_name(f"{output.name}.faulty{number or ''}.pgn") for number in range(10**9))
    return next(name for name in names if not name.exists())


@commands.command()
def clean(
    files: GameFiles,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            dir_okay=False,
            help="Write here, and not to standard output. It may be one of the FILES.",
        ),
    ] = None,
) -> None:
    """Write the games as standard PGN in UTF-8.

    Faulty games are listed and left out. With -o, their text is kept in OUTPUT.faulty.pgn.
    """
    if output is not None and output.suffix.lower() == ".zip":
        raise typer.BadParameter("write .pgn, .zst, .gz, .bz2 or .xz", param_hint="--output")
    failures: list[str] = []
    sound = faulty = 0
    rejects, rejects_path = None, None
    with ExitStack() as files_in_use, progress_bar("cleaning") as update:
        target: IO[bytes] = sys.stdout.buffer
        is_in_place = False
        if output is not None:
            is_in_place = output.exists() and any(
                each.exists() and os.path.samefile(each, output) for each in files
            )
            whole_file = files_in_use.enter_context(replacing(output))
            target = files_in_use.enter_context(packed_as(output, whole_file))
        for batch in read_batches(files, update, failures.append):
            for line, note in batch.replay()[3]:
                warn(f"{batch.source}:{line}: note: {note}")
            for text in (batch[index] for index in range(len(batch))):
                game = read_everything(text)
                if not game.errors:
                    target.write(standard_pgn(game).encode())
                    sound += 1
                    continue
                faulty += 1
                for error in game.errors:
                    print(describe_fault(error), file=sys.stderr)
                if is_in_place and not text.is_whole:
                    failures.append(f"{batch.source}:{text.line}: this game is too long to be kept")
                if output is not None and (output.is_file() or not output.exists()):
                    rejects_path = rejects_path or unused_name(output)
                    rejects = rejects or files_in_use.enter_context(replacing(rejects_path))
                    rejects.write(f"{str(text).strip()}\n\n".encode(errors="replace"))
        for failure in failures:
            warn(failure)
        if failures and output is not None and (output.exists() or not sound):
            raise ValueError(f"{output} is left as it was, since not all the input could be read")

    kept = f" Their text is in {printable(str(rejects_path))}." if rejects_path else ""
    left_out = f", and left out {faulty:,} faulty.{kept}" if faulty else "."
    print(f"Wrote {counted(sound, 'game', 'games')}{left_out}", file=sys.stderr)
    raise typer.Exit(int(bool(faulty or failures)))

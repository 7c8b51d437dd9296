"""`bitrook pgn check` and `bitrook pgn clean`."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Annotated, Any

import typer

from .._support.atomic_files import replacing
from .._support.parallel import map_in_order
from ..pgn.io.archives import begins_zip
from ..pgn.io.batches import Batch
from ..pgn.io.leftovers import LeftOut, keep_original
from ..pgn.read.checking import inspect_batch
from ..pgn.read.tally import TWO_RESULTS, Tally
from ..pgn.write.cleaning import read_everything, standard_pgn, would_lose_text
from .destinations import packed_as, refuse_zip
from .game_files import EncodingOption, GameFiles, counted, describe_fault, note_doubt, read_batches
from .output import fit_for, print_json, printable, progress_bar, warn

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
    encoding: EncodingOption = None,
) -> None:
    """Replay every move and variation. Print each fault, and then the counts."""
    total = Tally()
    faults: list[dict[str, Any]] = []
    failures: list[str] = []

    with progress_bar("checking") as update:
        for found in map_in_order(
            inspect_batch, read_batches(files, update, failures.append, encoding), threads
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


def clean_batch(batch: Batch, target: IO[bytes], left_out: LeftOut, tally: Tally) -> None:
    notes = inspect_batch(batch).notes
    for line, note in notes:
        warn(f"{batch.source}:{line}: note: {note}")
    with_two_results = {line for line, note in notes if note.startswith(TWO_RESULTS)}
    cleaned = []
    for index in range(len(batch)):
        text = batch[index]
        game = read_everything(text)
        tally.add(Tally(1, bool(game.errors)))
        left_out.keep(batch.text_before(index))
        if game.errors or text.line in with_two_results or would_lose_text(str(text), game):
            left_out.keep(str(text).encode(errors="replace"))
        for error in game.errors:
            print(describe_fault(error), file=sys.stderr)
        if not game.errors:
            cleaned.append(standard_pgn(game))
    left_out.keep(batch.text_after())
    target.write(fit_for(target, "".join(cleaned)).encode())


def refuse_endless_copy(files: list[Path]) -> None:
    """After `>> FILE` the command would read what it writes, until the disk is full."""
    written = os.fstat(sys.stdout.fileno())
    for path in files:
        if path.is_file() and os.path.samestat(path.stat(), written):
            raise ValueError(f"{path} is standard output too: to clean it in place, use -o")


def version_of(path: Path | None) -> tuple[int, int] | None:
    return (path.stat().st_size, path.stat().st_mtime_ns) if path and path.is_file() else None


def may_be_input(output: Path, files: list[Path]) -> bool:
    """Nothing shows where a pipe's text comes from."""
    return output.is_file() and any(not path.is_file() or path.samefile(output) for path in files)


def has_more_than_text(path: Path) -> bool:
    """A zip has its files' names, and perhaps files that are no games."""
    with path.open("rb") as file:
        return begins_zip(file)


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
    encoding: EncodingOption = None,
) -> None:
    """Write the games as standard PGN in UTF-8.

    Faulty games are listed and left out. With -o, their text is kept in OUTPUT.left-out.pgn.
    An input that is replaced, and was not Unicode, is kept as OUTPUT.original.
    """
    output = None if str(output) == "-" else output
    if output is None:
        refuse_endless_copy(files)
    else:
        refuse_zip(output)
    version_read = version_of(output)
    failures: list[str] = []
    doubts: list[str] = []
    tally, original = Tally(), None

    def doubt(reason: str) -> None:
        doubts.append(reason)
        note_doubt(reason)

    with ExitStack() as files_in_use, progress_bar("cleaning") as update:
        target: IO[bytes] = sys.stdout.buffer
        if output is not None:
            whole_file = files_in_use.enter_context(replacing(output))
            target = files_in_use.enter_context(packed_as(output, whole_file))
        left_out = LeftOut(output, files_in_use)
        for batch in read_batches(files, update, failures.append, encoding, doubt):
            clean_batch(batch, target, left_out, tally)
            too_long = (batch[at] for at in range(len(batch)) if not batch[at].is_whole)
            failures += (f"{each.source}:{each.line}: too long to be kept" for each in too_long)
        is_in_place = output is not None and may_be_input(output, files)
        if is_in_place and left_out.has_binary:
            failures.append("some of the input is not text: it may be part of an archive")
        if is_in_place and version_of(output) != version_read:
            failures.append(f"another program has changed {output} in the meantime")
        for failure in failures:
            warn(failure)
        if failures and output is not None and (output.is_file() or not tally.games):
            raise ValueError(f"{output} is left as it was, since not all the input could be read")
        was_recoded = bool(doubts) or not (encoding or "utf").startswith("utf")
        if output and is_in_place and (was_recoded or has_more_than_text(output)):
            original = keep_original(output)

    report = f"Wrote {counted(tally.games - tally.faulty, 'game', 'games')}"
    report += f", and left out {tally.faulty:,} faulty." if tally.faulty else "."
    if left_out.path:
        report += f" What was left out is in {printable(str(left_out.path))}."
    if original:
        report += f" The file as it was is {printable(str(original))}."
    print(report, file=sys.stderr)
    raise typer.Exit(int(bool(tally.faulty or failures)))

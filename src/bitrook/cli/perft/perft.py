"""`bitrook perft`."""

import re
import sys
import time
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ... import Board
from ...rules.board.perft import MAX_HASH_MB, MAX_THREADS, divide_remotely
from ...rules.board.perft_run import MAX_DEPTH
from ...rules.notation.epd import Operations
from .. import position_options as shared
from ..game_files import EncodingOption
from ..output import print_json, progress_bar, warn
from ..suites import Suite


@dataclass
class SuiteCount:
    line: int
    fen: str
    depth: int
    expected: int
    counted: int = 0


def perft(
    depth: Annotated[
        int | None,
        typer.Argument(min=0, max=MAX_DEPTH, help="Plies to count; with --suite, the most to try."),
    ] = None,
    fen_words: shared.FenArgument = None,
    fen: shared.FenOption = None,
    first_moves: shared.MovesOption = None,
    divide: Annotated[bool, typer.Option("--divide", help="Count by first move too.")] = False,
    suite: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Verify an EPD file: FEN ;D1 20 ;D2 400")
    ] = None,
    max_nodes: Annotated[
        int | None, typer.Option(min=0, help="With --suite, skip counts larger than this.")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, max=MAX_THREADS, help="Threads to use.")] = 1,
    hash_mb: Annotated[
        int, typer.Option("--hash", min=0, max=MAX_HASH_MB, help="Hash table size in MB.")
    ] = 0,
    bulk: Annotated[bool, typer.Option(help="Count the last plies without making them.")] = True,
    engine: Annotated[
        str | None,
        typer.Option(
            metavar="PROGRAM", help="Find the shortest line on which its `go perft` differs."
        ),
    ] = None,
    patience: Annotated[
        float,
        typer.Option(
            min=0.1, max=1e6, help="Seconds that --engine may take over one move's count."
        ),
    ] = 60,
    chess960: shared.Chess960Option = False,
    variant: shared.VariantOption = None,
    scheduler: shared.SchedulerOption = None,
    as_json: shared.JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Count the legal move sequences of a given length, or check another program's counts."""
    fen = shared.one_fen(fen_words, fen)
    if engine is not None and (divide or scheduler is not None or depth == 0):
        raise typer.BadParameter("--engine does not go with --divide, --scheduler or a depth of 0")
    our_divide = partial(Board.divide, threads=threads, hash_mb=hash_mb, bulk=bulk)
    if suite is not None:
        if fen or first_moves or divide or scheduler is not None:
            raise typer.BadParameter("--suite does not go with a position, --divide or --scheduler")
        board_class, chess960 = shared.rules_asked(variant, chess960)
        source = Suite(suite, chess960, encoding, board_class)
        jobs = read_suite(source, MAX_DEPTH if depth is None else depth, max_nodes)
        if engine is None:
            verify_suite(source, jobs, threads, hash_mb, bulk, as_json)
            return
        from .comparing import compare_suite, comparing  # which loads asyncio

        deepest_last = sorted(jobs, key=lambda each: (each[1].line, each[1].depth))
        positions = {job.line: (board, job.depth) for board, job in deepest_last}
        with comparing(engine, patience, our_divide) as (name, comparison):
            compare_suite(name, comparison, source, positions, as_json)
    elif max_nodes is not None:
        raise typer.BadParameter("--max-nodes goes with --suite")
    elif depth is None or (divide and depth == 0):
        raise typer.BadParameter("give a depth of 1 or more, or --suite")
    else:
        board = shared.load_board(fen, first_moves, chess960, variant)
        if engine is None:
            count(board, depth, divide, threads, hash_mb, bulk, scheduler, as_json)
            return
        from .comparing import compare_position, comparing

        with comparing(engine, patience, our_divide) as (name, comparison):
            compare_position(name, comparison, board, depth, as_json)


def count(
    board: Board,
    depth: int,
    divide: bool,
    threads: int,
    hash_mb: int,
    bulk: bool,
    scheduler: str | None,
    as_json: bool,
) -> None:
    with progress_bar(f"perft {depth}") as update:
        start = time.perf_counter()
        if scheduler is None or not depth:
            counts = (
                board.divide(depth, threads, hash_mb, bulk=bulk, progress=update) if depth else {}
            )
        else:
            from ..._support.cluster import connect

            with connect(scheduler, warn) as cluster:
                map_tasks = partial(cluster.map, in_order=False)
                counts = divide_remotely(board, depth, hash_mb, bulk, map_tasks, update)
        seconds = time.perf_counter() - start
    total = sum(counts.values()) if depth else 1
    by_move = dict(sorted((move.uci(), leaves) for move, leaves in counts.items()))
    if as_json:
        result = {"fen": board.fen(), "depth": depth, "nodes": total, "seconds": seconds}
        print_json(result | ({"divide": by_move} if divide else {}))
        return
    if divide:
        print(*(f"{move}: {leaves}" for move, leaves in by_move.items()), "", sep="\n")
    print(total)
    if sys.stderr.isatty():
        print(f"{seconds:.3f} s, {total / seconds / 1e6:,.0f} million a second", file=sys.stderr)


def counts_of(operations: Operations) -> list[tuple[int, int]]:
    """Each depth, with the count that is expected."""
    counts = []
    for name, expected in operations.items():
        if re.fullmatch(r"[Dd]\d+", name):
            if not isinstance(expected, int):
                raise ValueError(f"{name} needs a whole number")
            counts.append((int(name[1:]), expected))
        elif re.match(r"[Dd](\d|$)", name):
            raise ValueError(f"{name!r} is not a count like ';D1 20'")
    if not counts:
        raise ValueError("there is no count such as ';D1 20'")
    return counts


def read_suite(
    suite: Suite, max_depth: int, max_nodes: int | None
) -> list[tuple[Board, SuiteCount]]:
    jobs = [
        (board, SuiteCount(line, board.fen(), depth, expected))
        for line, board, operations in suite.lines(lambda _, operations: counts_of(operations))
        for depth, expected in counts_of(operations)
        if depth <= max_depth and (max_nodes is None or expected <= max_nodes)
    ]
    if not jobs:
        has_limit = max_depth < MAX_DEPTH or max_nodes is not None
        raise ValueError(f"{suite.path} has no count to verify{' within the limits' * has_limit}")
    return jobs


def verify_suite(
    suite: Suite,
    jobs: list[tuple[Board, SuiteCount]],
    threads: int,
    hash_mb: int,
    bulk: bool,
    as_json: bool,
) -> None:
    all_nodes = sum(job.expected for _, job in jobs)
    done = 0
    wrong = []
    with progress_bar("perft suite") as update:
        for board, job in jobs:
            job.counted = board.perft(job.depth, threads, hash_mb, bulk=bulk)
            done += job.expected
            update(done, all_nodes, f"line {job.line}")
            if job.counted == job.expected:
                continue
            wrong.append(job)
            if not as_json:
                needs_flag = board.has_chess960_castling_rights() and not board.chess960
                print(
                    f"line {job.line}, depth {job.depth}: expected {job.expected}, "
                    f"counted {job.counted}: {job.fen}{' (try --chess960)' * needs_flag}"
                )
    if as_json:
        found = {"wrong": list(map(asdict, wrong)), "faults": suite.faults}
        print_json({"counts": len(jobs), "nodes": all_nodes, **found})
    else:
        print(f"{len(jobs) - len(wrong)} of {len(jobs)} counts right{suite.remark()}")
    if wrong or suite.faults:
        raise typer.Exit(1)

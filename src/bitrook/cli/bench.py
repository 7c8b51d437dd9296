"""`bitrook bench`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import Board, Move
from ..core.builds import BUILD
from ..rules.notation.epd import Operations
from ..search.bench_positions import BENCH_DEPTH
from ..search.bindings import check_playable
from ..search.reports import Line
from ..search.request import Request
from ..search.searcher import Searcher
from ..uci.measuring import bench_line, search_bench_positions
from .game_files import EncodingOption
from .output import print_json, printable, progress_bar
from .position_options import Chess960Option, JsonOption
from .suites import Suite


def bench(
    suite: Annotated[
        Path | None,
        typer.Argument(metavar="[SUITE]", help="An EPD file of problems with bm, am or dm."),
    ] = None,
    depth: Annotated[int | None, typer.Option(min=1, help="Plies for each position.")] = None,
    nodes: Annotated[int | None, typer.Option(min=1, help="Nodes for each position.")] = None,
    seconds: Annotated[
        float | None, typer.Option("--time", min=0, max=1e6, help="Seconds for each position.")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, max=256, help="Threads to use.")] = 1,
    hash_mb: Annotated[int, typer.Option("--hash", min=1, help="Hash table size in MB.")] = 16,
    chess960: Chess960Option = False,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Print the search's node count and speed, or count the problems that it solves.

    With no limit given, each position gets a fixed depth, and each problem a second.
    """
    searcher = Searcher()
    for name, value in (("Threads", threads), ("Hash", hash_mb), ("Move Overhead", 0)):
        searcher.set_option(name, value)
    request = Request(depth=depth, nodes=nodes, move_time=seconds)
    if request == Request():
        request = Request(move_time=1.0) if suite else Request(depth=BENCH_DEPTH)
    if suite:
        solve_suite(searcher, Suite(suite, chess960, encoding), request, as_json)
    else:
        count_nodes(searcher, request, as_json)


def count_nodes(searcher: Searcher, request: Request, as_json: bool) -> None:
    with progress_bar("bench") as update:
        nodes, seconds = search_bench_positions(searcher, request, update)
    if as_json:
        speed = round(nodes / seconds)
        print_json({"nodes": nodes, "seconds": seconds, "nps": speed, "build": BUILD})
    else:
        print(bench_line(nodes, seconds))


def check_problem(board: Board, operations: Operations) -> None:
    check_playable(board)
    if not any(operations.get(opcode) for opcode in ("bm", "am", "dm")):
        raise ValueError("there is no bm, am or dm to say what solves it")
    if not isinstance(operations.get("dm", 0), int):
        raise ValueError("dm needs a whole number")
    if not all(isinstance(operations.get(opcode, []), list) for opcode in ("bm", "am")):
        raise ValueError("bm and am need moves")
    if not board.legal_moves:
        raise ValueError("the game is already over")


def is_solution(move: Move, line: Line, operations: Operations) -> bool:
    best, avoided, mate = (operations.get(opcode) for opcode in ("bm", "am", "dm"))
    if isinstance(best, list) and best and move not in best:
        return False
    if isinstance(avoided, list) and move in avoided:
        return False
    return not (isinstance(mate, int) and mate) or 0 < (line.mate or 0) / mate <= 1


def solve_suite(searcher: Searcher, suite: Suite, request: Request, as_json: bool) -> None:
    problems = [
        (str(operations.get("id") or f"line {line}"), board, operations)
        for line, board, operations in suite.lines(check_problem)
    ]
    if not problems:
        raise ValueError(f"{suite.path} has no positions")
    missed: list[dict[str, str]] = []
    with progress_bar("solving") as update:
        for done, (name, board, operations) in enumerate(problems, 1):
            searcher.new_game()
            line, report = searcher.search(board, request)
            if not is_solution(line[0], report.lines[0], operations):
                missed.append({"id": name, "played": board.san(line[0]), "fen": board.fen()})
            update(done, len(problems), f"{done - len(missed)} solved")
    solved = len(problems) - len(missed)
    if as_json:
        counts = {"positions": len(problems), "solved": solved}
        print_json({**counts, "missed": missed, "faults": suite.faults})
    else:
        for miss in missed:
            print(printable("missed {id}: played {played}".format(**miss)))
        print(f"{solved} of {len(problems)} solved{suite.remark()}")
    if suite.faults:
        raise typer.Exit(1)

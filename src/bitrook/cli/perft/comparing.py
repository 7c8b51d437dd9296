"""`bitrook perft --engine`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any

import typer

from ... import Board, Move
from ...engine import EngineError, SimpleEngine
from ...engine.perft.asking import ask_divide
from ...engine.perft.differences import Comparison, Difference, WrongCount
from ...engine.protocol import DEFAULT_TIMEOUT
from ...engine.uci.commands import NotUciError
from ...engine.uci.text import position_line
from ...match.settings import Player
from ..game_files import counted
from ..output import print_json, printable, progress_bar, show_engine_log
from ..suites import Suite

Divider = Callable[[Board, int], dict[Move, int]]


@contextmanager
def comparing(program: str, patience: float, divide: Divider) -> Iterator[tuple[str, Comparison]]:
    """Yield the program's name too."""
    show_engine_log()
    arguments = Player(program).arguments()
    try:
        with SimpleEngine.popen_uci(arguments, timeout=min(patience, DEFAULT_TIMEOUT)) as engine:
            engine.ping()
            ask = partial(ask_divide, engine, patience)
            yield engine.id.get("name", program), Comparison(ask, divide)
    except NotUciError as error:
        raise ValueError(f"{program} does not speak UCI, which --engine needs") from error
    except EngineError as error:
        raise ValueError(str(error)) from error


def compare_position(
    name: str, comparison: Comparison, board: Board, depth: int, as_json: bool
) -> None:
    with progress_bar("comparing") as update:
        found = comparison.shortest_difference(
            board, depth, lambda now: update(now - 1, depth, f"depth {now}")
        )
    if as_json:
        difference = found and json_of(found, board)
        print_json({"engine": name, "fen": board.fen(), "depth": depth, "difference": difference})
    elif found:
        print_difference(name, found, board)
    else:
        print(printable(f"{name} agrees to depth {depth}"))
    if found:
        raise typer.Exit(1)


def compare_suite(
    name: str,
    comparison: Comparison,
    suite: Suite,
    positions: dict[int, tuple[Board, int]],
    as_json: bool,
) -> None:
    """`positions` has each board and its depth, by line of the file."""
    differences = []
    with progress_bar("comparing") as update:
        for done, (line, (board, depth)) in enumerate(positions.items()):
            update(done, len(positions), f"line {line}")
            if found := comparison.shortest_difference(board, depth, lambda _: None):
                differences.append({"suite_line": line, **json_of(found, board)})
                if not as_json:
                    print_difference(f"line {line}: {name}", found, board)
    if as_json:
        counts = {"engine": name, "positions": len(positions)}
        print_json({**counts, "differences": differences, "faults": suite.faults})
    else:
        total = counted(len(positions), "position", "positions")
        agreed = len(positions) - len(differences)
        print(printable(f"{name} agrees on {agreed:,} of {total}{suite.remark()}"))
    if differences or suite.faults:
        raise typer.Exit(1)


def line_to(found: Difference, start: Board) -> list[Move]:
    return found.board.move_stack[len(start.move_stack) :]


def json_of(found: Difference, start: Board) -> dict[str, Any]:
    return {
        "line": [move.uci() for move in line_to(found, start)],
        "fen": found.board.fen(),
        "missing": found.missing,
        "extra": found.extra,
        "repeated": found.repeated,
        "right_from_fen": found.is_right_from_fen,
        "count": found.count and asdict(found.count),
    }


def print_difference(name: str, found: Difference, start: Board) -> None:
    board, line = found.board, line_to(found, start)
    place = f"after {start.variation_san(line)}" if line else "in the position itself"
    print(printable(f"{name} differs {place}"))
    details = [position_line(board), f"FEN: {board.fen()}"]
    details += [f"missing {move} ({board.san(Move.from_uci(move))})" for move in found.missing]
    details += [f"extra {move}: {why_extra(board, move)}" for move in found.extra]
    details += [f"repeated {move}" for move in found.repeated]
    if found.is_right_from_fen:
        details.append("Given this FEN its moves are right, so look at how it makes moves.")
    if found.count:
        details += describe_count(found.count)
    print(*(f"  {detail}" for detail in details), sep="\n")


def why_extra(board: Board, move: str) -> str:
    if violation := board.why_illegal(move):
        return violation.message
    return f"This move is written {board.uci(board.copy().play(move))}."


def describe_count(count: WrongCount) -> list[str]:
    what = f"for {count.move}" if count.move else "in all"
    lines = [f"go perft {count.depth} gives {count.counted} {what}, and not {count.expected}"]
    if count.move and count.depth > 1:
        lines.append("After that move its count is right, so look at its undoing or hashing.")
    return lines

"""`go perft` and `bench`, in the words that engine authors' tools read."""

from collections.abc import Callable

from .._support.cores import usable_cores
from ..rules.board.board import Board
from ..rules.board.perft_run import MAX_DEPTH
from ..search.bench_positions import BENCH_DEPTH, BENCH_FENS
from ..search.bindings import DEPTH_LIMIT
from ..search.reports import Report
from ..search.request import Request
from ..search.searcher import Searcher, ignore
from .backlog import StoppedError
from .commands import read_depth

Send = Callable[[str], None]
CheckStop = Callable[..., None]


def perft(text: str, board: Board, threads: int, send: Send, check_stop: CheckStop) -> None:
    """Each move's line is sent as soon as it is counted."""
    depth = read_depth("go perft", text, range(MAX_DEPTH + 1))
    threads = min(threads, usable_cores())
    total = 0 if depth else 1
    for move, after in sorted(board._successors() if depth else [], key=lambda each: str(each[0])):
        check_stop()
        leaves = after.perft(depth - 1, threads, progress=check_stop)
        send(f"{move}: {leaves}")
        total += leaves
    send(f"\nNodes searched: {total}\n")


def search_bench_positions(
    searcher: Searcher,
    request: Request,
    on_progress: Callable[[int, int], object],
    on_report: Callable[[Report], object] = ignore,
) -> tuple[int, float]:
    """Return the nodes and the seconds."""
    nodes, seconds = 0, 0.0
    for done, fen in enumerate(BENCH_FENS, 1):
        searcher.new_game()
        _, report = searcher.search(Board(fen), request, on_report)
        nodes += report.nodes
        seconds += report.seconds
        on_progress(done, len(BENCH_FENS))
    return nodes, seconds


def bench_line(nodes: int, seconds: float) -> str:
    return f"{nodes} nodes {round(nodes / seconds)} nps"


def bench(text: str, searcher: Searcher, send: Send, check_stop: CheckStop) -> None:
    depth = read_depth("bench", text or str(BENCH_DEPTH), range(1, DEPTH_LIMIT + 1))

    def repeat_stop(_: Report) -> None:
        """A `stop` that came between two searches has reached neither."""
        try:
            check_stop()
        except StoppedError:
            searcher.stop()

    totals = search_bench_positions(searcher, Request(depth=depth), check_stop, repeat_stop)
    send(bench_line(*totals))

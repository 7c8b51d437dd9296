"""The search's C state as Python objects. `Searcher` sees to it that one search runs at a time."""

import cython

from ..rules.phrases import describe_faults
from ..rules.status import Status

if not cython.compiled:
    from ..core.state import find_listed
    from ..core.types import *
    from ..rules.board import Board
    from ..rules.declarations import checked_fields, shared_move
    from ..rules.move import Move
    from .declarations import TERM_COUNT, TermCounts, calloc, free, memset
    from .deepening import deepen, has_searched_enough, set_root
    from .evaluation import count_terms, evaluate, game_phase
    from .exchange import exchange_gains
    from .nodes import now
    from .table import age_table, allocate_table, clear_table, free_table, table_fullness
    from .workspace import *

UNPLAYABLE = (
    Status.MISSING_KING | Status.TOO_MANY_KINGS | Status.PAWNS_ON_BACKRANK | Status.OPPOSITE_CHECK
)
DEPTH_LIMIT = MAX_DEPTH


def playable_position(board: Board) -> PositionRef:
    if board is None:
        raise TypeError("expected a Board")
    faults = Board.status(board) & UNPLAYABLE
    if faults:
        raise ValueError(f"the engine cannot play this position: {describe_faults(faults)}")
    return board.position()


def check_playable(board: Board) -> None:
    playable_position(board)


def static_evaluation(board: Board) -> int:
    return evaluate(playable_position(board))


def evaluation_terms(board: Board) -> tuple[int, list[int]]:
    """The game phase, and each term's count for White less its count for Black."""
    trace = cython.declare(TermCounts)
    position = playable_position(board)
    count_terms(position, cython.address(trace))
    return game_phase(position), [trace.counts[term] for term in range(TERM_COUNT)]


def exchange_gains_at_least(board: Board, move: object, threshold: cython.int) -> bool:
    position = playable_position(board)
    code = find_listed(board.whole_state(), checked_fields(move), True)
    return code != NO_MOVE and exchange_gains(position, code, threshold)


def moves_to_mate(score: Score) -> int | None:
    """Negative if the side to move is the one mated; None for any other score."""
    if not is_mate_score(score):
        return None
    return (MATE - score + 1) // 2 if score > 0 else -((MATE + score) // 2)


class SharedSearch:
    """The hash table, the limits and the stop flag."""

    if not cython.compiled:
        control: Control

    def __cinit__(self) -> None:
        self.resize_table(1)

    def __dealloc__(self) -> None:
        free_table(cython.address(self.control.table))

    def resize_table(self, megabytes: cython.int) -> None:
        table = cython.address(self.control.table)
        with cython.nogil:
            allocated: cython.bint = megabytes >= 1 and allocate_table(table, megabytes)
        if not allocated:
            raise MemoryError(f"there is no memory for a hash table of {megabytes} MB")

    def forget(self) -> None:
        with cython.nogil:
            clear_table(cython.address(self.control.table))

    def permille_used(self) -> int:
        return table_fullness(cython.address(self.control.table))

    def begin(
        self,
        *,
        soft_seconds: cython.double,
        hard_seconds: cython.double,
        nodes_per_thread: Count,
        max_depth: cython.int,
        mate_in: cython.int,
        line_count: cython.int,
        pondering: cython.bint,
    ) -> None:
        self.control.clock_start = now()
        self.control.soft_seconds = soft_seconds
        self.control.hard_seconds = hard_seconds
        self.control.nodes_per_thread = nodes_per_thread
        self.control.max_depth = max_depth
        self.control.mate_in = mate_in
        self.control.line_count = line_count
        self.control.pondering = pondering
        self.control.stopped = False
        age_table(cython.address(self.control.table))

    def start_clock(self) -> None:
        if self.control.pondering:
            self.control.clock_start = now()
            self.control.pondering = False

    def stop(self) -> None:
        self.control.stopped = True


class SearchThread:
    """One thread's stack and histories. Threads help each other only through the hash table."""

    if not cython.compiled:
        shared: SharedSearch
        worker: WorkerRef
        chess960: bool

        def __init__(self, shared: SharedSearch, keeps_time: bool) -> None: ...

    def __cinit__(self, shared: SharedSearch, keeps_time: cython.bint) -> None:
        self.worker = cython.cast(WorkerRef, calloc(1, cython.sizeof(Worker)))
        if self.worker == cython.NULL:
            raise MemoryError("there is no memory for another search thread")
        self.shared = shared
        self.worker.control = cython.address(shared.control)
        self.worker.keeps_time = keeps_time

    def __dealloc__(self) -> None:
        free(self.worker)

    def forget(self) -> None:
        memset(cython.address(self.worker.histories), 0, cython.sizeof(Histories))

    def prepare(self, board: Board, moves: "list[Move]") -> None:
        """The moves must be legal and distinct."""
        listed = cython.declare(MoveList)
        listed.count = 0
        playable_position(board)
        for move in moves:
            code = find_listed(board.whole_state(), checked_fields(move), True)
            if code == NO_MOVE or listed.count == MAX_MOVES:
                raise ValueError(f"{move} is not a legal move here")
            append_move(cython.address(listed), code)
        self.chess960 = board.state.chess960
        set_root(self.worker, board.whole_state(), board.past(), cython.address(listed))

    def iterate(self) -> bool:
        """Search one ply deeper, without the GIL. Return whether the iteration was completed."""
        with cython.nogil:
            completed: cython.bint = self.worker.root_count > 0 and deepen(self.worker)
        return completed

    def iterate_until_stopped(self) -> None:
        with cython.nogil:
            while self.worker.root_count and deepen(self.worker):
                pass

    def is_satisfied(self) -> bool:
        return has_searched_enough(self.worker)

    @property
    def nodes(self) -> int:
        return self.worker.nodes

    @property
    def selective_depth(self) -> int:
        return self.worker.selective_depth

    def lines(self, count: cython.int) -> "list[tuple[int, int, list[Move]]]":
        """The depth, score and moves of the best lines so far."""
        found = []
        for place in range(min(count, self.worker.root_count)):
            root_move = cython.address(self.worker.root_moves[place])
            moves = []
            for index in range(root_move.line.length):
                moves.append(shared_move(spell_move(root_move.line.moves[index], self.chess960)))
            found.append((root_move.depth, root_move.score, moves))
        return found

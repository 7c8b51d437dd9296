"""The search's C state as Python objects. `Searcher` sees to it that one search runs at a time."""

from collections.abc import Callable

import cython

from ..rules.explain.phrases import describe_faults
from ..rules.notation.positions import unplayable_faults
from ..rules.variants.kinds import require_standard
from .margins import MARGINS
from .nnue.loading import shipped_network

if not cython.compiled:
    from ..core.state import find_listed
    from ..rules.board.board import Board
    from ..rules.move import Move
    from ..tablebase.tables import TableSet
    from .declarations import *
    from .deepening import deepen, has_searched_enough, order_by_rank, set_root
    from .evaluation import evaluate
    from .moves.exchange import exchange_gains
    from .nnue.layers import network_score
    from .nnue.loading import LoadedNetwork
    from .nodes import enter_move, enter_pass, now
    from .table import age_table, allocate_table, clear_table, free_table, table_fullness

DEPTH_LIMIT = MAX_DEPTH


def playable_position(board: Board) -> PositionRef:
    if board is None:
        raise TypeError("expected a Board")
    require_standard(board, "the built-in engine")
    faults = unplayable_faults(board)
    if faults:
        raise ValueError(f"the engine cannot play this position: {describe_faults(faults)}")
    return board.position()


def check_playable(board: Board) -> None:
    playable_position(board)


def static_evaluation(board: Board) -> int:
    return SearchThread(SharedSearch(), False).static_score(board)


def exchange_gains_at_least(board: Board, move: object, threshold: cython.int) -> bool:
    position = playable_position(board)
    code = find_listed(board.whole_state(), checked_fields(move), True)
    return code != NO_MOVE and exchange_gains(position, code, threshold)


def moves_to_mate(score: Score) -> int | None:
    """Negative if the side to move is the one mated; None for any other score."""
    if not is_mate_score(score):
        return None
    return (MATE - score + 1) // 2 if score > 0 else -((MATE + score) // 2)


def plies_to_tablebase_win(score: Score) -> int | None:
    """For either side; None for any other score."""
    if is_mate_score(score) or not is_decisive(score):
        return None
    return max(TABLEBASE_WIN - max(score, -score), 0)


class SharedSearch:
    """The hash table, the network, the tablebases, the limits and the stop flag."""

    if not cython.compiled:
        control: Control
        loaded: LoadedNetwork
        tables: TableSet

    def __cinit__(self) -> None:
        self.resize_table(1)
        self.use_network(shipped_network())
        self.set_margins({name: margin.default for name, margin in MARGINS.items()})

    def set_margins(self, changes: "dict[str, int]") -> None:
        """Each must be within its range."""
        before: object = self.control.margins  # Cython makes a struct of a dict, and back
        self.control.margins = before | changes  # type: ignore[operator, assignment]

    def use_network(self, loaded: LoadedNetwork) -> None:
        if loaded is None:
            raise TypeError("expected a LoadedNetwork")
        self.loaded = loaded
        self.control.network = loaded.network

    def use_tablebases(
        self,
        tables: TableSet,
        most_men: cython.int,
        least_depth: cython.int,
        obeys_fifty_moves: cython.bint,
    ) -> None:
        if tables is None:
            raise TypeError("expected a TableSet")
        self.tables = tables
        self.control.tablebases.catalog = cython.address(tables.catalog)
        self.control.tablebases.most_men = most_men
        self.control.tablebases.least_depth = least_depth
        self.control.tablebases.least_win = WDL_WIN if obeys_fifty_moves else WDL_CURSED_WIN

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

    @property
    def is_stopped(self) -> bool:
        return self.control.stopped != 0


class SearchThread:
    """One thread's stack and histories. Threads help each other only through the hash table."""

    if not cython.compiled:
        shared: SharedSearch
        worker: WorkerRef
        accumulator_memory: object
        accumulated_for: LoadedNetwork
        chess960: bool
        on_root_move: Callable[[int, Move, int], object]

        def __init__(self, shared: SharedSearch, is_main: bool) -> None: ...

    def __cinit__(self, shared: SharedSearch, is_main: cython.bint) -> None:
        self.worker = cython.cast(WorkerRef, calloc(1, cython.sizeof(Worker)))
        if self.worker == cython.NULL:
            raise MemoryError("there is no memory for another search thread")
        self.shared = shared
        self.worker.control = cython.address(shared.control)
        self.worker.is_main = is_main

    def __dealloc__(self) -> None:
        free(self.worker)
        free(self.accumulator_memory)

    def forget(self) -> None:
        memset(cython.address(self.worker.histories), 0, cython.sizeof(Histories))

    def place_accumulators(self) -> None:
        """The cached ones begin as those of an empty board."""
        size = 2 * self.shared.control.network.row_size
        memory = calloc(2 * (FRAME_COUNT + OUTLOOKS) + 1, 2 * size)
        if memory == cython.NULL:
            raise MemoryError("there is no memory for another search thread")
        free(self.accumulator_memory)
        self.accumulator_memory = memory
        self.accumulated_for = self.shared.loaded
        sums = cython.cast(Neurons, align_up(memory, CACHE_LINE))
        for index in range(2 * FRAME_COUNT):
            frame = cython.address(self.worker.frames[index // 2])
            frame.accumulators[index % 2] = cython.address(sums[index * size])
        for index in range(2 * OUTLOOKS):
            cached = cython.address(self.worker.cached_accumulators[index % 2][index // 2])
            memset(cached, 0, cython.sizeof(CachedAccumulator))
            cached.sums = cython.address(sums[(2 * FRAME_COUNT + index) * size])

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
        self.worker.announcer = cython.NULL
        if self.accumulated_for is not self.shared.loaded:
            self.place_accumulators()
        set_root(self.worker, board.whole_state(), board.past(), cython.address(listed))

    def rank_moves(self, ranks: "list[int]") -> None:
        """Call it after `prepare`, with a rank for each of its moves."""
        for index in range(self.worker.root_count):
            self.worker.root_moves[index].rank = ranks[index] if index < len(ranks) else 0
        order_by_rank(self.worker)

    def announce_root_moves(
        self, on_root_move: "Callable[[int, Move, int], object]", after_seconds: cython.double
    ) -> None:
        """Until the next `prepare`, tell the depth, and each move as it is begun and its number."""
        self.on_root_move = on_root_move
        self.worker.announce_from = now() + after_seconds
        self.worker.announcer = cython.cast(cython.p_void, self)

    def announce(self, move: MoveCode, number: cython.int) -> None:
        self.on_root_move(self.worker.depth, shared_move(spell_move(move, self.chess960)), number)

    def static_score(self, board: Board) -> int:
        """Centipawns for the side to move, with no search."""
        self.prepare(board, [])
        root = cython.address(self.worker.frames[FIRST_FRAME])
        return evaluate(self.worker, root)

    def network_scores(self, board: Board, moves: "list[Move]") -> "list[int]":
        """The network's score before and after each of these legal or null moves."""
        if len(moves) > MAX_PLY:
            raise ValueError(f"a line has at most {MAX_PLY} moves")
        walked: Board = Board.copy(board, stack=False)
        self.prepare(walked, [])
        frame = cython.address(self.worker.frames[FIRST_FRAME])
        for move in moves:
            code = find_listed(walked.whole_state(), checked_fields(move), True)
            if code == NO_MOVE and (move or frame.in_check):
                raise ValueError(f"{move} is not a legal move here")
            Board.push(walked, move)
            frame = enter_move(self.worker, frame, code) if code else enter_pass(self.worker, frame)
        # From the end, so that the accumulators are caught up with over many plies at once.
        scores = []
        for plies_back in range(len(moves) + 1):
            scores.append(network_score(self.worker, frame_before(frame, plies_back)))
        return scores[::-1]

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
    def tablebase_hits(self) -> int:
        return self.worker.tablebase_hits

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

from bitrook.core.attacks cimport *
from bitrook.core.movegen cimport generate_legal
from bitrook.core.types cimport *
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.moves.history cimport ask_for_continuations, capture_history, quiet_history
from bitrook.search.workspace cimport *

cdef enum:
    TRY_HASH_MOVE = 0
    LIST_NOISY = 1
    TRY_WINNING_NOISY = 2
    TRY_QUIETS = 3
    TRY_LOSING_NOISY = 4

    KILLER_RANK = 500000
    PLACES = 1024  # more than a list has

ctypedef Bitboard SquaresByType[7]

cdef inline void start_picking(PickerRef picker, MoveCode hash_move, bint skips_quiets) noexcept nogil:
    picker.stage = TRY_HASH_MOVE if hash_move else LIST_NOISY
    picker.hash_move = hash_move
    picker.skips_quiets = picker.is_strict = skips_quiets
    picker.wants_checks = False
    picker.next_index = picker.losing_count = picker.next_losing = picker.moves.count = 0

cdef inline int ranked(int rank, int index) noexcept nogil:
    # The highest of these names its own place, so it is found with no branch. The earlier wins a tie.
    return rank * PLACES + PLACES - 1 - index

cdef bint is_legal(PositionRef position, MoveCode move) noexcept nogil
cdef inline void add_ranked(PickerRef picker, MoveCode move, int rank) noexcept nogil
cdef void add_noisy(WorkerRef worker, PositionRef position, PickerRef picker, Bitboard movers, Bitboard targets) noexcept nogil
cdef void list_noisy(WorkerRef worker, PositionRef position, PickerRef picker) noexcept nogil
cdef void list_quiets(WorkerRef worker, FrameRef frame, PickerRef picker) noexcept nogil
cdef inline MoveCode take_best(PickerRef picker) noexcept nogil
cdef MoveCode next_move(WorkerRef worker, FrameRef frame, PickerRef picker) noexcept nogil

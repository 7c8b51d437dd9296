from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef enum:
    HISTORY_LIMIT = 16384
    REMEMBERED_MOVES = 32

# The moves of a node that were searched and did not cause its cutoff.
cdef struct Failures:
    int count
    MoveCode moves[REMEMBERED_MOVES]

ctypedef Failures* FailuresRef

cdef inline int quiet_slot(FrameRef frame, MoveCode move) noexcept nogil:
    # Its squares, and whether each is attacked.
    cdef int attacks = 2 * (frame.attacked >> move_from(move) & 1) + (frame.attacked >> move_to(move) & 1)
    return attacks << 12 | move & 4095

cdef inline int quiet_history(WorkerRef worker, FrameRef frame, MoveCode move) noexcept nogil:
    cdef int index = piece_square(&frame.position, move)
    return (
        worker.histories.quiet[frame.position.turn][quiet_slot(frame, move)]
        + frame_before(frame, 1).continuations.scores[index]
        + frame_before(frame, 2).continuations.scores[index]
        + frame_before(frame, 4).continuations.scores[index] // 2
    )

cdef inline void ask_for_continuations(FrameRef frame) noexcept nogil:
    # Those of the mover's six kinds of piece, after the last two moves.
    cdef int first = (piece_code(frame.position.turn, PAWN) - 1) * 64
    cdef int line
    for line in range(12):
        prefetch(&frame_before(frame, 1).continuations.scores[first + 32 * line])
        prefetch(&frame_before(frame, 2).continuations.scores[first + 32 * line])

cdef inline int capture_history(WorkerRef worker, PositionRef position, MoveCode move) noexcept nogil:
    return worker.histories.capture[piece_square(position, move)][victim_of(position, move)]

cdef inline int nudged(int score, int bonus) noexcept nogil
cdef inline void reward_continuation(FrameRef frame, int index, int bonus) noexcept nogil
cdef void reward_move(WorkerRef worker, FrameRef frame, MoveCode move, int bonus) noexcept nogil
cdef inline int depth_bonus(WorkerRef worker, int depth) noexcept nogil
cdef inline int depth_malus(WorkerRef worker, int depth) noexcept nogil
cdef void update_history_by_table(WorkerRef worker, FrameRef frame, MoveCode move, int depth) noexcept nogil
cdef void update_history_by_second_look(WorkerRef worker, FrameRef frame, int depth, bint held) noexcept nogil
cdef void update_history_by_evaluation(WorkerRef worker, FrameRef frame) noexcept nogil
cdef void update_history_on_fail_low(NodeRef node) noexcept nogil
cdef inline void blame_refuted_move(WorkerRef worker, FrameRef frame, int depth) noexcept nogil
cdef void update_history_on_cutoff(WorkerRef worker, FrameRef frame, MoveCode move, int depth, FailuresRef failures) noexcept nogil

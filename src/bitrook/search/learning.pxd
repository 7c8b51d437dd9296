from ..core.types cimport *
from .workspace cimport *

cdef enum:
    HISTORY_LIMIT = 16384
    REMEMBERED_MOVES = 32

# The moves of a node that were searched and did not cause its cutoff.
cdef struct Failures:
    int count
    MoveCode moves[REMEMBERED_MOVES]

ctypedef Failures* FailuresRef

cdef inline int quiet_history(WorkerRef worker, FrameRef frame, MoveCode move) noexcept nogil:
    cdef int index = piece_square(&frame.position, move)
    return (
        worker.histories.quiet[frame.position.turn][move & 4095]
        + frame_before(frame, 1).continuations.scores[index]
        + frame_before(frame, 2).continuations.scores[index]
        + frame_before(frame, 4).continuations.scores[index] // 2
    )

cdef inline int capture_history(WorkerRef worker, PositionRef position, MoveCode move) noexcept nogil:
    return worker.histories.capture[piece_square(position, move)][victim_of(position, move)]

cdef inline int nudged(int score, int bonus) noexcept nogil
cdef void reward_move(WorkerRef worker, FrameRef frame, MoveCode move, int bonus) noexcept nogil
cdef void learn_from_cutoff(WorkerRef worker, FrameRef frame, MoveCode move, int depth, FailuresRef failures) noexcept nogil

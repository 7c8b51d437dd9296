from libc.math cimport log

from ..core.movegen cimport count_legal
from ..core.types cimport *
from .corrections cimport learn_correction
from .dangers cimport note_dangers
from .exchange cimport exchange_gains
from .learning cimport (
    REMEMBERED_MOVES,
    Failures,
    learn_from_cutoff,
    learn_from_evaluation,
    learn_from_failure,
    quiet_history,
)
from .nodes cimport enter_move, enter_pass, extend_line, is_draw, must_stop
from .ordering cimport TRY_LOSING_NOISY, next_move, start_picking
from .quiescence cimport assess, bound_settles, quiesce
from .workspace cimport *
from .table cimport probe, store

cdef enum:
    FAR_AHEAD = 400
    PROBCUT_MARGIN = 90

# One call of the search: its arguments, and what it has found out so far.
cdef struct Node:
    WorkerRef worker
    FrameRef frame
    Score alpha
    Score beta
    int depth
    bint is_pv
    bint expects_cutoff
    bint improving  # the side to move stands better than on its last turn
    Entry entry
    Score estimate
    Score best
    MoveCode best_move
    int move_count

ctypedef Node* NodeRef

cdef struct Reductions:
    int plies[64][64]  # by depth and by the move's number

cdef Reductions REDUCTIONS

cdef inline int base_reduction(int depth, int move_count) noexcept nogil
cdef inline bint has_pieces(PositionRef position) noexcept nogil
cdef inline bint is_improving(FrameRef frame) noexcept nogil
cdef inline bint table_answers(NodeRef node) noexcept nogil
cdef inline int depth_in_hindsight(NodeRef node) noexcept nogil
cdef inline Score try_static_cutoffs(NodeRef node) noexcept nogil
cdef inline Score try_null_move(NodeRef node) noexcept nogil
cdef inline Score try_strong_captures(NodeRef node) noexcept nogil
cdef inline bint is_hopeless(NodeRef node, MoveCode move, bint gives_check, PickerRef picker) noexcept nogil
cdef inline bint may_be_singular(NodeRef node, MoveCode move) noexcept nogil
cdef inline Score score_without(NodeRef node, MoveCode move, Score threshold) noexcept nogil
cdef inline int singular_extension(NodeRef node, Score others, Score threshold) noexcept nogil
cdef inline int late_move_reduction(NodeRef node, MoveCode move, bint gives_check) noexcept nogil
cdef inline Score search_move(NodeRef node, MoveCode move, int depth) noexcept nogil
cdef inline Score search_moves(NodeRef node) noexcept nogil
cdef inline void remember(NodeRef node) noexcept nogil
cdef Score search(WorkerRef worker, FrameRef frame, Score alpha, Score beta, int depth, bint expects_cutoff) noexcept nogil

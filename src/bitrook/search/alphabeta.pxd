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
)
from .nodes cimport enter_move, enter_pass, extend_line, is_draw, must_stop
from .ordering cimport TRY_LOSING_NOISY, next_move, start_picking
from .quiescence cimport assess, bound_settles, quiesce
from .selectivity cimport (
    depth_in_hindsight,
    has_pieces,
    is_hopeless,
    late_move_reduction,
    widened,
)
from .table cimport probe, store
from .workspace cimport *

cdef enum:
    PROBCUT_MARGIN = 90

cdef inline bint is_improving(FrameRef frame) noexcept nogil
cdef inline bint table_answers(NodeRef node) noexcept nogil
cdef inline Score try_static_cutoffs(NodeRef node) noexcept nogil
cdef inline Score try_null_move(NodeRef node) noexcept nogil
cdef inline Score try_strong_captures(NodeRef node) noexcept nogil
cdef inline bint may_be_singular(NodeRef node, MoveCode move) noexcept nogil
cdef inline Score score_without(NodeRef node, MoveCode move, Score threshold) noexcept nogil
cdef inline int singular_extension(NodeRef node, Score others, Score threshold) noexcept nogil
cdef inline Score search_move(NodeRef node, MoveCode move, int depth) noexcept nogil
cdef inline Score search_moves(NodeRef node) noexcept nogil
cdef inline void remember(NodeRef node) noexcept nogil
cdef Score search(WorkerRef worker, FrameRef frame, Score alpha, Score beta, int depth, bint expects_cutoff) noexcept nogil

from ..core.types cimport *
from .corrections cimport correction
from .dangers cimport forget_dangers
from .evaluation cimport evaluate
from .exchange cimport exchange_gains
from .nodes cimport enter_move, extend_line, is_draw, must_stop
from .ordering cimport TRY_LOSING_NOISY, next_move, start_picking
from .workspace cimport *
from .table cimport probe, store

cdef enum:
    DELTA_MARGIN = 150
    EVEN_TRADE_MARGIN = 70

cdef inline bint bound_settles(EntryRef entry, Score threshold) noexcept nogil:
    # Whether the stored score proves which side of the threshold the true score lies on.
    return entry.bound & (LOWER_BOUND if entry.score >= threshold else UPPER_BOUND) != 0

cdef Score assess(WorkerRef worker, FrameRef frame, EntryRef entry) noexcept nogil
cdef Score quiesce(WorkerRef worker, FrameRef frame, Score alpha, Score beta, bint tries_checks) noexcept nogil

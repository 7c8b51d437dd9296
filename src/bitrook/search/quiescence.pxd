from bitrook.core.movegen cimport count_legal
from bitrook.core.types cimport *
from bitrook.search.corrections cimport correction
from bitrook.search.endgames.knowledge cimport may_be_drawish
from bitrook.search.evaluation cimport evaluate
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.nodes cimport ask_for_entry, enter_move, extend_line, is_draw, must_stop
from bitrook.search.moves.ordering cimport TRY_LOSING_NOISY, next_move, start_picking
from bitrook.search.selectivity cimport has_pieces
from bitrook.search.table cimport probe, store
from bitrook.search.moves.threats cimport forget_threats, gives_check
from bitrook.search.workspace cimport *

cdef inline bint bound_settles(EntryRef entry, Score threshold) noexcept nogil:
    # Whether the stored score proves which side of the threshold the true score lies on.
    return entry.bound & (LOWER_BOUND if entry.score >= threshold else UPPER_BOUND) != 0

cdef inline Score tempered(Score score, Score beta, int weight) noexcept nogil:
    # A shallow cutoff overstates its lead, so it counts `weight` times against beta's once.
    return score if is_decisive(score) or is_decisive(beta) else (score * weight + beta) // (weight + 1)

cdef Score assess(WorkerRef worker, FrameRef frame, EntryRef entry) noexcept nogil
cdef Score quiesce(WorkerRef worker, FrameRef frame, Score alpha, Score beta, bint tries_checks) noexcept nogil

from bitrook.core.types cimport *
from bitrook.search.corrections cimport update_correction
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.moves.history cimport REMEMBERED_MOVES, Failures, update_history_on_cutoff, update_history_by_evaluation
from bitrook.search.moves.history cimport update_history_by_second_look, update_history_by_table, update_history_on_fail_low
from bitrook.search.nodes cimport ask_for_entry, can_repeat, enter_move, enter_pass, extend_line, is_draw, must_stop
from bitrook.search.moves.ordering cimport TRY_LOSING_NOISY, next_move, start_picking
from bitrook.search.quiescence cimport assess, bound_settles, quiesce, tempered
from bitrook.search.selectivity cimport ONE_PLY, depth_in_hindsight, doubt_of, has_pieces, is_hopeless, late_move_reduction, widened
from bitrook.search.table cimport probe, store
from bitrook.search.endgames.probing cimport is_worth_probing, try_tablebases
from bitrook.search.moves.threats cimport note_threats
from bitrook.search.workspace cimport *

cdef inline bint is_improving(FrameRef frame) noexcept nogil
cdef inline bint table_answers(NodeRef node) noexcept nogil
cdef inline Score try_static_cutoffs(NodeRef node) noexcept nogil
cdef inline Score try_null_move(NodeRef node) noexcept nogil
cdef inline Score try_strong_captures(NodeRef node) noexcept nogil
cdef inline bint table_is_far_ahead(NodeRef node) noexcept nogil
cdef inline bint may_be_singular(NodeRef node, MoveCode move) noexcept nogil
cdef inline Score score_without(NodeRef node, MoveCode move, Score threshold) noexcept nogil
cdef inline int singular_extension(NodeRef node, Score others, Score threshold) noexcept nogil
cdef inline bint deserves_check_extension(NodeRef node) noexcept nogil
cdef inline Score search_move(NodeRef node, MoveCode move, int depth) noexcept nogil
cdef inline Score search_moves(NodeRef node) noexcept nogil
cdef inline void remember(NodeRef node) noexcept nogil
cdef Score search(WorkerRef worker, FrameRef frame, Score alpha, Score beta, int depth, bint expects_cutoff) noexcept nogil

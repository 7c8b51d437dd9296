from libc.string cimport memmove

from bitrook.core.history cimport HistoryRef
from bitrook.core.threats cimport checkers
from bitrook.core.types cimport *
from bitrook.search.alphabeta cimport search
from bitrook.search.evaluation cimport evaluate
from bitrook.search.nodes cimport elapsed_seconds, enter_move, extend_line, now
from bitrook.search.selectivity cimport late_move_reduction
from bitrook.search.table cimport probe, store
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.moves.threats cimport note_threats
from bitrook.search.workspace cimport *

cdef void set_root(WorkerRef worker, BoardStateRef state, HistoryRef history, MoveListRef moves) noexcept nogil
cdef void promote_root_move(WorkerRef worker, int index, int place) noexcept nogil
cdef void order_by_rank(WorkerRef worker) noexcept nogil
cdef inline bint have_one_rank(WorkerRef worker, int one, int other) noexcept nogil
cdef void announce_root_move(WorkerRef worker, int index) noexcept nogil
cdef inline int root_reduction(WorkerRef worker, MoveCode move, int move_count, int depth, Score alpha) noexcept nogil
cdef Score search_root_move(WorkerRef worker, int index, int first, Score alpha, Score beta, int depth) noexcept nogil
cdef Score search_root(WorkerRef worker, int first, Score alpha, Score beta, int depth) noexcept nogil
cdef void search_line(WorkerRef worker, int place) noexcept nogil
cdef void order_by_effort(WorkerRef worker, int first) noexcept nogil
cdef void remember_root(WorkerRef worker) noexcept nogil
cdef bint deepen(WorkerRef worker) noexcept nogil
cdef double time_worth_spending(WorkerRef worker) noexcept nogil
cdef bint has_searched_enough(WorkerRef worker) noexcept nogil

from libc.stdlib cimport calloc, free
from libc.string cimport memset

from bitrook.core.state cimport find_listed
from bitrook.core.types cimport *
from bitrook.rules.board.board cimport Board
from bitrook.rules.move cimport checked_fields, shared_move
from bitrook.search.deepening cimport deepen, has_searched_enough, order_by_rank, set_root
from bitrook.search.evaluation cimport evaluate
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.nnue.layers cimport network_score
from bitrook.search.nnue.loading cimport LoadedNetwork
from bitrook.search.nodes cimport enter_move, enter_pass, now
from bitrook.search.table cimport age_table, align_up, allocate_table, clear_table, free_table, table_fullness
from bitrook.search.workspace cimport *
from bitrook.tablebase.layout cimport WDL_CURSED_WIN, WDL_WIN
from bitrook.tablebase.tables cimport TableSet

cdef class SharedSearch:
    cdef Control control
    cdef LoadedNetwork loaded
    cdef TableSet tables

cdef class SearchThread:
    cdef SharedSearch shared
    cdef WorkerRef worker
    cdef void* accumulator_memory
    cdef LoadedNetwork accumulated_for
    cdef bint chess960
    cdef object on_root_move

cdef PositionRef playable_position(Board board) except NULL

from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from bitrook.core.state cimport find_listed
from bitrook.core.types cimport *
from bitrook.rules.board.board cimport Board
from bitrook.rules.move cimport checked_fields, shared_move
from bitrook.search.deepening cimport deepen, has_searched_enough, order_by_rank, set_root
from bitrook.search.evaluation cimport evaluate
from bitrook.search.exchange cimport exchange_gains
from bitrook.search.nnue.features cimport NO_FEATURE
from bitrook.search.nnue.layers cimport network_score
from bitrook.search.nodes cimport enter_move, enter_pass, now
from bitrook.search.table cimport HUGE_PAGE, age_table, align_up, ask_for_huge_pages, allocate_table, clear_table, free_table
from bitrook.search.table cimport table_fullness
from bitrook.search.workspace cimport *
from bitrook.tablebase.layout cimport WDL_CURSED_WIN, WDL_WIN
from bitrook.tablebase.tables cimport TableSet

cdef enum:
    CACHE_LINE = 64
    MAX_ACCUMULATOR_BYTES = 2048

cdef class LoadedNetwork:
    cdef void* memory
    cdef Network network

cdef class SharedSearch:
    cdef Control control
    cdef LoadedNetwork loaded
    cdef TableSet tables

cdef class SearchThread:
    cdef SharedSearch shared
    cdef WorkerRef worker
    cdef void* accumulator_memory
    cdef bint chess960
    cdef object on_root_move

cdef PositionRef playable_position(Board board) except NULL

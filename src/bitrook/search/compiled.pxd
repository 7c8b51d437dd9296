from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from ..core.state cimport find_listed
from ..core.types cimport *
from ..rules.board cimport Board
from ..rules.move cimport checked_fields, shared_move
from .deepening cimport deepen, has_searched_enough, set_root
from .evaluation cimport evaluate
from .exchange cimport exchange_gains
from .network cimport NO_FEATURE, network_score
from .nodes cimport enter_move, enter_pass, now
from .workspace cimport *
from .table cimport HUGE_PAGE, age_table, align_up, ask_for_huge_pages, allocate_table, clear_table, free_table, table_fullness

cdef enum:
    CACHE_LINE = 64
    MAX_VIEW_BYTES = 2048

cdef class LoadedNetwork:
    cdef void* memory
    cdef Network network

cdef class SharedSearch:
    cdef Control control
    cdef LoadedNetwork loaded

cdef class SearchThread:
    cdef SharedSearch shared
    cdef WorkerRef worker
    cdef void* view_memory
    cdef bint chess960

cdef PositionRef playable_position(Board board) except NULL

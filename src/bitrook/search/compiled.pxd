from libc.stdlib cimport calloc, free
from libc.string cimport memset

from ..core.state cimport find_listed
from ..core.types cimport *
from ..rules.board cimport Board
from ..rules.move cimport checked_fields, shared_move
from .deepening cimport deepen, has_searched_enough, set_root
from .evaluation cimport TERM_COUNT, TermCounts, count_terms, evaluate, game_phase
from .exchange cimport exchange_gains
from .nodes cimport now
from .workspace cimport *
from .table cimport age_table, allocate_table, clear_table, free_table, table_fullness

cdef class SharedSearch:
    cdef Control control

cdef class SearchThread:
    cdef SharedSearch shared
    cdef WorkerRef worker
    cdef bint chess960

cdef PositionRef playable_position(Board board) except NULL

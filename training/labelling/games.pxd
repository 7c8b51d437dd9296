from libc.string cimport memset

from bitrook.core.endings cimport neither_can_mate
from bitrook.core.history cimport History
from bitrook.core.movegen cimport generate_legal
from bitrook.core.position cimport make_move
from bitrook.core.threats cimport checkers
from bitrook.core.types cimport *
from bitrook.rules.board.board cimport Board
from bitrook.search.bindings cimport SearchThread, SharedSearch, playable_position
from bitrook.search.deepening cimport deepen, set_root
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.moves.ordering cimport is_legal
from bitrook.search.table cimport probe
from bitrook.search.workspace cimport *
from bitrook.tablebase.layout cimport WDL_LOSS, WDL_WIN, Probe, begin_probe
from bitrook.tablebase.moves cimport as_chess_state
from bitrook.tablebase.probing cimport probe_wdl
from bitrook.tablebase.tables cimport TableSet
from training.arrays cimport start_of
from training.labelling.teacher cimport Teacher
from training.records cimport *

cdef enum:
    SEEN_KEYS = 32768
    TABLE_BUCKETS = 512  # so few stay in the cache, and hold so small a search
    LONGEST_GAME = 160
    LONGEST_BRANCH = 18
    AHEAD = 110
    LOPSIDED = 350
    DECIDED = 700
    LEAST_WIN = 400

cdef MoveCode winning_capture(PositionRef position) noexcept nogil

cdef class Labeller:
    cdef Teacher teacher
    cdef TableSet tables
    cdef SearchThread player
    cdef int depth
    cdef int branches
    cdef Key dice
    cdef Key seen[SEEN_KEYS]
    cdef readonly object records
    cdef RecordRef places
    cdef int count
    cdef int capacity

    cdef inline int roll(self, int sides) noexcept
    cdef inline bint chance(self, int percent) noexcept
    cdef Score label(self, PositionRef position) noexcept
    cdef Score keep(self, PositionRef position) noexcept
    cdef MoveCode random_move(self, PositionRef position, int tries) noexcept
    cdef MoveCode move_in_tree(self, PositionRef position) noexcept
    cdef void branch_from(self, PositionRef root) noexcept
    cdef bint is_finished(self, PositionRef position, Score score) noexcept

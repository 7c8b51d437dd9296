from libc.stdlib cimport free

from ..core.types cimport *
from ..pgn.batches cimport Batch, ExtentRef
from ..pgn.grammar cimport start_walker
from ..pgn.replay cimport Replay, end_replays, set_up
from ..pgn.tokens cimport *
from ..rules.board cimport Board
from .buffers cimport *
from .memory cimport Memory, hold
from .move_columns cimport COLUMN_COUNT, Table, put_game, put_positions, read_main_line
from .tag_columns cimport MAX_NAME_BYTES, MAX_TAG_COLUMNS, Tags, gather_tags, put_tags, register_column, result_without_replay

cdef class Extractor:
    cdef Table table
    cdef Tags tags
    cdef Replay replay
    cdef bint lists_positions
    cdef Count game_odds

    cdef ColumnRef column_at(self, int index) noexcept nogil
    cdef void read_tags(self, Text text, ExtentRef extent) noexcept nogil
    cdef bint put_rows(self) noexcept nogil

cdef bytes bytes_of(GrowingRef buffer)

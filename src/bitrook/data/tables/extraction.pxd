from libc.stdlib cimport free

from bitrook.core.types cimport *
from bitrook.data.buffers cimport *
from bitrook.data.memory cimport Memory, hold
from bitrook.data.tables.move_columns cimport COLUMN_COUNT, MOVE_CODES, Table, put_game, put_positions, read_main_line
from bitrook.data.tables.stored_columns cimport put_stored_game
from bitrook.data.tables.tag_columns cimport MAX_NAME_BYTES, MAX_TAG_COLUMNS, Tags, gather_tags, put_tags, register_column
from bitrook.data.tables.tag_columns cimport result_without_replay
from bitrook.pgn.io.batches cimport Batch, ExtentRef
from bitrook.pgn.read.faults cimport Faults
from bitrook.pgn.read.replay cimport Replay, end_replays, set_up
from bitrook.pgn.syntax.grammar cimport start_walker
from bitrook.pgn.syntax.tokens cimport *

cdef class Extractor:
    cdef Table table
    cdef Tags tags
    cdef Replay replay
    cdef Span game_text
    cdef bint lists_positions
    cdef Count game_odds

    cdef ColumnRef column_at(self, int index) noexcept nogil
    cdef void read_tags(self, Text text, ExtentRef extent) noexcept nogil
    cdef bint put_rows(self) noexcept nogil

cdef bytes bytes_of(GrowingRef buffer)

from bitrook.core.notation.packing cimport Packed, add_byte, add_position
from bitrook.core.position cimport same_position
from bitrook.core.types cimport *
from bitrook.core.variants.notation cimport add_variant_position, fits_in_packed
from bitrook.data.buffers cimport *
from bitrook.data.tables.move_columns cimport MOVE_CODES, START, WHOLE_TEXT, Step, StepRef, TableRef
from bitrook.pgn.read.replay cimport USUAL_STARTS
from bitrook.pgn.syntax.tokens cimport *

cdef void put_codes(ColumnRef column, StepRef steps, Offset plies) noexcept nogil
cdef void put_start(ColumnRef column, BoardStateRef start) noexcept nogil
cdef void put_lines(GrowingRef letters, Text text, Span span) noexcept nogil
cdef void put_closing_result(GrowingRef letters, int result) noexcept nogil
cdef void put_stored_game(TableRef table, Text text, Span span, bint has_result) noexcept nogil

from ..core.letters cimport piece_of_letter
from ..core.types cimport *
from .arguments cimport as_color, as_piece_type

cdef class Piece:
    cdef PieceCode code

cdef list SHARED_PIECES

cdef PieceCode as_piece_code(object piece) except -1

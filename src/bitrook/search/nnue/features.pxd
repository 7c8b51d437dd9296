# The network's inputs: a piece on a square, as one side sees it from where its king stands.

from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef enum:
    PLAIN_FEATURES = 768

cdef inline int outlook(NetworkRef network, PositionRef position, Color perspective) noexcept nogil:
    # Twice the king's bucket, and 1 if the board is mirrored to bring the king to files a-d.
    return network.outlooks[relative_square(perspective, lsb(pieces_of(position, perspective, KING)))]

cdef inline int feature_of(PieceCode piece, Square square, Color perspective, int seen) noexcept nogil:
    cdef int kind = 0 if type_of(piece) == KING else type_of(piece)
    square = relative_square(perspective, square) ^ 7 * (seen & 1)
    return PLAIN_FEATURES * (seen >> 1) + 64 * (kind if color_of(piece) == perspective else kind + 6) + square

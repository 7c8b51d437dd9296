from libc.math cimport log

from bitrook.core.movegen cimport count_legal
from bitrook.core.types cimport *
from bitrook.search.endgames.knowledge cimport may_be_drawish
from bitrook.search.moves.exchange cimport exchange_gains
from bitrook.search.moves.history cimport capture_history, quiet_history
from bitrook.search.moves.threats cimport gives_check
from bitrook.search.nodes cimport enter_move
from bitrook.search.workspace cimport *

cdef enum:
    CLEAR_LEAD = 150
    ONE_PLY = 1024

cdef struct Logarithms:
    int of[64]  # in 32nds

cdef Logarithms LOGARITHMS

cdef inline bint has_pieces(PositionRef position) noexcept nogil:
    # With only pawns and a king, having to move is too often a burden to assume otherwise.
    return position.by_color[position.turn] & ~(position.by_type[PAWN] | position.by_type[KING]) != 0

cdef inline Score widened(Score margin, Score bound) noexcept nogil:
    # The further a position is from level, the more its evaluation may be wrong by.
    return margin + margin * min(max(bound - CLEAR_LEAD, -bound - CLEAR_LEAD, 0), 1000) // 200

cdef inline Score doubt_of(FrameRef frame) noexcept nogil:
    # Where the network has needed correcting, the position is hard to judge.
    return max(frame.correction, -frame.correction)

cdef inline int base_reduction(NodeRef node) noexcept nogil
cdef int depth_in_hindsight(NodeRef node) noexcept nogil
cdef inline bint is_hopeless_capture(NodeRef node, MoveCode move, bint checks, int depth) noexcept nogil
cdef bint is_hopeless(NodeRef node, MoveCode move, PickerRef picker) noexcept nogil
cdef int late_move_reduction(NodeRef node, MoveCode move) noexcept nogil

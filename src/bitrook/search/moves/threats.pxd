from bitrook.core.attacks cimport *
from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef inline void forget_threats(FrameRef frame) noexcept nogil:
    # Where few quiet moves are tried, they are not worth finding.
    frame.attacked = NO_SQUARES
    frame.unsafe_for[KNIGHT] = frame.unsafe_for[BISHOP] = frame.unsafe_for[ROOK] = frame.unsafe_for[QUEEN] = NO_SQUARES

cdef inline bint gives_check(PositionRef position, MoveCode move) noexcept nogil:
    # It overlooks what castling's rook and en passant's victim do, which only pruning can afford.
    cdef Color us = position.turn
    cdef Square king = lsb(pieces_of(position, us ^ 1, KING))
    cdef PieceType mover = move_promotion(move) or type_on(position, move_from(move))
    cdef Bitboard target = bit(move_to(move))
    cdef Bitboard staying = position.by_color[us] & ~bit(move_from(move))
    cdef Bitboard occupied = staying | target | position.by_color[us ^ 1]
    cdef Bitboard diagonal = staying & diagonal_sliders(position) | only_if((mover == BISHOP) | (mover == QUEEN), target)
    cdef Bitboard straight = staying & straight_sliders(position) | only_if((mover == ROOK) | (mover == QUEEN), target)
    cdef Bitboard steps = only_if(mover == PAWN, pawn_attacks(us ^ 1, king)) | only_if(mover == KNIGHT, knight_attacks(king))
    return (steps & target | bishop_attacks(king, occupied) & diagonal | rook_attacks(king, occupied) & straight) != 0

cdef inline Bitboard attacks_of_all(Bitboard pieces, PieceType piece_type, Bitboard occupied) noexcept nogil
cdef void note_threats(FrameRef frame) noexcept nogil

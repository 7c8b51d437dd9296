"""Where the side to move's pieces can be taken. Moves are ordered and remembered by it."""

import cython

if not cython.compiled:
    from ..declarations import *


def attacks_of_all(pieces: Bitboard, piece_type: PieceType, occupied: Bitboard) -> Bitboard:
    attacked = NO_SQUARES
    while pieces:
        attacked |= non_pawn_attacks(piece_type, lsb(pieces), occupied)
        pieces = without_lsb(pieces)
    return attacked


def note_threats(frame: FrameRef) -> cython.void:
    position = cython.address(frame.position)
    them = position.turn ^ 1
    occupied = occupied_squares(position)
    attacked = all_pawn_attacks(them, pieces_of(position, them, PAWN))
    frame.unsafe_for[KNIGHT] = frame.unsafe_for[BISHOP] = attacked
    attacked |= attacks_of_all(pieces_of(position, them, KNIGHT), KNIGHT, occupied)
    attacked |= attacks_of_all(pieces_of(position, them, BISHOP), BISHOP, occupied)
    frame.unsafe_for[ROOK] = attacked
    attacked |= attacks_of_all(pieces_of(position, them, ROOK), ROOK, occupied)
    frame.unsafe_for[QUEEN] = attacked
    attacked |= attacks_of_all(pieces_of(position, them, QUEEN), QUEEN, occupied)
    frame.attacked = attacked | king_attacks(lsb(pieces_of(position, them, KING)))
    beside_king = king_attacks(lsb(pieces_of(position, position.turn, KING)))
    flights = beside_king & ~(frame.attacked | position.by_color[position.turn])
    frame.is_cornered = (popcount(beside_king & frame.attacked) >= 2) & (popcount(flights) <= 1)

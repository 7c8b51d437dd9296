# A labelled position, as shards.py describes it.

from libc.stdint cimport int16_t, uint8_t

from bitrook.core.types cimport *

cdef packed struct Record:
    Bitboard occupied
    uint8_t kinds[16]
    int16_t centipawns

ctypedef Record* RecordRef

cdef inline int kind_at(RecordRef record, int index) noexcept nogil:
    return record.kinds[index // 2] >> 4 * (index % 2) & 15

cdef inline void write_record(RecordRef record, PositionRef position, int centipawns) noexcept nogil:
    cdef Bitboard squares = occupied_squares(position)
    cdef PieceCode piece
    cdef int index, kind
    record.occupied = 0
    while squares:
        record.occupied |= bit(relative_square(position.turn, lsb(squares)))
        squares = without_lsb(squares)
    for index in range(16):
        record.kinds[index] = 0
    squares = record.occupied
    for index in range(popcount(squares)):
        piece = position.mailbox[relative_square(position.turn, lsb(squares))]
        kind = type_of(piece) % KING + (0 if color_of(piece) == position.turn else 6)
        record.kinds[index // 2] |= kind << 4 * (index % 2)
        squares = without_lsb(squares)
    record.centipawns = centipawns

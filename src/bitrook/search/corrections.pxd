from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef enum:
    CORRECTION_LIMIT = 1024

cdef inline int correction_slot(Bitboard one, Bitboard other) noexcept nogil:
    return (one * <Bitboard>0x9E3779B97F4A7C15ULL + other * <Bitboard>0xC2B2AE3D27D4EB4FULL) >> 50

cdef inline int army_slot(PositionRef position, Color color) noexcept nogil:
    cdef Bitboard army = position.by_color[color] & ~position.by_type[PAWN]
    return correction_slot(army, army & (position.by_type[ROOK] | position.by_type[KNIGHT]))

cdef inline void find_corrections(WorkerRef worker, FrameRef frame) noexcept nogil:
    cdef PositionRef position = &frame.position
    cdef Bitboard minors = position.by_type[KNIGHT] | position.by_type[BISHOP] | position.by_type[KING]
    cdef int slots[CORRECTION_KINDS]
    cdef int kind
    slots[0] = correction_slot(pieces_of(position, WHITE, PAWN), pieces_of(position, BLACK, PAWN))
    slots[1] = army_slot(position, WHITE)
    slots[2] = army_slot(position, BLACK)
    slots[3] = correction_slot(minors, position.by_type[BISHOP])
    slots[4] = correction_slot(frame_before(frame, 1).move, frame_before(frame, 2).move)
    for kind in range(CORRECTION_KINDS):
        frame.corrections[kind] = &worker.histories.corrections[position.turn][kind][slots[kind]]
        prefetch(frame.corrections[kind])

cdef inline Score correction(WorkerRef worker, FrameRef frame) noexcept nogil:
    cdef MarginsRef weights = margins_of(worker)
    return (
        weights.correction_by_pawns * frame.corrections[0][0]
        + weights.correction_by_armies * (frame.corrections[1][0] + frame.corrections[2][0])
        + weights.correction_by_minors * frame.corrections[3][0]
        + weights.correction_by_last_moves * frame.corrections[4][0]
    ) // 1024

cdef inline int corrected(int learnt, int bonus) noexcept nogil
cdef void update_correction(FrameRef frame, EntryRef result) noexcept nogil

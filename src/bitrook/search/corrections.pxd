from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef enum:
    CORRECTION_LIMIT = 1024

cdef inline int correction_slot(Bitboard one, Bitboard other) noexcept nogil:
    return (one * <Bitboard>0x9E3779B97F4A7C15ULL + other * <Bitboard>0xC2B2AE3D27D4EB4FULL) >> 50

cdef inline int pawn_slot(PositionRef position) noexcept nogil:
    return correction_slot(pieces_of(position, WHITE, PAWN), pieces_of(position, BLACK, PAWN))

cdef inline int army_slot(PositionRef position, Color color) noexcept nogil:
    cdef Bitboard army = position.by_color[color] & ~position.by_type[PAWN]
    return correction_slot(army, army & (position.by_type[ROOK] | position.by_type[KNIGHT]))

cdef inline int last_moves_slot(FrameRef frame) noexcept nogil:
    return correction_slot(frame_before(frame, 1).move, frame_before(frame, 2).move)

cdef inline Score correction(WorkerRef worker, FrameRef frame) noexcept nogil:
    cdef PositionRef position = &frame.position
    cdef Corrections* learnt = &worker.histories.corrections[position.turn]
    cdef int armies = learnt.by_army[WHITE][army_slot(position, WHITE)] + learnt.by_army[BLACK][army_slot(position, BLACK)]
    cdef int pawns = learnt.by_pawns[pawn_slot(position)]
    cdef int last_moves = learnt.by_last_moves[last_moves_slot(frame)]
    cdef MarginsRef weights = margins_of(worker)
    return (weights.correction_by_pawns * pawns + weights.correction_by_armies * armies + weights.correction_by_last_moves * last_moves) // 1024

cdef inline int corrected(int learnt, int bonus) noexcept nogil
cdef void update_correction(WorkerRef worker, FrameRef frame, EntryRef result) noexcept nogil

from bitrook.core.attacks cimport *
from bitrook.core.types cimport *

cdef enum:
    THREAT_FEATURES = 59808
    RELATION_FEATURES = 64368
    MOST_RELATIONS = 1024  # more than any board has

cdef struct Relations:
    int count
    unsigned short features[MOST_RELATIONS]

# By piece codes, as White sees them. A threat's feature is the sum of the two.
cdef struct ThreatNumbers:
    int firsts[16][16]
    unsigned short places[16][64][64]

ctypedef Relations* RelationsRef

cdef ThreatNumbers THREAT_NUMBERS

cdef inline Bitboard reach_of(PieceCode piece, Square square, Bitboard occupied) noexcept nogil
cdef inline bint is_target(PieceType attacker, PieceType victim) noexcept nogil
cdef inline int pawn_number(PositionRef position, Square square, Color side, int flip) noexcept nogil
cdef inline void list_threats(PositionRef position, Color side, int flip, RelationsRef found) noexcept nogil
cdef inline void list_pawn_pairs(PositionRef position, Color side, int flip, RelationsRef found) noexcept nogil
cdef void list_relations(PositionRef position, Color side, int flip, RelationsRef found) noexcept nogil

from bitrook.core.attacks cimport *
from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef enum:
    SURE_WIN = 1000
    DOUBTFUL_WITH_BISHOPS = 200
    DOUBTFUL_WITH_ROOK = 60

cdef inline bint may_be_drawish(PositionRef position) noexcept nogil:
    return popcount(occupied_squares(position) & ~position.by_type[PAWN]) <= 5

cdef inline int steps_between(Square one, Square other) noexcept nogil
cdef bint mates_by_force(PositionRef position, Color strong) noexcept nogil
cdef Score mating_score(PositionRef position, Color strong) noexcept nogil
cdef inline bint lacks_mating_force(PositionRef position, Color strong) noexcept nogil
cdef inline bint holds_the_corner(PositionRef position, Color strong) noexcept nogil
cdef inline bint has_opposite_bishops(PositionRef position) noexcept nogil
cdef inline bint is_rook_against_minor(PositionRef position, Color strong) noexcept nogil
cdef inline bint pawn_holds_the_queen(PositionRef position, Color strong) noexcept nogil
cdef Score winnable_lead(PositionRef position, Color strong, Score lead) noexcept nogil

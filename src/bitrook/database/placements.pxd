from libc.string cimport memcpy, memset

from bitrook.core.types cimport *
from bitrook.database.goals cimport CHESS_MOVE_KINDS, PATTERN_GOAL, GoalsRef

cdef enum:
    DAMAGED = -2

ctypedef uint8_t* Mailbox

cdef struct Placement:
    uint8_t mailbox[64]

cdef struct Census:
    int counts[16]  # by piece code

cdef inline bint has_pattern(Mailbox men, PositionRef pattern) noexcept nogil
cdef bint has_material(Mailbox men, PositionRef material) noexcept nogil
cdef bint has_men(GoalsRef goals, Mailbox men) noexcept nogil
cdef int move_unusually(Mailbox men, MoveCode move) noexcept nogil
cdef int first_ply_with_men(GoalsRef goals, PositionRef start, Text codes, int plies) noexcept nogil

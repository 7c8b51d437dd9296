from libc.stdint cimport int32_t
from libc.stdlib cimport calloc, free

from bitrook.core.position cimport same_position
from bitrook.core.types cimport *
from bitrook.rules.board.base_board cimport BaseBoard

cdef enum:
    POSITION_GOAL = 0
    PATTERN_GOAL = 1
    MATERIAL_GOAL = 2
    NAMES_GOAL = 3
    CHESS_MOVE_KINDS = 0x3C07  # a bit for each

# Boards, any of which will do.
cdef struct Goals:
    int kind
    int rules
    int count
    BoardState* states
    int fewest_men
    int most_men
    unsigned short arrivals[64]  # for patterns: a bit for each piece that is wanted on a square
    int32_t* slots  # for named positions: a hash table of their numbers, from 1
    Key slot_mask

ctypedef Goals* GoalsRef
ctypedef int32_t* GoalSlots

cdef inline bint may_yet_meet(GoalsRef goals, BoardStateRef state) noexcept nogil:
    # Only in crazyhouse do men come back.
    return popcount(occupied_squares(&state.position)) >= goals.fewest_men or state.rules == CRAZYHOUSE

cdef inline int named_place(GoalsRef goals, PositionRef position) noexcept nogil:
    cdef Key slot = position.key & goals.slot_mask
    cdef PositionRef named
    while goals.slots[slot]:
        named = &goals.states[goals.slots[slot] - 1].position
        if named.key == position.key and same_position(named, position):
            return goals.slots[slot] - 1
        slot = (slot + 1) & goals.slot_mask
    return -1

cdef class Goal:
    cdef Goals goals

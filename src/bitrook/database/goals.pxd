from libc.stdint cimport int32_t
from libc.stdlib cimport calloc, free

from bitrook.core.position cimport same_position
from bitrook.core.repetition cimport same_state
from bitrook.core.types cimport *
from bitrook.rules.board.base_board cimport BaseBoard

cdef enum:
    POSITION_GOAL = 0
    PATTERN_GOAL = 1
    MATERIAL_GOAL = 2
    NAMES_GOAL = 3

# Boards, any of which will do.
cdef struct Goals:
    int kind
    int rules
    int count
    BoardState* states
    int fewest_men
    int most_men
    int32_t* slots  # for named positions: a hash table of their numbers, from 1
    Key slot_mask

ctypedef Goals* GoalsRef
ctypedef int32_t* GoalSlots

cdef inline bint has_pattern(PositionRef position, PositionRef pattern) noexcept nogil:
    if pattern.by_color[WHITE] & ~position.by_color[WHITE] | pattern.by_color[BLACK] & ~position.by_color[BLACK]:
        return False
    for piece_type in range(1, 7):
        if pattern.by_type[piece_type] & ~position.by_type[piece_type]:
            return False
    return True

cdef inline bint has_material(PositionRef position, PositionRef material) noexcept nogil:
    for color in range(2):
        for piece_type in range(1, 7):
            if popcount(pieces_of(position, color, piece_type)) != popcount(pieces_of(material, color, piece_type)):
                return False
    return True

cdef inline bint meets_goal(GoalsRef goals, BoardStateRef state) noexcept nogil:
    cdef PositionRef position = &state.position
    cdef PositionRef wanted
    for index in range(goals.count):
        wanted = &goals.states[index].position
        if goals.kind == PATTERN_GOAL:
            if has_pattern(position, wanted):
                return True
        elif goals.kind == MATERIAL_GOAL:
            if popcount(occupied_squares(position)) <= goals.most_men and has_material(position, wanted):
                return True
        elif position.key == wanted.key and same_state(state, &goals.states[index]):
            return True
    return False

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

from libc.stdint cimport int32_t

from bitrook.core.notation.packing cimport Unpacking, take_byte, take_position
from bitrook.core.position cimport make_move
from bitrook.core.repetition cimport same_state, state_key
from bitrook.core.state cimport push_move
from bitrook.core.types cimport *
from bitrook.core.variants.boundary cimport refresh_board
from bitrook.core.variants.dispatch cimport find_variant_move, play_variant_move
from bitrook.core.variants.notation cimport take_extras
from bitrook.database.goals cimport CHESS_MOVE_KINDS, NAMES_GOAL, POSITION_GOAL, Goal, GoalsRef, may_yet_meet, named_place
from bitrook.database.placements cimport DAMAGED, first_ply_with_men, has_men
from bitrook.rules.board.base_board cimport BaseBoard

ctypedef int32_t* Numbers
ctypedef Bitboard* Entries

# One game, part of the way through.
cdef struct Walk:
    BoardState state
    Text codes
    int ply
    int plies
    bint is_damaged

ctypedef Walk* WalkRef

cdef BoardState USUAL_START

cdef inline unsigned int short_key(BoardStateRef state) noexcept nogil
cdef bint play_rare_move(BoardStateRef state, MoveCode move) noexcept nogil
cdef inline bint step(WalkRef walk) noexcept nogil
cdef void step_to(WalkRef walk, int ply) noexcept nogil
cdef bint is_same(BoardStateRef one, BoardStateRef other) noexcept nogil
cdef inline bint meets_goal(GoalsRef goals, BoardStateRef state) noexcept nogil
cdef inline int first_ply_at_goal(WalkRef walk, GoalsRef goals) noexcept nogil
cdef inline int last_named_place(WalkRef walk, GoalsRef goals) noexcept nogil
cdef Numbers numbers_in(bytes content) noexcept
cdef Py_ssize_t count_within(bytes numbers, Py_ssize_t limit) except -1

cdef class Lines:
    cdef readonly bytes start_ends
    cdef readonly bytes starts
    cdef readonly bytes move_ends
    cdef readonly bytes moves
    cdef Numbers start_at
    cdef Numbers moves_at
    cdef Text start_bytes
    cdef Text move_bytes
    cdef Py_ssize_t count

    cdef void begin(self, WalkRef walk, Py_ssize_t row) noexcept nogil

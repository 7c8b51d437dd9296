from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint32_t

from bitrook.core.types cimport *
from bitrook.rules.board.board cimport Board
from bitrook.search.bindings cimport playable_position
from bitrook.search.workspace cimport Neurons, prefetch
from training.arrays cimport start_of

cdef enum:
    TEACHER_WIDTH = 1024
    TEACHER_STACKS = 8
    FULLY_ACTIVE = 127

ctypedef unsigned char TeacherProducts[TEACHER_WIDTH]
ctypedef unsigned char TeacherHidden[32]

# As in the file.
cdef struct Stack:
    uint32_t hash
    int32_t first_biases[16]
    int8_t first_weights[16][TEACHER_WIDTH]
    int32_t second_biases[32]
    int8_t second_weights[32][32]
    int32_t last_bias
    int8_t last_weights[32]

# One side's sums, for the pieces that last stood round a king on one square.
cdef struct Sight:
    int16_t sums[TEACHER_WIDTH]
    int32_t material[TEACHER_STACKS]
    Bitboard pieces[2][6]

ctypedef Stack* StackRef
ctypedef Sight* SightRef

cdef struct Change:
    SightRef sight
    int feature
    int sign

cdef inline int clamped(int value) noexcept nogil
cdef inline void add_row(Neurons sums, Neurons weights, short sign) noexcept nogil
cdef int run_stack(StackRef stack, SightRef ours, SightRef theirs) noexcept nogil

cdef class Teacher:
    cdef object arrays
    cdef int16_t* weights
    cdef int* material
    cdef StackRef stacks
    cdef Sight sights[2][64]
    cdef Change changes[256]  # for each side, every square emptied and filled
    cdef int change_count

    cdef SightRef look(self, PositionRef position, Color side) noexcept nogil
    cdef inline void note_change(self, SightRef sight, int feature, int sign) noexcept nogil
    cdef void make_changes(self) noexcept nogil
    cdef int raw_score(self, PositionRef position) noexcept nogil
    cdef int centipawns(self, PositionRef position) noexcept nogil

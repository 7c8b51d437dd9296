from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint32_t

from bitrook.core.types cimport *
from bitrook.rules.board.board cimport Board
from bitrook.search.bindings cimport playable_position
from bitrook.search.workspace cimport Neurons, prefetch
from training.arrays cimport start_of
from training.labelling.relations cimport MOST_RELATIONS, RELATION_FEATURES, Relations, list_relations

cdef extern from *:
    """
    typedef int8_t* __restrict bitrook_small_weights;
    """
    ctypedef int8_t* SmallWeights "bitrook_small_weights"

cdef enum:
    TEACHER_WIDTH = 1024
    TEACHER_STACKS = 8
    FULLY_ACTIVE = 127

ctypedef unsigned char TeacherProducts[TEACHER_WIDTH]
ctypedef unsigned char TeacherHidden[128]
ctypedef unsigned char* Activations

# As in the file.
cdef struct Stack:
    uint32_t hash
    int32_t first_biases[32]
    int8_t first_weights[32][TEACHER_WIDTH]
    int32_t second_biases[32]
    int8_t second_weights[32][64]
    int32_t last_bias
    int8_t last_weights[128]

cdef struct Sums:
    int16_t neurons[TEACHER_WIDTH]
    int32_t material[TEACHER_STACKS]

# One side's sums for the pieces that last stood round a king on one square.
cdef struct PlacementSight:
    Sums sums
    Bitboard pieces[2][6]

# And for the relations that it last saw with its king on one wing.
cdef struct RelationSight:
    Sums sums
    Relations relations
    uint8_t is_active[RELATION_FEATURES]

ctypedef Stack* StackRef
ctypedef Sums* SumsRef

cdef struct Change:
    SumsRef sums
    int feature  # a relation's, or a placement's after all of those
    int sign

cdef inline void add_row(Neurons sums, Neurons weights, short sign) noexcept nogil
cdef inline void add_small_row(Neurons sums, SmallWeights weights, short sign) noexcept nogil
cdef inline unsigned short activation(short total) noexcept nogil
cdef inline void multiply_halves(Activations products, Neurons placed, Neurons related) noexcept nogil
cdef inline void activate_twice(Activations hidden, int total, int fraction_bits) noexcept nogil
cdef int run_stack(StackRef stack, Activations products) noexcept nogil

cdef class Teacher:
    cdef object arrays
    cdef int8_t* relation_weights
    cdef int16_t* placement_weights
    cdef int* material
    cdef StackRef stacks
    cdef PlacementSight placement_sights[2][64]
    cdef RelationSight relation_sights[2][2]
    cdef Change changes[4 * MOST_RELATIONS + 256]  # for each side, all that there was and is
    cdef int change_count

    cdef SumsRef see_placements(self, PositionRef position, Color side) noexcept nogil
    cdef SumsRef see_relations(self, PositionRef position, Color side) noexcept nogil
    cdef inline void note_change(self, SumsRef sums, int feature, int sign, bint is_real) noexcept nogil
    cdef inline void ask_for_row(self, int feature) noexcept nogil
    cdef void make_changes(self) noexcept nogil
    cdef int raw_score(self, PositionRef position) noexcept nogil
    cdef int centipawns(self, PositionRef position) noexcept nogil

from libc.math cimport expf
from libc.string cimport memcpy, memset

from bitrook.search.workspace cimport BROAD, NARROW, prefetch
from training.arrays cimport start_of
from training.learning.lanes cimport *
from training.learning.portion cimport *

cdef enum:
    BLOCK = 32  # positions that go through the layers together
    MOST_NEURONS = 1024
    RECENT_POSITIONS = 64

ctypedef int RowStarts[32]
ctypedef float Terms[NARROW]

# The weights of one output's later layers, or their gradients.
cdef struct Later:
    float* first
    float* first_biases
    float* second
    float* second_biases
    float* last
    float* bypass
    float* last_bias

ctypedef Later* LaterRef

cdef struct Block:
    float inputs[BLOCK * MOST_NEURONS]
    float input_slopes[BLOCK * MOST_NEURONS]
    short sums[BLOCK * 2 * MOST_NEURONS]
    float narrow[BLOCK * NARROW]
    float narrow_slopes[BLOCK * NARROW]
    float both_ways[BLOCK * BROAD]
    float both_ways_slopes[BLOCK * BROAD]
    float broad[BLOCK * BROAD]
    float broad_slopes[BLOCK * BROAD]

ctypedef Block* BlockRef

cdef inline float unit(float value) noexcept nogil
cdef inline float chance_of(float score) noexcept nogil
cdef inline void activate(Floats products, Shorts firsts, Shorts seconds, int count) noexcept nogil
cdef inline void pack_slopes(Shorts packed, Floats slopes, Floats scales, Shorts firsts, Shorts seconds, float penalty, float dither) noexcept nogil
cdef int point_at(LaterRef later, object arrays, int output) except -1

cdef class Passes:
    cdef Portion portion
    cdef object arrays
    cdef BlockRef block
    cdef short* rows
    cdef float* scales
    cdef float margin_share
    cdef float activity_share
    cdef float unit_centipawns
    cdef double error
    cdef unsigned int clock
    cdef unsigned int last_used[MOST_BUCKETS * PLAIN_FEATURES]

    cdef inline void ask_for_rows(self, SampleRef sample) noexcept nogil
    cdef void first_layer(self, SampleRef sample, int place) noexcept nogil
    cdef void forward(self, LaterRef weights) noexcept nogil
    cdef void judge(self, SampleRef sample, int place, LaterRef weights, LaterRef gradients) noexcept nogil
    cdef void backward(self, LaterRef turned, LaterRef gradients) noexcept nogil
    cdef void hand_back(self, SampleRef sample, int place) noexcept nogil
    cdef void run_output(self, int output, LaterRef weights, LaterRef turned, LaterRef gradients) noexcept nogil

from libc.string cimport memcpy

from bitrook.core.types cimport *
from bitrook.search.nnue.accumulator cimport update_accumulator
from bitrook.search.nnue.simd cimport *
from bitrook.search.workspace cimport *

cdef enum:
    CENTIPAWNS_PER_UNIT = 150
    NARROW_ONE = 8128
    BROAD_ONE = 4194304

    # Format 1.
    ACTIVATION_ONE = 255
    OUTPUT_ONE = 64
    NEURONS_PER_SUM = 256  # so many products always fit in 32 bits

ctypedef unsigned char Products[MAX_ROW_SIZE]
ctypedef unsigned char Groups[264]  # with room for the last eight to be written whole
ctypedef short BothWays[BROAD]
ctypedef int NarrowSums[NARROW]
ctypedef int BroadSums[BROAD]

cdef struct SetBits:
    unsigned char places[256][8]

cdef SetBits SET_BITS

cdef inline int weigh(Neurons sums, Neurons weights, int first, int last) noexcept nogil
cdef Score single_layer_score(NetworkRef network, FrameRef frame, int bucket) noexcept nogil
cdef inline void find_narrow(NetworkRef network, FrameRef frame, int bucket, int* narrow) noexcept nogil
cdef inline void find_broad(NetworkRef network, int bucket, int* narrow, int* broad) noexcept nogil
cdef Score network_score(WorkerRef worker, FrameRef frame) noexcept nogil

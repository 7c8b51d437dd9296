from libc.math cimport sqrtf
from libc.string cimport memset

from bitrook.search.workspace cimport prefetch
from training.arrays cimport start_of
from training.learning.lanes cimport *
from training.learning.portion cimport *

cdef enum:
    SLICE_NEURONS = 128
    BUCKET_NEURONS = 98304  # a slice of each plain feature

ctypedef int RoundedSlice[SLICE_NEURONS]
ctypedef short SliceSums[SLICE_NEURONS]

cdef struct Adam:
    float rate
    float kept  # of a weight, after its decay
    float mean_step
    float square_step
    float least_spread

ctypedef Adam* AdamRef

cdef inline void descend(Floats weights, Floats means, Floats squares, int* sums, Floats units, AdamRef adam) noexcept nogil
cdef inline void round_row(Shorts row, Floats own, Floats shared) noexcept nogil

cdef class Slice:
    cdef object arrays
    cdef int index
    cdef int pairs
    cdef int king_buckets
    cdef float* weights
    cdef float* means
    cdef float* squares
    cdef short* rows
    cdef readonly object sum_array
    cdef int* sums
    cdef int* shared_sums

    cdef void gather(self, Portion portion, int bucket) noexcept nogil
    cdef void improve(self, int bucket, int* sums, float* units, AdamRef adam) noexcept nogil
    cdef inline void round_feature(self, int bucket, int feature) noexcept nogil

from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memset

from bitrook.core.types cimport *
from bitrook.search.nnue.features cimport PLAIN_FEATURES
from training.arrays cimport start_of
from training.learning.lanes cimport *
from training.records cimport *

cdef enum:
    MOST_BUCKETS = 32
    CHUNK_VIEWS = 4096  # one slice of their gradients fits in the second cache

ctypedef int SquareByKind[12]
ctypedef int CountByBucket[MOST_BUCKETS]

# What one side sees of a position.
cdef struct View:
    int king_bucket
    int slot  # where its gradients go. The views of a king bucket lie together
    uint16_t features[32]

cdef struct Sample:
    int men
    int centipawns
    View views[2]

ctypedef View* ViewRef
ctypedef Sample* SampleRef

cdef class Portion:
    cdef object arrays
    cdef int size
    cdef int width
    cdef int outputs
    cdef int king_buckets
    cdef uint8_t bucket_of_king[32]
    cdef SampleRef samples
    cdef int* sort_keys
    cdef int* key_starts
    cdef int output_starts[MOST_BUCKETS + 1]
    cdef int first_slots[MOST_BUCKETS + 1]
    cdef int first_chunks[MOST_BUCKETS + 1]
    cdef int* list_starts
    cdef int* lists
    cdef readonly object gradient_array
    cdef short* gradients

    cdef inline short* gradients_of(self, int slice_index, int slot) noexcept nogil:
        return self.gradients + (<Py_ssize_t>slice_index * 2 * self.size + slot) * SLICE_PAIRS

    cdef inline void read_sample(self, RecordRef record, SampleRef sample) noexcept nogil
    cdef inline int first_list_of(self, ViewRef view) noexcept nogil
    cdef void sort_samples(self, RecordRef records) noexcept nogil
    cdef void give_slots(self) noexcept nogil
    cdef void list_views(self) noexcept nogil

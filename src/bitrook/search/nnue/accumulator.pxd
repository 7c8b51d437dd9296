from libc.stdint cimport int16_t
from libc.string cimport memcpy

from bitrook.core.types cimport *
from bitrook.search.nnue.features cimport feature_of, outlook
from bitrook.search.workspace cimport *

# The rows to add to an accumulator, and those to take from it.
cdef struct Changes:
    int16_t* added[65]
    int16_t* removed[65]
    int added_count
    int removed_count

ctypedef Changes* ChangesRef

cdef inline void find_changes(NetworkRef network, PositionRef before, PositionRef after, Bitboard squares, Color perspective, int seen, ChangesRef changes) noexcept nogil
cdef inline void move_one(Neurons sums, Neurons highs, Neurons earlier, Neurons added, Neurons removed, int size) noexcept nogil
cdef inline void capture_one(Neurons sums, Neurons highs, Neurons earlier, Neurons added, Neurons removed, Neurons captured, int size) noexcept nogil
cdef inline void exchange_rows(Neurons sums, Neurons highs, Neurons added, Neurons removed, int size) noexcept nogil
cdef void refresh_accumulator(WorkerRef worker, FrameRef frame, Color perspective, int seen) noexcept nogil
cdef void update_accumulator(WorkerRef worker, FrameRef frame, Color perspective) noexcept nogil

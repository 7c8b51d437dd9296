from libc.stdint cimport int16_t

from ..core.types cimport *
from .workspace cimport *

cdef enum:
    ACTIVATION_ONE = 255
    OUTPUT_ONE = 64
    CENTIPAWNS_PER_UNIT = 150
    NEURONS_PER_SUM = 256  # so many products always fit in 32 bits
    NO_FEATURE = 768  # its weights are all 0

# The features that a move adds to a view, and those it removes.
cdef struct Changes:
    int added[3]
    int removed[3]
    int added_count
    int removed_count

ctypedef Changes* ChangesRef

cdef inline int orientation(PositionRef position, Color viewer) noexcept nogil
cdef inline int feature_of(PieceCode piece, Square square, Color viewer, int flip) noexcept nogil
cdef inline void find_changes(PositionRef before, PositionRef after, Color viewer, ChangesRef changes) noexcept nogil
cdef inline void move_one(Neurons sums, Neurons earlier, Neurons added, Neurons removed, int width) noexcept nogil
cdef inline void move_two(Neurons sums, Neurons earlier, Neurons added, Neurons removed, Neurons also_added, Neurons also_removed, int width) noexcept nogil
cdef inline void add_weights(Neurons sums, Neurons weights, int width) noexcept nogil
cdef inline int weigh(Neurons sums, Neurons weights, int first, int last) noexcept nogil
cdef void refresh_view(NetworkRef network, PositionRef position, Color viewer, Neurons sums) noexcept nogil
cdef void update_view(NetworkRef network, FrameRef frame, Color viewer) noexcept nogil
cdef Score network_score(NetworkRef network, FrameRef frame) noexcept nogil

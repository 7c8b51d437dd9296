from bitrook.core.attacks cimport *
from bitrook.core.types cimport *
from bitrook.search.nnue.layers cimport network_score
from bitrook.search.workspace cimport *

cdef enum:
    SURE_WIN = 1000

cdef inline int steps_between(Square one, Square other) noexcept nogil
cdef bint mates_by_force(PositionRef position, Color strong) noexcept nogil
cdef Score mating_score(PositionRef position, Color strong) noexcept nogil
cdef Score evaluate(WorkerRef worker, FrameRef frame) noexcept nogil

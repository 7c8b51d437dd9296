from bitrook.core.attacks cimport *
from bitrook.core.types cimport *
from bitrook.search.workspace cimport *

cdef bint exchange_gains(PositionRef position, MoveCode move, int threshold) noexcept nogil

from ..core.attacks cimport *
from ..core.types cimport *
from .workspace cimport *

cdef bint exchange_gains(PositionRef position, MoveCode move, int threshold) noexcept nogil

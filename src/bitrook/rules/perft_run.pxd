from ..core.perft cimport PerftRun, close_run, count_leaves, open_run
from ..core.types cimport *
from .base_board cimport BaseBoard

cdef class LeafCounter:
    cdef PerftRun run

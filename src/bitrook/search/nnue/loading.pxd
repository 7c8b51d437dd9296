from libc.stdint cimport int8_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from bitrook.core.types cimport *
from bitrook.search.table cimport HUGE_PAGE, align_up, ask_for_huge_pages
from bitrook.search.workspace cimport *

ctypedef int8_t* ByteWeights

cdef class LoadedNetwork:
    cdef void* memory
    cdef char* unused
    cdef Network network

    cdef void* place(self, object numbers) except NULL

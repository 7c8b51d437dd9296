from libc.stdint cimport int64_t
from libc.string cimport memcmp

from bitrook.core.types cimport *
from bitrook.database.lines cimport Entries, Lines, Numbers, Walk, is_same, numbers_in, step_to

cdef enum:
    BLOCK_BITS = 5
    STRETCH = 1024  # entries whose moves stay in the cache between two passes
    DEEPEST_COMPARED = 300
    NO_NEXT_CODE = 0xFFFF

ctypedef int64_t* GameIds
ctypedef uint16_t* MoveCodes

cdef struct IndexColumns:
    Entries entries
    Numbers keys
    GameIds ids
    Numbers plies
    MoveCodes moves
    uint8_t* is_new

ctypedef IndexColumns* IndexColumnsRef

cdef class IndexRows:
    cdef Lines lines
    cdef int64_t first_id
    cdef bytes blocks
    cdef Numbers row_of_block
    cdef Count positions

    cdef inline Count first_number(self, Py_ssize_t row) noexcept nogil
    cdef void place(self, IndexColumnsRef columns, Py_ssize_t start, Py_ssize_t stop) noexcept nogil
    cdef inline bint open_alike(self, int one, int other, int plies) noexcept nogil
    cdef bint compare(self, IndexColumnsRef columns, Py_ssize_t start, Py_ssize_t stop) noexcept nogil

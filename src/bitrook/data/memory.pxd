from cpython.buffer cimport PyBUF_SIMPLE, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer

cdef class Memory:
    cdef Py_buffer view
    cdef unsigned char* start
    cdef Py_ssize_t length

cdef Memory hold(object owner, Py_ssize_t least_length, bint is_written)

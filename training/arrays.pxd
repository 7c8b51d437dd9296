cdef inline void* start_of(object array) except? NULL:
    # The caller keeps the NumPy array alive.
    return <void*><size_t>array.ctypes.data

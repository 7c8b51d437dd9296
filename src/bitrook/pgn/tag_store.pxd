from .grammar cimport Walker, next_tag, start_walker
from .texts cimport read_tags, tag_name, tag_value
from .tokens cimport *

cdef enum:
    SINGLE_LOOKUPS = 2

cdef class TagStore:
    cdef object tags
    cdef bytes unread
    cdef int lookups

    cdef object look_up(self, object name)

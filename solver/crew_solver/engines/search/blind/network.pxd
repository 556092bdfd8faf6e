cimport cython


@cython.final
cdef class Network:
    cdef const signed char[::1] weights
    cdef int first_row, count, shared
    cdef int[MOST_ACTIVE_CUES] rows
    cdef short[NEURONS] shared_sums, sums

    cdef void begin(self, int decision) noexcept
    @cython.locals(value=int)
    cdef void note(self, int cue, int first, int second, int third) noexcept
    cdef void share(self) noexcept
    cdef void begin_option(self) noexcept
    @cython.locals(score=int, output=Py_ssize_t, neuron=Py_ssize_t)
    cdef int score(self) noexcept
    @cython.locals(index=int)
    cdef list active_rows(self)
    @cython.locals(at=Py_ssize_t, neuron=Py_ssize_t)
    cdef void _add_rows(self) noexcept

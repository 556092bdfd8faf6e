cimport cython

cdef int MULTIPLIER, BITS


@cython.final
cdef class Noise:
    cdef long long state

    cdef void seed(self, long long seed) noexcept
    cdef int below(self, int limit) noexcept

cimport cython

from crew_solver.engines.search.board cimport Mask

cdef int FIRST_SIZE, WORDS, HALF_BITS
cdef Mask HALF, FIRST_FACTOR, SECOND_FACTOR


@cython.final
cdef class Table:
    cdef Mask size, count, latest
    cdef Mask[::1] slots

    cpdef Mask get(self, Mask first, Mask second) noexcept
    @cython.locals(at=Mask)
    cpdef Mask get_another(self) noexcept
    @cython.locals(slot=Mask)
    cpdef void add(self, Mask first, Mask second, Mask value) noexcept
    @cython.locals(slot=Mask)
    cdef Mask _home_of(self, Mask first, Mask second) noexcept
    @cython.locals(at=Mask)
    cdef Mask _find(self, Mask first, Mask second, Mask slot) noexcept
    @cython.locals(slot=Mask, at=Mask)
    cdef void _grow(self) noexcept

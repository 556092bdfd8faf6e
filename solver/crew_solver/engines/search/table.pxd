cimport cython

from crew_solver.engines.search.board cimport Mask

cdef int FIRST_SIZE, WORDS, HALF_BITS
cdef Mask HALF, FIRST_FACTOR, SECOND_FACTOR


@cython.final
cdef class Table:
    cdef public Mask size, count
    cdef Mask[::1] slots

    cdef Mask get(self, Mask first, Mask second) noexcept
    cdef void put(self, Mask first, Mask second, Mask value) noexcept
    @cython.locals(slot=Mask, at=Mask)
    cdef Mask _place_of(self, Mask first, Mask second) noexcept
    @cython.locals(slot=Mask, at=Mask)
    cdef void _grow(self) noexcept

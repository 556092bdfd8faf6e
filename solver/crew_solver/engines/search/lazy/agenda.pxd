cimport cython

from crew_solver.engines.search.board cimport Mask

cdef int FIRST_SIZE, WORDS


@cython.final
cdef class Agenda:
    cdef Mask[::1] entries
    cdef int size
    cdef Mask states, trick

    cdef void add(self, Mask distance, Mask states, Mask trick) noexcept
    @cython.locals(nearest=int)
    cdef void take_nearest(self, int first) noexcept

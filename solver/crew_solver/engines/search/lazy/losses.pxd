cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.lazy.colours cimport Colours
from crew_solver.engines.search.table cimport Table

cdef int LEADER_BITS


@cython.final
cdef class Losses:
    cdef Bitboard board
    cdef Colours colours
    cdef Table table

    cdef bint cover(self, Mask states) noexcept
    cdef void add(self, Mask states) noexcept
    @cython.locals(key=Mask)
    cdef Mask _key(self, Mask states) noexcept
    cdef bint _is_part_of(self, Mask states, Mask others) noexcept

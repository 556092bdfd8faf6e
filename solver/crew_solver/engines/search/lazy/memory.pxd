cimport cython

from crew_solver.engines.search.board cimport Mask
from crew_solver.engines.search.table cimport Table

cdef int ROOM_OF_A_GAME


@cython.final
cdef class Memory:
    cdef Mask[::1] results
    cdef Table ends
    cdef Mask end

    @cython.locals(end=Mask)
    cdef Mask start_of(self, Mask layout, Mask circumstances) noexcept

cimport cython

from crew_solver.engines.search.blind.cues cimport Cues
from crew_solver.engines.search.blind.network cimport Network
from crew_solver.engines.search.blind.state cimport State
from crew_solver.engines.search.board cimport Bitboard, Mask


@cython.final
cdef class Playouts:
    cdef public State state
    cdef State saved
    cdef int saved_depth
    cdef Mask saved_open_tasks
    cdef Bitboard board
    cdef Network network
    cdef Cues cues

    @cython.locals(index=int)
    cpdef list options(self)
    cpdef list outcomes(self, list options)
    cpdef int outcome(self) noexcept
    cdef void _save(self) noexcept
    cdef void _restore(self) noexcept
    cpdef int play_to_the_end(self) noexcept
    cpdef int by_instinct(self) noexcept
    cdef int _score_of(self, int option) noexcept

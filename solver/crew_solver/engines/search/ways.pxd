cimport cython

from crew_solver.engines.search.table cimport Mask, Table

cdef Mask[40] BIT, BEATS
cdef Mask[5] SUIT
cdef int[512] COUNT, HIGHEST
cdef int NEVER, ROCKETS


@cython.final
cdef class Ways:
    cdef Table table
    cdef Mask[5] banned
    cdef int[5] rounds
    cdef int card, holder, taker, effort, suit, best
    cdef Mask frozen
    cdef bint bounds_known

    cdef void look(self) noexcept
    cdef int easiest(self, int card, int taker) noexcept
    cdef Mask losers(self, int suit, int best) noexcept
    cdef bint must_be_void(self, int seat, int suit, int best) noexcept
    cdef void _try(self, int suit, int best) noexcept
    cdef int _effort_to_shed(self, int seat, int suit, int best) noexcept
    cdef int rounds_before(self, int suit, int best) noexcept
    cdef int _most_rounds(self, int suit, Mask kept) noexcept

cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.lazy.agenda cimport Agenda
from crew_solver.engines.search.lazy.bounds cimport Bounds
from crew_solver.engines.search.lazy.colours cimport Colours
from crew_solver.engines.search.lazy.guide cimport Guide
from crew_solver.engines.search.lazy.losses cimport Losses
from crew_solver.engines.search.lazy.tricks cimport Tricks

cdef Mask[CARDS] BIT
cdef Mask[COLOURS] BIT_OF_STATE
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF
cdef int MOST_TASKS_THAT_COUNT


@cython.final
cdef class LazySearch:
    cdef public Bitboard board
    cdef public Colours colours
    cdef Bounds bounds
    cdef Losses losses
    cdef Guide guide
    cdef Tricks tricks
    cdef public long long nodes, promise
    cdef long long node_limit
    cdef public list line

    @cython.locals(states=Mask, is_between_tricks=bint)
    cpdef int run(self, long long nodes, long long seed) except -1
    @cython.locals(cards=Mask)
    cdef Mask _plain_discards(self) noexcept
    @cython.locals(after=Mask, cards=Mask, best=int, trick=Mask, result=int)
    cdef int _visit(self, Mask states) except -1

cimport cython

from crew_solver.engines.search.outlook cimport Outlook
from crew_solver.engines.search.table cimport Mask, Table

cdef Mask[40] BIT, BEATS
cdef Mask[5] SUIT
cdef int LOST, WON, OUT_OF_NODES, ROCKETS, MOST_PLANS


@cython.final
cdef class Walk:
    cdef Table table
    cdef Outlook outlook
    cdef set lost
    cdef public list line
    cdef public long long nodes
    cdef long long node_limit, noise, dice
    cdef int[14 * 40] price
    cdef Mask[14 * 5] playable, allowed
    cdef int[14 * 64] plans

    cpdef int run(self, long long nodes, int noise, long long seed) except -1
    cdef int _visit(self) except -1
    cdef void _note_choices(self) noexcept
    cdef Mask _out_of_turn(self, Mask banned) noexcept
    cdef int _make_plans(self, int first) noexcept
    cdef int _add_plan(self, int first, int end, int suit, int best, int winner) noexcept
    cdef Mask _follows(self, int seat, int suit) noexcept
    cdef Mask _pool(self, int seat, int suit, int best, int winner) noexcept
    cdef int _cheapest(self, Mask pool) noexcept
    cdef int _fill(self, int suit, int best, int winner, int seat, Mask cards, bint everything) except -1
    cdef void _record(self, Mask cards, int winner)
    cdef int _roll(self) noexcept

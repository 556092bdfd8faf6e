cimport cython

from crew_solver.engines.search.outlook cimport Outlook
from crew_solver.engines.search.suits cimport Suits
from crew_solver.engines.search.table cimport Mask, Table

cdef Mask[40] BIT, BEATS
cdef Mask[5] SUIT
cdef int LOST, WON, OUT_OF_NODES, UNFINISHED, NEVER, ROCKETS, DEAR, DISCARD_VALUE, MOST_PLANS


@cython.final
cdef class Walk:
    cdef public Table table
    cdef Outlook outlook
    cdef Suits suits
    cdef bint thorough, has_suits
    cdef int width, cheapest_cost
    cdef Mask cheapest_trick
    cdef Mask[14 * 64] tricks
    cdef int[4] weight
    cdef set lost
    cdef public list line
    cdef public long long nodes
    cdef long long node_limit, noise, dice
    cdef int[14 * 40] price, order
    cdef Mask[14 * 5] playable, allowed
    cdef int[14 * 64] plans

    cpdef int run(self, long long nodes, int noise, long long seed, int width, bint thorough) except -1
    cdef int _visit(self) except -1
    cdef bint _by_suits(self) noexcept
    cdef int _expand(self) except -1
    cdef int _try(self, Mask cards, int best) except -1
    cdef void _find_cheapest(self, int suit, int best, int winner, int seat, Mask cards, int cost)
    cdef void _note_choices(self)
    cdef Mask _out_of_turn(self, Mask banned) noexcept
    cdef int _make_plans(self, int first) except -1
    cdef int _add_plan(self, int first, int end, int suit, int best, int winner) except -1
    cdef Mask _follows(self, int seat, int suit) noexcept
    cdef Mask _pool(self, int seat, int suit, int best, int winner) noexcept
    cdef int _cheapest(self, Mask pool) noexcept
    cdef int _fill(self, int suit, int best, int winner, int seat, Mask cards) except -1
    cdef void _record(self, Mask cards, int winner)
    cdef int _roll(self, int below) noexcept

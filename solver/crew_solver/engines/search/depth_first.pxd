cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.moves cimport Moves
from crew_solver.engines.search.ordering cimport Ordering
from crew_solver.engines.search.prices cimport Prices
from crew_solver.engines.search.pruning cimport Pruning

cdef Mask[CARDS] BIT
cdef int TOO_DEAR, CARD_FIELD, SUIT_AT, SUIT_FIELD, PLAN_COST_AT


@cython.final
cdef class DepthFirstSearch:
    cdef public Bitboard board
    cdef Moves moves
    cdef Pruning pruning
    cdef Prices prices
    cdef Ordering ordering
    cdef set lost
    cdef public list line
    cdef public long long nodes
    cdef long long node_limit
    cdef int width, cheapest_cost
    cdef Mask cheapest_trick
    cdef int[DEPTHS * MOST_PLANS] plans
    cdef Mask[DEPTHS * MOST_PLANS] cheapest_tricks

    cpdef int run(self, long long nodes, int noise, long long seed, int width) except -1
    cdef int _visit(self) except -1
    cdef bint _is_pruned(self) noexcept
    cdef int _try_every_trick(self) except -1
    cdef int _try_plan(self, int suit, int best, int winner, int seat, Mask cards) except -1
    cdef int _try(self, Mask cards, int best) except -1
    cdef int _list_plans(self, int first) noexcept
    cdef bint _has_a_trick(self, int suit, int best, int winner) noexcept
    cdef void _insert_plan(self, int first, int end, int suit, int best) noexcept

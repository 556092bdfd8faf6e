cimport cython

from crew_solver.engines.search.table cimport Mask, Table

cdef Mask[40] BIT
cdef Mask[5] SUIT
cdef int[512] COUNT, HIGHEST, LOWEST
cdef int NEVER, NOBODY, ROCKETS, ROUNDS, COST, ROUND_COST, RUFF_COST, TASK_DISCARD_COST


@cython.final
cdef class Suits:
    cdef Table table
    cdef Mask[::1] known
    cdef Mask[4] cards
    cdef Mask[5] held
    cdef int[40] holder
    cdef Mask goals, may_be_hidden
    cdef int[4 * 5] discard_cost

    cdef void _survey(self) noexcept
    cdef int _cost_of_a_discard(self, int seat, int besides) noexcept
    cdef int cost(self, int suit, Mask left) noexcept
    cdef bint hopeful(self) noexcept
    cdef int _chances(self, int seat, int besides) noexcept
    cdef Mask _longest(self, Mask left, int suit) noexcept
    cdef Mask _solve(self, int suit, Mask left) noexcept
    cdef bint _too_early(self, int card, Mask left) noexcept
    cdef Mask _rounds(self, int suit, Mask left, int seat, Mask cards) noexcept
    cdef Mask _after_round(self, int suit, Mask left, Mask cards) noexcept
    cdef Mask _better(self, Mask result, Mask other, Mask step) noexcept

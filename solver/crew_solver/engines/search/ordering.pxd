cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.noise cimport Noise
from crew_solver.engines.search.prices cimport Prices

cdef Mask[CARDS] BIT
cdef Mask[SUITS] SUIT
cdef int VALUE_OF_A_DISCARD, VALUE_OF_A_NEEDED_WIN


@cython.final
cdef class Ordering:
    cdef Bitboard board
    cdef Prices prices
    cdef Noise random
    cdef int noise
    cdef int[DEPTHS * CARDS] price

    cdef void start_attempt(self, int noise, long long seed) noexcept
    cdef void prepare(self) noexcept
    cdef int cost_of_card(self, int card) noexcept
    cdef int cost_of_plan(self, int suit, int best, int winner) noexcept
    cdef int first_of(self, Mask cards) noexcept

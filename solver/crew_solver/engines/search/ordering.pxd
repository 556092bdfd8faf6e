cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.prices cimport Prices
from crew_solver.engines.search.suit_games cimport SuitGames

cdef Mask[CARDS] BIT
cdef Mask[SUITS] SUIT
cdef int VALUE_OF_A_DISCARD, VALUE_OF_A_NEEDED_WIN, LEAST_COLOUR_WEIGHT, RANGE_OF_COLOUR_WEIGHTS
cdef int RANDOM_MULTIPLIER, RANDOM_BITS, RANDOM_MODULUS


@cython.final
cdef class Ordering:
    cdef Bitboard board
    cdef Prices prices
    cdef long long noise, random_state
    cdef int[COLOURS] colour_weight
    cdef int[DEPTHS * CARDS] price, priority

    cdef void start_attempt(self, int noise, long long seed) noexcept
    cdef void prepare(self) noexcept
    cdef void weigh_discards(self, SuitGames games) noexcept
    cdef int cost_of_card(self, int card) noexcept
    cdef int cost_of_plan(self, int suit, int best, int winner) noexcept
    cdef int cost_of_colours(self, SuitGames games, Mask left) noexcept
    cdef int first_of(self, Mask cards) noexcept
    cdef int _random(self, int below) noexcept

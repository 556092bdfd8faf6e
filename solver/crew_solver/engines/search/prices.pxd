cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.pruning cimport Pruning
from crew_solver.engines.search.ways cimport Ways

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF
cdef int UNIT
cdef int[CARDS] BASE_PRICE


@cython.final
cdef class Prices:
    cdef Bitboard board
    cdef Pruning pruning
    cdef Ways ways
    cdef int[CARDS] price, weight, failures
    cdef int[MOST_SEATS] lead_value

    cdef void note_failure(self, int card) noexcept
    cdef void learn_from_failures(self) noexcept
    cdef void update(self) noexcept
    @cython.locals(has_to_wait=bint)
    cdef void _price_a_task(self, int way) noexcept
    @cython.locals(is_ready=bint)
    cdef void _price_for_a_way(self, int way, int weight) noexcept
    cdef void _price_for_a_discard(self, int seat, int suit_to_shed, int weight) noexcept
    cdef void _price_for_turning_up(self, int card, int weight) noexcept
    cdef void _price_a_card_that_may_not_win(self, int card) noexcept
    cdef void _price_for_rules_on_tricks(self, int seat) noexcept
    cdef void _keep_a_winner_for_the_end(self, int seat) noexcept
    cdef void _shed_high_cards(self, int seat) noexcept
    cdef void _add_to_prices(self, Mask cards, int change) noexcept

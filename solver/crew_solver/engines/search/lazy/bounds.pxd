cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.lazy.colours cimport Colours

cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] COUNT
cdef Mask[SUITS] SUIT
cdef int LOWEST_OF_EACH_NIBBLE


@cython.final
cdef class Bounds:
    cdef Bitboard board
    cdef Colours colours
    cdef int[MOST_SEATS] spare
    cdef Mask[COLOURS] result, lengths
    cdef Mask[REMEMBERED_WINS] wins, wins_are_for
    cdef Mask useful_credits, shortfall

    cdef int cards_left(self, int seat) noexcept
    @cython.locals(lengths=Mask)
    cdef Mask lengths_in(self, Mask states) noexcept
    cdef int credit_of(self, int seat, Mask lengths) noexcept
    @cython.locals(total=Mask, lengths=Mask)
    cdef bint is_lost(self, Mask states) noexcept
    @cython.locals(total=Mask, wins=Mask)
    cdef int _fewest_tricks(self) noexcept
    @cython.locals(packed=Mask, wins=int)
    cdef Mask _wins_for_tasks(self) noexcept
    cdef Mask _tasks_of(self, int seat) noexcept
    cdef bint _has_a_colour_in_one_hand(self) noexcept
    @cython.locals(cards=Mask)
    cdef Mask _colours_of_no_other(self, int seat) noexcept
    @cython.locals(rocket_rounds=int, chances=Mask, balance=Mask)
    @cython.locals(least_regained=Mask, greatest_need=Mask)
    cdef bint _gets_discards(self, int seat, int credit) noexcept

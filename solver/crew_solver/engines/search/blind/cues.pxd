cimport cython

from crew_solver.engines.search.blind.network cimport Network
from crew_solver.engines.search.blind.state cimport State
from crew_solver.engines.search.blind.view cimport View
from crew_solver.engines.search.board cimport Bitboard, Mask

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF


@cython.final
cdef class Cues:
    cdef State state
    cdef Bitboard board
    cdef Network network
    cdef View view
    cdef int decision, later_seats, led, best, winner, due, prospect

    @cython.locals(voids=int, suit=int, crew=int, turn=int, standing=int, rest=Mask)
    cdef void of_the_situation(self) noexcept
    @cython.locals(limits=int, until_level=int)
    cdef void _of_the_rules_on_tricks(self) noexcept
    cdef int _permission(self, int seats) noexcept
    cdef bint _has_the_highest(self, int suit) noexcept
    cdef bint _is_waiting(self, int card) noexcept
    cdef int _rivals_of(self, int card) noexcept
    cdef void of_an_option(self, int card) noexcept
    @cython.locals(is_held=bint)
    cdef void _of_a_pick(self, int card) noexcept
    @cython.locals(claim=int)
    cdef void _of_a_call(self, int card) noexcept
    @cython.locals(voids=int, comes_first=bint, rest=Mask)
    cdef void _of_a_card_in_its_suit(self, int card, int use) noexcept
    @cython.locals(side=int, above=int, below=int)
    cdef void _of_a_named_card_of_the_suit(self, int card, int named, Mask own, int use) noexcept
    @cython.locals(takes_the_lead=bint, use=int, is_known=int, rest=Mask)
    cdef void _of_a_card_played(self, int card) noexcept
    @cython.locals(allowed=Mask, is_barred=bint)
    cdef int _seat_that_has_to_win(self, Mask cards) noexcept
    @cython.locals(is_in_order=bint, can_be_mended=bint, rest=Mask)
    cdef int _prospect(self, Mask cards) noexcept
    @cython.locals(possible=Mask)
    cdef int _threat(self) noexcept
    @cython.locals(wish=int, chance=int)
    cdef void _of_a_later_seat(self, int seat) noexcept
    @cython.locals(possible=int, fewest_others=int, fate=int, would_win=bint, place=int, to_beat=int)
    cdef void _of_a_card_that_may_fall(self, int card, int threat) noexcept

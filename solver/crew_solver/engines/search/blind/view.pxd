cimport cython

from crew_solver.engines.search.blind.state cimport State
from crew_solver.engines.search.board cimport Bitboard, Mask

cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] COUNT
cdef Mask[SUITS] SUIT


@cython.final
cdef class View:
    cdef State state
    cdef Bitboard board
    cdef int seat
    cdef Mask hand, live, waiting, might_win, named
    cdef Mask[MOST_SEATS] may_hold, surely_holds
    cdef int[MOST_SEATS] wish

    cdef void look(self, int seat) noexcept
    @cython.locals(hidden=Mask, once=Mask, twice=Mask, is_all_seen=bint)
    cdef void _look_at_the_hands(self, int viewer) noexcept
    @cython.locals(rest=Mask)
    cdef void _look_at_the_goals(self) noexcept
    @cython.locals(is_for_good=bint)
    cdef int _wish_of(self, int seat) noexcept
    cdef int wish_in(self, int seat, int suit) noexcept
    cdef Mask ready_in(self, int suit) noexcept
    cdef int holding(self, int seat, int suit, Mask cards) noexcept
    cdef int role_of(self, int card) noexcept
    cdef int holder_of(self, int card) noexcept
    cdef int place_of(self, int card) noexcept

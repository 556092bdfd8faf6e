cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.moves cimport Moves

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] HIGHEST
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF


@cython.final
cdef class State:
    cdef public Bitboard board
    cdef Moves moves
    cdef public int commander, radio_from, picker, radios, asked
    cdef int count, led, best
    cdef bint dead_zone, is_lost
    cdef Mask cards
    cdef int[MOST_OPTIONS] options
    cdef Mask[MOST_SEATS] may_hold
    cdef int[MOST_SEATS] picks_left

    cpdef void set_seat(self, int seat, Mask may_hold, int picks_left) noexcept
    cdef void copy_from(self, State other) noexcept
    cpdef bint is_won(self) noexcept
    cpdef bint is_over(self) noexcept
    cpdef int decision(self) noexcept
    @cython.locals(seat=int)
    cpdef int seat(self) noexcept
    @cython.locals(cards=Mask, count=int)
    cdef int list_options(self) noexcept
    @cython.locals(cards=Mask, held=Mask)
    cdef Mask _cards_to_show(self, Mask hand) noexcept
    cpdef void choose(self, int option) noexcept
    @cython.locals(above=Mask, below=Mask)
    cdef Mask ruled_out_by_a_call(self, int seat, int card) noexcept
    cdef void _call(self, int seat, int card) noexcept
    cdef void _play(self, int seat, int card) noexcept
    cdef bint _breaks_a_goal(self) noexcept
    cdef bint may_win_with(self, int seat, int card) noexcept

cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.ways cimport Ways

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef Mask[SUITS] SUIT


@cython.final
cdef class Pruning:
    cdef Bitboard board
    cdef Ways ways
    cdef int stuck_card, needed_ways, found_ways
    cdef int[MOST_SEATS] most_tricks
    cdef int[2 * CARDS] way_card, way_taker, way_suit, way_best, way_effort

    cdef bint is_lost(self) noexcept
    cdef bint is_lost_by_counts(self) noexcept
    cdef bint _can_be_won(self, int card) noexcept
    cdef int _easiest_taker(self, int card) noexcept
    cdef bint _enough_can_win(self, int group) noexcept
    cdef bint _has_a_way(self, int card, int taker) noexcept
    @cython.locals(exit_rockets=Mask, needed=int)
    cdef bint _has_exits_for_its_rockets(self, int seat) noexcept
    cdef bint _tricks_can_suit(self, int seat) noexcept
    cdef bint _rockets_can_lose(self, int seat, int may_win) noexcept

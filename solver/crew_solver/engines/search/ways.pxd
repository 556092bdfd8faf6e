cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] COUNT
cdef int[ALL_RANKS + 1] HIGHEST
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF
cdef int EFFORT_OF_A_ROUND, EFFORT_OF_A_DISCARD, EFFORT_OF_TURNING_UP


@cython.final
cdef class Ways:
    cdef Bitboard board
    cdef Mask[MOST_SEATS] banned
    cdef int[SUITS] most_rounds
    cdef int card, holder, taker, effort, suit, best
    cdef Mask kept
    cdef bint knows_most_rounds

    cdef void prepare(self) noexcept
    cdef void consider(self, int card, int taker) noexcept
    cdef int easiest(self, int card, int taker) noexcept
    cdef Mask harmless_cards(self, int suit, int best) noexcept
    cdef bint must_be_void(self, int seat, int suit, int best) noexcept
    cdef int rounds_before(self, int suit, int best) noexcept
    cdef void _try(self, int suit, int best) noexcept
    cdef int _effort_to_shed(self, int seat, int suit, int best) noexcept
    cdef int _most_discards(self, int seat, int suit) noexcept
    cdef int _most_rounds(self, int suit, Mask kept) noexcept

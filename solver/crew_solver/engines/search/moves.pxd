cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] HIGHEST
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF


@cython.final
cdef class Moves:
    cdef Bitboard board
    cdef Mask[DEPTHS * MOST_SEATS] playable, collectable

    cdef void prepare(self, bint is_lazy) noexcept
    cdef Mask playable_by(self, int seat) noexcept
    cdef Mask collectable_by(self, int seat) noexcept
    cdef bint may_win_this_trick(self, int seat) noexcept
    cdef Mask winning_cards(self, int seat, int suit) noexcept
    cdef Mask losing_cards(self, int seat, int suit, int best, int winner) noexcept
    cdef Mask _following(self, int seat, int suit) noexcept
    cdef Mask _without_equals(self, int seat, Mask among) noexcept
    @cython.locals(cards=Mask)
    cdef Mask _held_back(self) noexcept
    cdef Mask _with_later_tasks(self, Mask banned) noexcept

cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.lazy.agenda cimport Agenda
from crew_solver.engines.search.lazy.bounds cimport Bounds
from crew_solver.engines.search.lazy.colours cimport Colours
from crew_solver.engines.search.lazy.guide cimport Guide
from crew_solver.engines.search.lazy.losses cimport Losses
from crew_solver.engines.search.moves cimport Moves

cdef Mask[CARDS] BEATS
cdef Mask[CARDS] BIT
cdef Mask[COLOURS] BIT_OF_STATE
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF


@cython.final
cdef class Tricks:
    cdef Bitboard board
    cdef Colours colours
    cdef Bounds bounds
    cdef Losses losses
    cdef Guide guide
    cdef Moves moves
    cdef Agenda agenda
    cdef int[MOST_SEATS] credit
    cdef Mask[MOST_SEATS] explicit
    cdef Mask has_plain, all_explicit, on_the_table, shedders, suit, best

    @cython.locals(played=Mask)
    cdef void list_from(self, Mask states) noexcept
    cdef int _length(self, Mask state, int seat) noexcept
    cdef void _choose_shedders(self, Mask others, Mask state, int seat, Mask shedders) noexcept
    @cython.locals(each_round=Mask)
    cdef void _choose_a_round(self, Mask others, Mask state) noexcept
    cdef void _choose_a_rocket(self, Mask states, Mask cards, Mask seats) noexcept
    cdef void _let_it_win(self, Mask states, Mask cards, Mask seats, int best) noexcept
    cdef void _finish(self, Mask states, Mask cards, Mask seats) noexcept
    cdef Mask _without(self, Mask states, int card) noexcept
    @cython.locals(trick=Mask)
    cdef void _weigh(self, Mask states, Mask cards) noexcept

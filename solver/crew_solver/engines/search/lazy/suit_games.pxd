cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.lazy.memory cimport Memory

cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] COUNT
cdef int[ALL_RANKS + 1] HIGHEST
cdef int[ALL_RANKS + 1] LOWEST
cdef Mask[SUITS] SUIT
cdef int[CARDS] SUIT_OF
cdef int ROUND_COST, RUFF_COST
cdef Mask ONE_ROUND, ONE_COST, EVEN_NIBBLES, BIT_ABOVE_EACH
cdef int TASK_DISCARD_COST, DEAREST_DISCARD


@cython.final
cdef class SuitGames:
    cdef Bitboard board
    cdef Memory memory
    cdef Mask[COLOURS] layout, columns, relevant
    cdef Mask[CARDS] cover
    cdef Mask[MOST_SEATS] held
    cdef Mask start, goal_cards, under_their_colour, may_be_face_down
    cdef int[COLOURS * MOST_SEATS] discard_cost

    cdef void _note_the_hands(self) noexcept
    cdef void _note_the_columns(self) noexcept
    @cython.locals(layout=Mask)
    cdef Mask _layout(self, int suit) noexcept
    cdef int _cost_of_a_discard(self, int seat, int except_suit) noexcept
    cdef bint is_lost(self, int suit, Mask left, Mask face_down) noexcept
    cdef Mask result(self, int suit, Mask left, Mask face_down) noexcept
    cdef Mask lost_result(self) noexcept
    cdef Mask _most_rounds(self, Mask left, int suit, Mask face_down) noexcept
    @cython.locals(circumstances=Mask)
    cdef Mask _solve_with_its_rockets(self, int suit, Mask left) noexcept
    cdef Mask _solve(self, int suit, Mask left) noexcept
    @cython.locals(holder_below=int, holder=int)
    cdef Mask _distinct(self, int suit, Mask left) noexcept
    cdef bint _has_to_wait(self, int card, Mask left) noexcept
    cdef Mask _best_round(self, int suit, Mask left, Mask distinct, int seat, Mask cards) noexcept
    @cython.locals(can_ruff=bint)
    cdef Mask _after_round(self, int suit, Mask left, Mask cards) noexcept
    cdef Mask _least(self, Mask one, Mask other) noexcept
    cdef Mask best_of(self, Mask result, Mask other, Mask step) noexcept

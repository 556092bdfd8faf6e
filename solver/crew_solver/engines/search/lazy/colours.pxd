cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.lazy.suit_games cimport SuitGames
from crew_solver.engines.search.table cimport Table

cdef Mask[CARDS] BIT
cdef int[ALL_RANKS + 1] COUNT
cdef int[ALL_RANKS + 1] HIGHEST
cdef int[ALL_RANKS + 1] LOWEST
cdef Mask[SUITS] SUIT
cdef int REMAINDERS, HOLDER_BITS, FIRST_STATES


@cython.final
cdef class Colours:
    cdef Bitboard board
    cdef SuitGames games
    cdef Mask rockets, face_down, shape_after
    cdef public Mask explicit
    cdef public bint is_full
    cdef Mask[MOST_SEATS] held
    cdef Mask[::1] lengths, shape_of, bit_of, pattern_of, next_of_shape, first_of_shape
    cdef Mask[::1] shapes, members
    cdef Mask[::1] latest_result, result_is_for, first_round, rounds
    cdef public Mask states
    cdef Mask end_of_rounds
    cdef Table numbers, after_removal, results
    cdef Mask[MOST_SEATS + 1] found
    cdef int[MOST_SEATS + 1] lowest_best

    cdef Mask state_of(self, int suit, Mask cards) noexcept
    @cython.locals(shape=Mask, members=Mask, found=Mask, shape_after=Mask)
    cdef Mask without(self, Mask state, Mask cards) noexcept
    cdef Mask result(self, Mask state) noexcept
    @cython.locals(shape=Mask, members=Mask)
    cdef Mask _result(self, Mask state, Mask rockets, Mask face_down) noexcept
    cdef Mask rounds_from(self, Mask state, Mask on_the_table) noexcept
    cdef void _append_round(self, Mask each_round) noexcept
    @cython.locals(shape=Mask)
    cdef void _list_rounds(
        self, Mask state, Mask on_the_table, int seat, Mask explicit, Mask plain
    ) noexcept
    @cython.locals(shape=Mask, members=Mask)
    cdef void _add_rounds(self, Mask state, Mask explicit, Mask plain) noexcept
    cdef int _taker_of(self, Mask cards) noexcept
    cdef void _play_plain_cards(self, Mask remainder, Mask seats, Mask played) noexcept
    @cython.locals(bit=Mask, shape=Mask, pattern=Mask)
    cdef Mask _bit(self, Mask remainder) noexcept
    cdef Mask _shape(self, Mask remainder) noexcept
    @cython.locals(pattern=Mask)
    cdef Mask _pattern(self, Mask cards) noexcept
    @cython.locals(state=Mask, lengths=Mask)
    cdef Mask _number(self, Mask shape, Mask members) noexcept

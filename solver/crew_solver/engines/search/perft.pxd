cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.moves cimport Moves

cdef Mask[CARDS] BIT


@cython.final
cdef class Perft:
    cdef Bitboard board
    cdef Moves moves

    cpdef long long lines(self, int tricks) noexcept
    cdef long long _lines_of_plan(
        self, int tricks, int suit, int best, int winner, int seat, Mask cards
    ) noexcept

cimport cython

from crew_solver.engines.search.board cimport Bitboard, Mask
from crew_solver.engines.search.depth_first cimport DepthFirstSearch
from crew_solver.engines.search.lazy.search cimport LazySearch

cdef int EAGER_NODES, NOISES, WIDTHS, EAGER_ATTEMPTS_TO_A_LONGER, SEED_STEP, ATTEMPT_STEP
cdef int LAZY_NODES, LAZY_ATTEMPTS_TO_A_LONGER, LAZY_SHARE, LAZY_SHARE_WITH_SPECIAL_RULES
cdef int[5] NOISE
cdef int[6] WIDTH


@cython.final
cdef class Attempts:
    cdef public Bitboard board
    cdef DepthFirstSearch eager
    cdef LazySearch lazy
    cdef bint has_lazy
    cdef object memory
    cdef public bint was_lazy
    cdef long long seed, eager_at_first, eager_attempts, lazy_attempts, eager_nodes, lazy_nodes

    cpdef long long nodes(self) noexcept
    cpdef long long promise(self) noexcept
    cpdef int make_one(self) except -1
    cdef long long _seed_of(self, long long attempt) noexcept
    @cython.locals(has_special_rules=bint, head_start=int)
    cdef bint _is_the_lazy_ones_turn(self) noexcept
    cpdef bint is_lost_whatever_is_passed(self) noexcept
    cdef int _eager_attempt(self) except -1
    cdef int _lazy_attempt(self) except -1
    @cython.locals(card=int, result=int)
    cpdef list judge(self, int seat, list cards, long long nodes)
    cpdef list line(self)

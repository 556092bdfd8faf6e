cimport cython

from crew_solver.engines.search.board cimport Mask
from crew_solver.engines.search.lazy.bounds cimport Bounds
from crew_solver.engines.search.noise cimport Noise

cdef int LEAST_WEIGHT, MORE_WEIGHT, LEAST_FOR_A_CREDIT, MORE_FOR_A_CREDIT, LEAST_NOISE, MORE_NOISE
cdef int COST_OF_A_SHORTFALL


@cython.final
cdef class Guide:
    cdef Bounds bounds
    cdef Noise random
    cdef int[COLOURS] weight
    cdef int credit_value, noise

    cdef void start_attempt(self, long long seed) noexcept
    @cython.locals(distance=Mask)
    cdef Mask distance(self) noexcept

cimport cython

from crew_solver.engines.search.table cimport Mask, Table
from crew_solver.engines.search.ways cimport Ways

cdef Mask[40] BIT, BEATS
cdef Mask[5] SUIT
cdef int[512] COUNT
cdef int NOBODY, NEVER, ROCKETS, WEIGHT


@cython.final
cdef class Outlook:
    cdef Table table
    cdef Ways ways
    cdef int[40] price, weight, blame
    cdef int[5] lead_value

    cdef void learn(self) noexcept
    cdef bint hopeful(self) noexcept
    cdef bint _can_be_won(self, int card) noexcept
    cdef int _easiest_taker(self, int card) noexcept
    cdef bint _enough_can_win(self, Mask cards, int need) noexcept
    cdef void _prepare(self, int weight) noexcept
    cdef void _make_a_void(self, int seat, int besides, int weight) noexcept
    cdef void _uncover(self, int card, int weight) noexcept
    cdef void _price_a_loser(self, int card) noexcept
    cdef bint _tricks_can_fall_right(self) noexcept
    cdef bint _rockets_can_lose(self, int seat, int wins) noexcept
    cdef void _keep_a_winner(self, int seat) noexcept
    cdef void _throw_high_cards(self, int seat) noexcept
    cdef void _reprice(self, Mask cards, int change) noexcept

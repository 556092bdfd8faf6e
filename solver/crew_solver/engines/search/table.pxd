cimport cython

ctypedef long long Mask

cdef Mask[40] BIT
cdef Mask[5] SUIT
cdef int[512] COUNT, LOWEST, HIGHEST
cdef int[67] POWER
cdef int NOBODY, FRAME
cdef Mask TOP_BITS


@cython.final
cdef class Table:
    cdef public int seats, first_trick, last_trick, within, jarvis, groups, no_rocket, depth, leader
    cdef public Mask named, tasks, open_tasks, ordered, must_win, never_win, last_only
    cdef public Mask hidden, left, won, taken, winners
    cdef public bint balance, counts_matter, to_the_end
    cdef public list rooms
    cdef int[40] under, owner
    cdef Mask[40] earlier, later
    cdef int[5] drawn, quota
    cdef Mask[5] hand, forced
    cdef Mask[4] group
    cdef int[4] group_need
    cdef int[14] may_win
    cdef Mask[14 * 11] saved

    cpdef void deal(self, int seat, Mask cards, int tricks_won) noexcept
    cpdef void hide(self, int card, int cover) noexcept
    cpdef void force(self, int seat, int card) noexcept
    cpdef void draw_after_first_trick(self, list cards)
    cpdef void add_task(self, int card, int seat) noexcept
    cpdef void add_open_task(self, int card) noexcept
    cpdef void add_order(self, int early, int late) noexcept
    cpdef void add_group(self, Mask cards, int need) noexcept
    cpdef void limit_winner(self, int trick, int seats) noexcept
    cpdef void set_quota(self, int seat, int tricks) noexcept

    cdef int size(self, Mask cards) noexcept
    cdef int lowest(self, Mask cards) noexcept
    cdef Mask cards_of(self, int seat) noexcept
    cdef int holder(self, int card) noexcept
    cdef Mask distinct(self, int seat) noexcept
    cdef int tricks_won(self, int seat) noexcept
    cdef int tricks_left(self) noexcept
    cdef bint may_take_trick(self, int seat) noexcept
    @cython.locals(room=Mask)
    cdef bint has_room(self, Mask taken) noexcept
    @cython.locals(banned=Mask)
    cdef Mask not_for(self, int seat) noexcept
    @cython.locals(cards=Mask)
    cdef Mask not_now(self) noexcept
    cdef bint draw_ahead(self) noexcept
    cdef int group_lacks(self, int index) noexcept
    cdef bint accomplished(self) noexcept
    cdef bint play(self, Mask cards, int winner, int best) noexcept
    cdef void _save(self) noexcept
    cdef void undo(self) noexcept
    @cython.locals(progress=Mask)
    cdef tuple key(self)
    @cython.locals(pattern=Mask)
    cdef Mask _pattern(self, int suit, Mask special) noexcept

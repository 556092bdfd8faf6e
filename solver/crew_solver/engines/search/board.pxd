cimport cython

ctypedef long long Mask

cdef Mask[CARDS] BIT
cdef int[BIT_MODULUS] CARD_BY_REMAINDER
cdef int[ALL_RANKS + 1] COUNT
cdef int[ALL_RANKS + 1] LOWEST
cdef Mask[SUITS] SUIT
cdef int BITS_A_SEAT, ONE_SEATS_BYTE, HOLDER_BITS, PATTERN_BITS, OPEN_TASK_BITS
cdef int TRICK_BITS, GROUP_BITS, SINGLED_OUT
cdef Mask TOP_BIT_OF_EACH_BYTE


@cython.final
cdef class Bitboard:
    cdef public int seats, tricks_before, last_trick, win_by, jarvis, groups, no_rocket
    cdef public int depth, leader
    cdef public Mask named, tasks, open_tasks, ordered, must_win, never_win, last_only
    cdef public Mask face_down, left, packed_tricks, packed_open_tasks, winning_cards
    cdef public bint balance, counts_matter, to_the_end
    cdef public list open_shares
    cdef int[CARDS] under, owner, holders
    cdef Mask[CARDS] earlier, later
    cdef int[MOST_SEATS] drawn, quota
    cdef Mask[MOST_SEATS] hand, forced, tasks_of
    cdef Mask[MOST_GROUPS] group_cards
    cdef int[MOST_GROUPS] group_need
    cdef int[DEPTHS] may_win, saved_leader
    cdef Mask[DEPTHS * MOST_SEATS] saved_hand
    cdef Mask[DEPTHS] saved_face_down, saved_left, saved_tricks, saved_open_tasks
    cdef Mask[DEPTHS] saved_winning_cards

    cpdef void deal(self, int seat, Mask cards, int tricks_won) noexcept
    cpdef void redeal(self, list hands, list columns)
    cpdef void lay_face_down(self, int card, int cover) noexcept
    cpdef void force(self, int seat, int card) noexcept
    cpdef void draw_after_first_trick(self, list cards)
    cpdef void add_task(self, int card, int seat) noexcept
    cpdef void add_open_task(self, int card) noexcept
    cdef void give_open_task(self, int card, int seat) noexcept
    @cython.locals(rest=Mask)
    cdef void reopen_tasks(self, Mask cards) noexcept
    cpdef void add_order(self, int early, int late) noexcept
    cpdef void require_winners(self, Mask cards, int need) noexcept
    cpdef void limit_winner(self, int trick, int seats) noexcept
    cpdef void set_quota(self, int seat, int tricks) noexcept
    cdef int size(self, Mask cards) noexcept
    cdef int size_in(self, Mask cards, int suit) noexcept
    cdef int lowest(self, Mask cards) noexcept
    cdef Mask cards_of(self, int seat) noexcept
    cdef int tricks_done(self) noexcept
    cdef int tricks_left(self) noexcept
    cdef int tricks_won(self, int seat) noexcept
    cdef bint draw_ahead(self) noexcept
    cdef int group_lacks(self, int group) noexcept
    @cython.locals(shares=Mask)
    cdef bint may_take_open_tasks(self, int seat, int count) noexcept
    @cython.locals(shares=Mask, fewest=int)
    cdef int tricks_for_open_tasks(self) noexcept
    @cython.locals(most=Mask, tricks=int, roomiest=int)
    cdef int _tricks_to_fill(self, Mask places, int count) noexcept
    @cython.locals(banned=Mask)
    cdef Mask tasks_banned_for(self, int seat) noexcept
    cdef bint is_won(self) noexcept
    cdef bint play(self, Mask cards, int winner, int best) noexcept
    cdef void _save(self) noexcept
    cdef void undo(self) noexcept
    cpdef list takers_of(self, list winners)
    @cython.locals(rest=Mask, leader=int)
    cpdef list in_playing_order(self, list tricks, list winners)
    cdef int _holder_in(self, int trick, int card) noexcept
    cdef tuple key(self)
    @cython.locals(pattern=Mask)
    cdef Mask _pattern(self, int suit, Mask singled_out) noexcept
    @cython.locals(progress=Mask)
    cdef Mask progress(self) noexcept

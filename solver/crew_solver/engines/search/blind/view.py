"""What the seat that decides can see in a playout. The cues read no other seat's hand."""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import ALL_RANKS, MOST_SEATS, NONE, RANKS
from crew_solver.engines.search.blind.state import State
from crew_solver.engines.search.blind.terms import (
    A_TASK,
    A_TASK_OF_THIS_SUIT,
    A_TRICK,
    ELSEWHERE,
    HAS_TO_WIN,
    IN_HAND,
    LATER,
    MANY,
    MAY_NOT_WIN,
    MIGHT_WIN,
    NOTHING,
    OPEN_TASK,
    OTHERS_TASK,
    OWN_TASK,
    PERHAPS_WITH_ITS_OWNER,
    PLAIN,
    SURELY,
    TO_LOSE,
    TO_LOSE_AGAIN,
    WITH_ANOTHER,
    WITH_ITS_OWNER,
)

BIT = bits.BIT
COUNT = bits.COUNT
SUIT = bits.SUIT


class View:
    def __init__(self, state: State) -> None:
        self.state = state
        self.board = state.board
        self.seat = 0
        self.hand = 0
        self.live = 0
        """The cards that have not been played, even to this trick."""
        self.may_hold = [0] * MOST_SEATS
        self.surely_holds = [0] * MOST_SEATS
        self.wish = [0] * MOST_SEATS
        self.waiting = 0
        """The cards that have to come after some other, or in a later trick."""
        self.might_win = 0
        """The cards of which some have yet to win a trick."""
        self.named = 0

    def look(self, seat: int) -> None:
        """The commander decides for JARVIS, and so sees both hands."""
        board, state = self.board, self.state
        self.seat = seat
        self.live = board.left & ~state.cards
        self.hand = board.hand[seat] & self.live
        self._look_at_the_hands(state.commander if seat == board.jarvis else seat)
        self._look_at_the_goals()
        for other in range(board.seats):
            self.wish[other] = self._wish_of(other)

    def _look_at_the_hands(self, viewer: int) -> None:
        board = self.board
        hidden = self.live & ~board.hand[viewer]
        once = 0
        twice = 0
        if board.jarvis != NONE:
            hidden &= ~board.hand[board.jarvis]
        for seat in range(board.seats):
            is_all_seen = seat == viewer or (seat == board.jarvis and not board.face_down)
            self.may_hold[seat] = 0 if is_all_seen else self.state.may_hold[seat] & hidden
            twice |= once & self.may_hold[seat]
            once |= self.may_hold[seat]
        for seat in range(board.seats):
            self.surely_holds[seat] = self.may_hold[seat] & ~twice
            if seat == viewer or seat == board.jarvis:
                self.may_hold[seat] = board.hand[seat] & self.live
                self.surely_holds[seat] = self.may_hold[seat]

    def _look_at_the_goals(self) -> None:
        board = self.board
        self.waiting = board.last_only if board.tricks_left() > 1 else 0
        rest = board.ordered & board.left
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if board.earlier[card] & self.live:
                self.waiting |= BIT[card]
        self.might_win = 0
        for group in range(board.groups):
            if board.group_lacks(group):
                self.might_win |= board.group_cards[group]
        self.named = (board.tasks | board.must_win | board.never_win | self.might_win) & self.live

    def _wish_of(self, seat: int) -> int:
        board = self.board
        if board.to_the_end:
            in_the_next = board.may_win[board.tricks_done() + 1]
            if not self.state.moves.may_win_this_trick(seat):
                is_for_good = board.tricks_won(seat) == board.quota[seat]
                return TO_LOSE_AGAIN if is_for_good or not in_the_next & BIT[seat] else TO_LOSE
            if board.tricks_won(seat) < board.quota[seat]:
                return A_TRICK
        tasks = (board.tasks_of[seat] | board.must_win & self.surely_holds[seat]) & self.live
        if tasks & ~self.waiting:
            return A_TASK
        return LATER if tasks else NOTHING

    def wish_in(self, seat: int, suit: int) -> int:
        """If this suit is led."""
        if self.wish[seat] == A_TASK and self.board.tasks_of[seat] & self.ready_in(suit):
            return A_TASK_OF_THIS_SUIT
        return self.wish[seat]

    def ready_in(self, suit: int) -> int:
        return self.named & SUIT[suit] & ~self.waiting

    def holding(self, seat: int, suit: int, cards: int) -> int:
        """SURELY if the seat has one of these in the suit, or else how many it may, up to MANY."""
        if self.surely_holds[seat] & cards & SUIT[suit]:
            return SURELY
        return min(MANY, COUNT[(self.may_hold[seat] & cards) >> RANKS * suit & ALL_RANKS])

    def role_of(self, card: int) -> int:
        board = self.board
        if not self.named & BIT[card]:
            return PLAIN
        if board.open_tasks & BIT[card]:
            return OPEN_TASK
        if board.tasks & BIT[card]:
            return OWN_TASK if board.owner[card] == self.seat else OTHERS_TASK
        if board.never_win & BIT[card]:
            return MAY_NOT_WIN
        return HAS_TO_WIN if board.must_win & BIT[card] else MIGHT_WIN

    def holder_of(self, card: int) -> int:
        """NONE unless it is sure."""
        for seat in range(self.board.seats):
            if self.surely_holds[seat] & BIT[card]:
                return seat
        return NONE

    def place_of(self, card: int) -> int:
        holder = self.holder_of(card)
        owner = self.board.owner[card]
        if holder == self.seat:
            return IN_HAND
        if holder != NONE:
            return WITH_ITS_OWNER if holder == owner else WITH_ANOTHER
        if owner != NONE and self.may_hold[owner] & BIT[card]:
            return PERHAPS_WITH_ITS_OWNER
        return ELSEWHERE

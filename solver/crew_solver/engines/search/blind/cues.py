"""The cues by which the instinct knows a situation and an option: a few small counts each.

A cue's number only tells it from the others. The weights were learnt for exactly these cues, so any
change here needs `tools/train_instinct.py` to be run again. A radio call shows up only as the cards
that it rules out.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import COLOURS, NEVER, NONE, ROCKETS
from crew_solver.engines.search.blind.network import Network
from crew_solver.engines.search.blind.state import State
from crew_solver.engines.search.blind.terms import CALL, OTHERS_TASK, PICK, SURELY, THIS_TRICK
from crew_solver.engines.search.blind.view import View

BEATS = bits.BEATS
BIT = bits.BIT
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF


class Cues:
    def __init__(self, state: State, network: Network) -> None:
        self.state = state
        self.board = state.board
        self.network = network
        self.view = View(state)
        self.decision = 0
        self.later_seats = 0
        """A bit for each seat that plays to this trick after the one that decides."""

        # The trick, with the option played to it.
        self.led = 0
        self.best = 0
        self.winner = 0
        self.due = NONE
        """The seat that has to win it: NONE if any may, NEVER if none."""
        self.prospect = 0

    def of_the_situation(self) -> None:
        state, board, view, network = self.state, self.board, self.view, self.network
        self.decision = state.decision()
        view.look(state.seat())
        self.later_seats = 0
        for turn in range(state.count + 1, board.seats):
            self.later_seats |= BIT[(board.leader + turn) % board.seats]
        network.begin(self.decision)

        tricks = board.tricks_left()
        crew = board.seats - 3 if board.jarvis == NONE else 3 + (view.seat == board.jarvis)
        network.note(1, tricks // 2, tricks % 2, crew)
        own_tasks = board.tasks_of[view.seat] & view.live
        tasks = board.size(board.tasks & view.live)
        network.note(2, tasks, board.size(own_tasks), board.size(own_tasks & ~view.waiting))
        rockets = view.live & SUIT[ROCKETS]
        network.note(
            3,
            board.size(rockets & view.hand),
            board.size(rockets & ~view.hand),
            self._has_the_highest(ROCKETS),
        )
        turn = (view.seat + board.seats - board.leader) % board.seats
        network.note(4, view.wish[view.seat], turn, tricks)
        voids = 0
        for suit in range(COLOURS):
            voids += not view.hand & SUIT[suit]
        network.note(5, voids, board.size(state.radios), max(0, tricks - tasks + 2))
        if board.to_the_end:
            self._of_the_rules_on_tricks()
        rest = view.named
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            suit = SUIT_OF[card]
            standing = self._has_the_highest(suit) + 2 * (not view.hand & SUIT[suit])
            network.note(
                6, view.role_of(card), view.place_of(card), 2 * standing + self._is_waiting(card)
            )
        network.share()

    def _of_the_rules_on_tricks(self) -> None:
        board, seat = self.board, self.view.seat
        limits = (board.no_rocket >> seat & 1) + 2 * board.balance + 4 * (board.last_only != 0)
        in_the_last = self._permission(board.may_win[board.last_trick - 1])
        in_the_next = self._permission(board.may_win[board.tricks_done() + 1])
        self.network.note(7, in_the_last, in_the_next, limits)
        until_level = board.seats - board.tricks_done() % board.seats if board.balance else 0
        self.network.note(8, in_the_last, until_level, board.tricks_left())

    def _permission(self, seats: int) -> int:
        """Whether this seat is among those that may win a trick, and whether only one may."""
        seats &= BIT[self.board.seats] - 1
        return (seats >> self.view.seat & 1) + 2 * (self.board.size(seats) == 1)

    def _has_the_highest(self, suit: int) -> bool:
        view = self.view
        return view.hand & SUIT[suit] > view.live & ~view.hand & SUIT[suit]

    def _is_waiting(self, card: int) -> bool:
        return self.view.waiting & BIT[card] != 0

    def _rivals_of(self, card: int) -> int:
        """How many higher cards of its suit are in other hands."""
        view = self.view
        return self.board.size_in(view.live & ~view.hand & BEATS[card], SUIT_OF[card])

    def of_an_option(self, card: int) -> None:
        self.network.begin_option()
        if card == NONE:
            self.network.note(9, 0, 0, 0)
        elif self.decision == PICK:
            self._of_a_pick(card)
        elif self.decision == CALL:
            self._of_a_call(card)
        else:
            self._of_a_card_played(card)

    def _of_a_pick(self, card: int) -> None:
        board, view, network = self.board, self.view, self.network
        suit = SUIT_OF[card]
        is_held = view.hand & BIT[card] != 0
        self._of_a_card_in_its_suit(card, is_held)
        above = board.size_in(view.hand & BEATS[card], suit)
        network.note(30, is_held + 2 * self._has_the_highest(suit), above, self._rivals_of(card))
        rockets = board.size_in(view.hand, ROCKETS)
        network.note(31, is_held + 2 * (above > 0), board.size_in(view.hand, suit), rockets)
        network.note(32, is_held, board.size(board.open_tasks), self.state.picks_left[view.seat])
        own_in_order = (board.earlier[card] | board.later[card]) & board.tasks_of[view.seat]
        network.note(
            33,
            board.size(board.earlier[card]),
            board.size(board.later[card]),
            (own_in_order != 0) + 2 * (view.seat == board.leader) + 4 * is_held,
        )

    def _of_a_call(self, card: int) -> None:
        board, state, view = self.board, self.state, self.view
        held = view.hand & SUIT[SUIT_OF[card]]
        claim = (held & BEATS[card] == 0) + 2 * (held & (BIT[card] - 1) == 0)
        self._of_a_card_in_its_suit(card, claim)
        news = state.ruled_out_by_a_call(view.seat, card) & state.may_hold[view.seat] & view.live
        self.network.note(
            30, board.size(news), board.size(news & view.named), claim + 4 * state.dead_zone
        )

    def _of_a_card_in_its_suit(self, card: int, use: int) -> None:
        """`use` is from 0 to 3, and tells apart the ways in which the card may be used."""
        board, view, network = self.board, self.view, self.network
        suit = SUIT_OF[card]
        own = view.hand & SUIT[suit] & ~BIT[card]
        others = view.live & SUIT[suit] & ~view.hand & ~BIT[card]
        use += 4 * (suit == ROCKETS)
        network.note(10, board.size_in(own, suit), board.size_in(others, suit), use)
        voids = 0
        for seat in range(board.seats):
            voids += not view.may_hold[seat] & SUIT[suit]
        own_tasks = board.size_in(board.tasks_of[view.seat] & view.live, suit)
        network.note(11, voids, own_tasks, board.size_in(view.named, suit) - own_tasks)
        rivals = self._rivals_of(card)
        network.note(12, rivals, board.size_in(others, suit) - rivals, use)
        above = board.size_in(own & BEATS[card], suit)
        network.note(13, above, board.size_in(own, suit) - above, use)
        role = view.role_of(card)
        if role:
            comes_first = board.later[card] & view.live != 0
            network.note(14, role, self._is_waiting(card) + 2 * comes_first, use)
            network.note(15, role, rivals, board.size_in(own, suit))
        rest = view.named & SUIT[suit] & ~BIT[card]
        while rest:
            named = board.lowest(rest)
            rest ^= BIT[named]
            self._of_a_named_card_of_the_suit(card, named, own, use)

    def _of_a_named_card_of_the_suit(self, card: int, named: int, own: int, use: int) -> None:
        """`own` are the seat's other cards of the suit."""
        board, view, network = self.board, self.view, self.network
        suit = SUIT_OF[card]
        role = view.role_of(named)
        place = view.place_of(named)
        side = (card > named) + 2 * self._is_waiting(named)
        network.note(16, role, place, side + 4 * (use % 2))
        above = min(3, board.size_in(own & BEATS[named], suit))
        network.note(17, role, self._rivals_of(named), 2 * above + (card > named))
        below = min(3, board.size_in(own & (BIT[named] - 1), suit))
        network.note(18, role, place, 2 * below + (card > named))
        if role == OTHERS_TASK:
            owner = board.owner[named]
            network.note(
                19,
                view.holding(owner, suit, BEATS[named]),
                view.holding(owner, suit, ~BEATS[named]),
                side + 4 * (view.hand & BIT[named] != 0),
            )
            network.note(20, view.holding(owner, suit, BEATS[card]), place, side)

    def _of_a_card_played(self, card: int) -> None:
        state, board, view, network = self.state, self.board, self.view, self.network
        takes_the_lead = not state.count or BEATS[state.best] & BIT[card] != 0
        self.led = state.led if state.count else SUIT_OF[card]
        self.best = card if takes_the_lead else state.best
        self.winner = board.holders[self.best]
        cards = state.cards | BIT[card]
        self.due = self._seat_that_has_to_win(cards)
        self.prospect = self._prospect(cards)
        use = takes_the_lead + 2 * (SUIT_OF[card] != self.led)
        self._of_a_card_in_its_suit(card, use)

        later = board.size(self.later_seats)
        threat = self._threat()
        network.note(21, self.prospect, use, later)
        network.note(22, self.prospect, threat, view.wish_in(self.winner, self.led))
        network.note(23, self.prospect, board.size(cards & board.tasks), board.tricks_left())
        is_known = 1
        for seat in range(board.seats):
            if seat != view.seat and state.may_hold[seat] & BIT[card]:
                is_known = 0
            if self.later_seats & BIT[seat]:
                self._of_a_later_seat(seat)
        network.note(24, view.wish[view.seat], is_known + 2 * use, self._rivals_of(card))
        rest = view.named & SUIT[self.led] & ~view.hand if later else 0
        while rest:
            named = board.lowest(rest)
            rest ^= BIT[named]
            self._of_a_card_that_may_fall(named, threat)

    def _seat_that_has_to_win(self, cards: int) -> int:
        board = self.board
        allowed = 0
        for seat in range(board.seats):
            is_barred = cards & board.tasks & ~board.tasks_of[seat] != 0
            if not is_barred and self.state.moves.may_win_this_trick(seat):
                allowed |= BIT[seat]
        if cards & board.must_win:
            allowed &= BIT[self.winner] if cards & board.must_win == BIT[self.best] else 0
        if not allowed:
            return NEVER
        return NONE if allowed & (allowed - 1) else board.lowest(allowed)

    def _prospect(self, cards: int) -> int:
        """A number for how the trick stands."""
        board, view = self.board, self.view
        is_in_order = self.state.may_win_with(self.winner, self.best)
        is_in_order = is_in_order and (self.due == NONE or self.due == self.winner)
        can_be_mended = self.later_seats != 0
        if self.due != NONE:
            can_be_mended = self.due != NEVER and self.later_seats & BIT[self.due] != 0
        if not is_in_order and not can_be_mended:
            return 7
        rest = cards & view.waiting
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if board.last_only & BIT[card] or board.earlier[card] & view.live & ~cards:
                return 6 if self.later_seats else 7
        if not is_in_order:
            return 5 if self.due == NONE else 4
        if view.might_win & BIT[self.best]:
            return 3
        return 2 if self.due != NONE else self.winner == view.seat

    def _threat(self) -> int:
        """As `View.holding`, for the later seats together and the cards that beat the best."""
        view = self.view
        higher = BEATS[self.best] & SUIT[SUIT_OF[self.best]]
        possible = 0
        for seat in range(self.board.seats):
            if self.later_seats & BIT[seat]:
                if view.surely_holds[seat] & higher:
                    return SURELY
                possible |= view.may_hold[seat] & higher
        return min(SURELY - 1, self.board.size(possible))

    def _of_a_later_seat(self, seat: int) -> None:
        board, view, network = self.board, self.view, self.network
        led = self.led
        wish = THIS_TRICK if seat == self.due else view.wish_in(seat, led)
        above = view.holding(seat, led, BEATS[self.best])
        below = view.holding(seat, led, ~BEATS[self.best] & ~view.named)
        network.note(25, wish, above, below)
        network.note(26, self.prospect, above, below)
        in_the_suit = view.holding(seat, led, view.live)
        if in_the_suit < SURELY - 1:
            network.note(27, wish, in_the_suit, view.holding(seat, ROCKETS, BEATS[self.best]))
            to_throw = board.tasks_of[self.winner] & view.live & ~view.waiting & ~SUIT[led]
            chance = (to_throw & view.may_hold[seat] != 0) + (
                to_throw & view.surely_holds[seat] != 0
            )
            network.note(28, in_the_suit, chance, board.size(view.may_hold[seat] & view.named))

    def _of_a_card_that_may_fall(self, card: int, threat: int) -> None:
        """A named card of the led suit, which a later seat may have to play."""
        board, view, network = self.board, self.view, self.network
        possible = 0
        fewest_others = SURELY
        for seat in range(board.seats):
            if self.later_seats & BIT[seat] and view.may_hold[seat] & BIT[card]:
                possible += 1
                fewest_others = min(fewest_others, view.holding(seat, self.led, ~BIT[card]))
        if not possible:
            return
        owner = board.owner[card]
        if owner == NONE:
            fate = 3
        elif owner == self.winner:
            fate = 0
        else:
            fate = 1 if self.later_seats & BIT[owner] else 2
        fate += 4 * (self._is_waiting(card) or board.never_win & BIT[card] != 0)
        would_win = BEATS[self.best] & BIT[card] != 0
        holder = view.holder_of(card)
        place = 0 if holder == NONE else 1 + (holder == owner)
        network.note(29, fate, fewest_others, 2 * place + would_win)
        network.note(30, fate, threat, 2 * min(3, possible) + would_win)
        if owner != NONE and self.later_seats & BIT[owner]:
            to_beat = card if would_win else self.best
            network.note(
                31,
                view.holding(owner, self.led, BEATS[to_beat]),
                view.holding(owner, self.led, ~BIT[card]),
                2 * place + self._is_waiting(card),
            )

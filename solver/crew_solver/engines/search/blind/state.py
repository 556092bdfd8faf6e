"""A game in a playout, decision by decision: the draft, then the radio and the cards of each trick.

An *option* is a card: the task to pick, the card to show, or the card to play. NONE is silence.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import ALL_RANKS, COLOURS, MOST_SEATS, NONE, RANKS, ROCKETS
from crew_solver.engines.search.blind.terms import CALL, FOLLOW, LEAD, MOST_OPTIONS, PICK
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.moves import Moves

BEATS = bits.BEATS
BIT = bits.BIT
HIGHEST = bits.HIGHEST
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF


class State:
    """For a board with no draw ahead, and with no card forced."""

    def __init__(self, board: Bitboard, commander: int, radio_from: int, dead_zone: bool) -> None:
        self.board = board
        self.moves = Moves(board)
        self.commander = commander
        self.radio_from = radio_from
        self.dead_zone = dead_zone
        self.options = [0] * MOST_OPTIONS
        self.may_hold = [board.left] * MOST_SEATS
        """The cards that each seat may hold, for all that the table has seen."""
        self.picks_left = [0] * MOST_SEATS
        self.picker = commander
        self.radios = 0
        """A bit for each seat that may still call."""
        self.asked = 0
        """A bit for each seat that has had its chance to call before this trick."""
        self.is_lost = False

        # The trick in progress.
        self.cards = 0
        self.count = 0
        self.led = NONE
        self.best = NONE

    def set_seat(self, seat: int, may_hold: int, picks_left: int) -> None:
        self.may_hold[seat] = may_hold
        self.picks_left[seat] = picks_left

    def copy_from(self, other: "State") -> None:
        """All but the board, which the two share."""
        for seat in range(MOST_SEATS):
            self.may_hold[seat] = other.may_hold[seat]
            self.picks_left[seat] = other.picks_left[seat]
        self.picker = other.picker
        self.radios = other.radios
        self.asked = other.asked
        self.is_lost = other.is_lost
        self.cards = other.cards
        self.count = other.count
        self.led = other.led
        self.best = other.best

    def is_won(self) -> bool:
        return not self.is_lost and not self.count and self.board.is_won()

    def is_over(self) -> bool:
        return self.is_lost or not self.board.tricks_left() or self.is_won()

    def decision(self) -> int:
        if self.count:
            return FOLLOW
        if self.board.open_tasks:
            return PICK
        if self.radios & ~self.asked and self.board.tricks_done() + 1 >= self.radio_from:
            return CALL
        return LEAD

    def seat(self) -> int:
        """Whose decision it is. The leader has the last chance to call."""
        board = self.board
        decision = self.decision()
        if decision == PICK:
            while not self.picks_left[self.picker]:
                self.picker = (self.picker + 1) % board.seats
            return self.picker
        if decision == CALL:
            seat = (board.leader + 1) % board.seats
            while not self.radios & ~self.asked & BIT[seat]:
                seat = (seat + 1) % board.seats
            return seat
        return (board.leader + self.count) % board.seats

    def list_options(self) -> int:
        """Put them into `options`, and return how many there are."""
        board = self.board
        decision = self.decision()
        hand = board.hand[self.seat()]
        count = 0
        if decision == PICK:
            cards = board.open_tasks
        elif decision == CALL:
            self.options[0] = NONE
            count = 1
            cards = self._cards_to_show(hand)
        elif decision == FOLLOW and hand & SUIT[self.led]:
            cards = hand & SUIT[self.led]
        else:
            cards = hand
        while cards:
            self.options[count] = board.lowest(cards)
            cards &= cards - 1
            count += 1
        return count

    def _cards_to_show(self, hand: int) -> int:
        cards = 0
        for suit in range(COLOURS):
            held = hand & SUIT[suit]
            if held:
                cards |= held & -held
                cards |= BIT[RANKS * suit + HIGHEST[held >> RANKS * suit & ALL_RANKS]]
        return cards

    def choose(self, option: int) -> None:
        decision = self.decision()
        seat = self.seat()
        if decision == PICK:
            self.board.give_open_task(option, seat)
            self.picks_left[seat] -= 1
            self.picker = (seat + 1) % self.board.seats
        elif decision == CALL:
            self.asked |= BIT[seat]
            if option != NONE:
                self._call(seat, option)
        else:
            self._play(seat, option)

    def ruled_out_by_a_call(self, seat: int, card: int) -> int:
        """The cards that the seat says it does not have, if it shows this one."""
        if self.dead_zone:
            return 0
        above = SUIT[SUIT_OF[card]] & BEATS[card]
        below = SUIT[SUIT_OF[card]] & (BIT[card] - 1)
        hand = self.board.hand[seat]
        return (0 if hand & above else above) | (0 if hand & below else below)

    def _call(self, seat: int, card: int) -> None:
        self.radios ^= BIT[seat]
        self.may_hold[seat] &= ~self.ruled_out_by_a_call(seat, card)
        for other in range(self.board.seats):
            if other != seat:
                self.may_hold[other] &= ~BIT[card]

    def _play(self, seat: int, card: int) -> None:
        board = self.board
        if not self.count:
            self.led = SUIT_OF[card]
            self.best = card
        elif BEATS[self.best] & BIT[card]:
            self.best = card
        if SUIT_OF[card] != self.led and seat != board.jarvis:
            self.may_hold[seat] &= ~SUIT[self.led]
        self.cards |= BIT[card]
        self.count += 1
        if self.count == board.seats:
            self.is_lost = self._breaks_a_goal() or not board.play(
                self.cards, board.holders[self.best], self.best
            )
            self.cards = 0
            self.count = 0
            self.asked = 0

    def _breaks_a_goal(self) -> bool:
        board, cards, best = self.board, self.cards, self.best
        winner = board.holders[best]
        if cards & board.tasks & ~board.tasks_of[winner] or cards & board.must_win & ~BIT[best]:
            return True
        if cards & board.last_only and board.tricks_left() > 1:
            return True
        return not self.may_win_with(winner, best)

    def may_win_with(self, seat: int, card: int) -> bool:
        board = self.board
        if board.never_win & BIT[card]:
            return False
        if board.no_rocket & BIT[seat] and SUIT_OF[card] == ROCKETS:
            return False
        return self.moves.may_win_this_trick(seat)

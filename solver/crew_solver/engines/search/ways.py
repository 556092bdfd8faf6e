"""The ways in which a seat could still win a card.

A *way* is a led suit and a winning card. It is ruled out only by bounds that hold in every line, so
a card with no way left proves that the position is lost. The architecture page gives the argument.
Among the ways that remain, the *effort* estimates how much has to be played first. It is only a
guide for the move ordering.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    ALL_RANKS,
    FIRST_ROCKET,
    MOST_SEATS,
    NEVER,
    RANKS,
    ROCKETS,
    SUITS,
)
from crew_solver.engines.search.board import Bitboard

BEATS = bits.BEATS
BIT = bits.BIT
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF

EFFORT_OF_A_ROUND = 2
EFFORT_OF_A_DISCARD = 5
EFFORT_OF_TURNING_UP = 2


class Ways:
    def __init__(self, board: Bitboard) -> None:
        self.board = board
        self.banned = [0] * MOST_SEATS
        """For each seat, the task cards that it must not win."""

        # The question: how can `taker` win `card`, which is in the hand of `holder`?
        self.card = 0
        self.holder = 0
        self.taker = 0
        self.kept = 0
        """The cards that cannot be played before the trick that takes `card`."""
        self.most_rounds = [0] * SUITS
        """How often each suit can go round before that trick. It is worked out when needed."""
        self.knows_most_rounds = False

        # The answer: the easiest way.
        self.effort = 0
        self.suit = 0
        self.best = 0

    def prepare(self) -> None:
        """Call once in each position, before the other methods."""
        for seat in range(self.board.seats):
            self.banned[seat] = self.board.tasks_banned_for(seat)

    def consider(self, card: int, taker: int) -> None:
        """Set the question that the other methods are about."""
        board = self.board
        self.card = card
        self.taker = taker
        self.holder = board.holders[card]
        self.kept = (board.later[card] | board.last_only | BIT[card]) & board.left
        self.knows_most_rounds = False

    def easiest(self, card: int, taker: int) -> int:
        """The least effort with which `taker` wins `card`, or NEVER. Sets `suit` and `best`."""
        board = self.board
        self.consider(card, taker)
        self.effort = NEVER
        winners = board.cards_of(taker) & ~board.never_win & ~self.banned[taker]
        if board.no_rocket >> taker & 1:
            winners &= ~SUIT[ROCKETS]
        if self.holder == taker:
            winners &= BIT[card]
        elif board.must_win & BIT[card]:
            return NEVER
        # The card's own suit comes first. In each suit, the highest card wins whenever any does.
        for step in range(SUITS):
            suit = (SUIT_OF[card] + step) % SUITS
            ranks = winners >> RANKS * suit & ALL_RANKS
            if ranks and (step > 0 or RANKS * suit + HIGHEST[ranks] >= card):
                self._try(suit, RANKS * suit + HIGHEST[ranks])
            if suit != ROCKETS and winners & SUIT[ROCKETS] and self.effort > 0:
                self._try(suit, FIRST_ROCKET + HIGHEST[winners >> FIRST_ROCKET])
            if self.effort == 0:
                break
        return self.effort

    def harmless_cards(self, suit: int, best: int) -> int:
        """The cards of the led suit that may fall under the winning card."""
        return SUIT[suit] & ~BEATS[best] & ~self.banned[self.taker] & ~self.board.must_win

    def must_be_void(self, seat: int, suit: int, best: int) -> bool:
        """Whether this way needs the seat to be out of the led suit."""
        if seat == self.taker:
            return SUIT_OF[best] != suit
        if seat == self.holder:
            return SUIT_OF[self.card] != suit
        return not self.board.cards_of(seat) & self.harmless_cards(suit, best)

    def rounds_before(self, suit: int, best: int) -> int:
        """How often the led suit can go round before the trick that takes the card."""
        kept = self.kept
        # The taker keeps some winning card, which may be one that it keeps anyway or is face down.
        if self.taker != self.board.jarvis and not self.board.hand[self.taker] & SUIT[suit] & kept:
            kept |= BIT[best]
        return min(self._most_rounds(suit, kept), self._most_rounds(suit, 0) - 1)

    def _try(self, suit: int, best: int) -> None:
        board = self.board
        effort = 0
        can_be_led = False
        for seat in range(board.seats):
            if not self.must_be_void(seat, suit, best):
                can_be_led = True
            elif board.hand[seat] & SUIT[suit]:
                effort += self._effort_to_shed(seat, suit, best)
        if board.face_down & (BIT[best] | BIT[self.card]):
            effort += EFFORT_OF_TURNING_UP
        if can_be_led and effort < self.effort:
            self.effort = effort
            self.suit = suit
            self.best = best

    def _effort_to_shed(self, seat: int, suit: int, best: int) -> int:
        """For the seat to get out of the suit in time, by following and by discarding."""
        board = self.board
        if board.hand[seat] & SUIT[suit] & self.kept:
            return NEVER
        length = board.size_in(board.hand[seat], suit)
        if length >= board.win_by - board.tricks_done():
            return NEVER
        rounds = self.rounds_before(suit, best)
        if length <= rounds:
            return EFFORT_OF_A_ROUND * length
        if length > rounds + self._most_discards(seat, suit):
            return NEVER
        return EFFORT_OF_A_ROUND * rounds + EFFORT_OF_A_DISCARD * (length - rounds)

    def _most_discards(self, seat: int, suit: int) -> int:
        """A seat discards only on the rounds of another suit that come after it has run out."""
        board = self.board
        if not self.knows_most_rounds:
            for other in range(SUITS):
                self.most_rounds[other] = self._most_rounds(other, self.kept)
            self.knows_most_rounds = True
        discards = 0
        for other in range(SUITS):
            if other != suit and not board.hand[seat] & SUIT[other] & self.kept:
                discards += max(0, self.most_rounds[other] - board.size_in(board.hand[seat], other))
        return discards

    def _most_rounds(self, suit: int, kept: int) -> int:
        """How often a suit can go round while these cards are kept.

        Each round needs a seat that can lead it, and a card from every seat that keeps one.
        """
        board = self.board
        longest = 0
        limit = NEVER
        for seat in range(board.seats):
            longest = max(longest, COUNT[board.hand[seat] >> RANKS * suit & ALL_RANKS])
            if board.hand[seat] & SUIT[suit] & kept:
                limit = min(limit, board.size_in(board.cards_of(seat) & ~kept, suit))
        return min(limit, longest + board.size_in(board.face_down, suit))

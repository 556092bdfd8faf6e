"""How each card that must be won could still be won, and how much must be thrown away first.

A way is a led suit and a winning card. It is ruled out only by bounds that hold in every line,
so a card with no way left proves the position lost. The architecture page gives the argument.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import NEVER, ROCKETS
from crew_solver.engines.search.table import Table

BEATS = bits.BEATS
BIT = bits.BIT
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
SUIT = bits.SUIT


class Ways:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.banned = [0] * 5

        # The card in question.
        self.card = 0
        self.holder = 0
        self.taker = 0
        self.frozen = 0
        self.bounds_known = False
        self.rounds = [0] * 5

        # Its easiest way.
        self.effort = 0
        self.suit = 0
        self.best = 0

    def look(self) -> None:
        """Call once for each position, before `easiest`."""
        for seat in range(self.table.seats):
            self.banned[seat] = self.table.not_for(seat)

    def easiest(self, card: int, taker: int) -> int:
        """The least effort with which `taker` wins `card`, or NEVER. Sets `suit` and `best`."""
        table = self.table
        self.card = card
        self.taker = taker
        self.holder = table.holder(card)
        self.frozen = (table.later[card] | table.last_only | BIT[card]) & table.left
        self.bounds_known = False
        self.effort = NEVER
        winners = table.cards_of(taker) & ~table.never_win & ~self.banned[taker]
        if table.no_rocket >> taker & 1:
            winners &= ~SUIT[ROCKETS]
        if self.holder == taker:
            winners &= BIT[card]
        elif table.must_win & BIT[card]:
            return NEVER
        for step in range(5):
            suit = (card // 9 + step) % 5
            ranks = (winners >> 9 * suit) & 511
            if ranks and (step > 0 or 9 * suit + HIGHEST[ranks] >= card):
                self._try(suit, 9 * suit + HIGHEST[ranks])
            if suit != ROCKETS and winners & SUIT[ROCKETS] and self.effort > 0:
                self._try(suit, 36 + HIGHEST[winners >> 36])
            if self.effort == 0:
                break
        return self.effort

    def losers(self, suit: int, best: int) -> int:
        """The cards of the led suit that may fall under the winning card."""
        return SUIT[suit] & ~BEATS[best] & ~self.banned[self.taker] & ~self.table.must_win

    def must_be_void(self, seat: int, suit: int, best: int) -> bool:
        if seat == self.taker:
            return best // 9 != suit
        if seat == self.holder:
            return self.card // 9 != suit
        return not self.table.cards_of(seat) & self.losers(suit, best)

    def _try(self, suit: int, best: int) -> None:
        table = self.table
        effort = 0
        can_be_led = False
        for seat in range(table.seats):
            if not self.must_be_void(seat, suit, best):
                can_be_led = True
            elif table.hand[seat] & SUIT[suit]:
                effort += self._effort_to_shed(seat, suit, best)
        if table.hidden & (BIT[best] | BIT[self.card]):
            effort += 2
        if can_be_led and effort < self.effort:
            self.effort = effort
            self.suit = suit
            self.best = best

    def _effort_to_shed(self, seat: int, suit: int, best: int) -> int:
        """Two for each card that can follow an earlier round, five for each discard."""
        table = self.table
        if table.hand[seat] & SUIT[suit] & self.frozen:
            return NEVER
        length = COUNT[(table.hand[seat] >> 9 * suit) & 511]
        if length >= table.within - table.first_trick - table.depth:
            return NEVER
        rounds = self.rounds_before(suit, best)
        if length <= rounds:
            return 2 * length
        discards = 0
        for other in range(5):
            if other != suit and not table.hand[seat] & SUIT[other] & self.frozen:
                held = COUNT[(table.hand[seat] >> 9 * other) & 511]
                discards += max(0, self.rounds[other] - held)
        if length > rounds + discards:
            return NEVER
        return 2 * rounds + 5 * (length - rounds)

    def rounds_before(self, suit: int, best: int) -> int:
        """How often the led suit can go round before the trick that takes the card."""
        if not self.bounds_known:
            for other in range(5):
                self.rounds[other] = self._most_rounds(other, self.frozen)
            self.bounds_known = True
        kept = self.frozen
        # The taker keeps some winning card, which may be one that is frozen anyway or face down.
        if self.taker != self.table.jarvis and not self.table.hand[self.taker] & SUIT[suit] & kept:
            kept |= BIT[best]
        return min(self._most_rounds(suit, kept), self._most_rounds(suit, 0) - 1)

    def _most_rounds(self, suit: int, kept: int) -> int:
        """A round needs a leader, and a card from every seat that is keeping one of the suit."""
        table = self.table
        longest = 0
        limit = NEVER
        for seat in range(table.seats):
            longest = max(longest, COUNT[(table.hand[seat] >> 9 * suit) & 511])
            if table.hand[seat] & SUIT[suit] & kept:
                limit = min(limit, COUNT[((table.cards_of(seat) & ~kept) >> 9 * suit) & 511])
        return min(limit, longest + COUNT[(table.hidden >> 9 * suit) & 511])

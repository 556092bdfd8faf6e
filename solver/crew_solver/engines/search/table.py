"""The search's own position: hands and goals as bit masks, with whole tricks played and undone.

Seats and cards are numbers here. Counts for all seats share one integer, a byte for each.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import NOBODY

BIT = bits.BIT
POWER = bits.POWER
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
LOWEST = bits.LOWEST
SUIT = bits.SUIT

TOP_BITS = 0x8080808080
FRAME = 11
"""How many numbers `play` saves for `undo`."""


class Table:
    def __init__(self, seats: int, leader: int, tricks_done: int, last_trick: int) -> None:
        self.seats = seats
        self.first_trick = tricks_done
        self.last_trick = last_trick
        self.within = last_trick
        self.jarvis = NOBODY
        self.under = [NOBODY] * 40
        self.forced = [0] * 5
        self.drawn = [NOBODY] * 5

        # The goals.
        self.named = 0
        self.tasks = 0
        self.open_tasks = 0
        self.owner = [NOBODY] * 40
        self.rooms: list[int] = []
        self.ordered = 0
        self.earlier = [0] * 40
        self.later = [0] * 40
        self.must_win = 0
        self.never_win = 0
        self.last_only = 0
        self.groups = 0
        self.group = [0] * 4
        self.group_need = [0] * 4
        self.may_win = [31] * 14
        self.quota = [NOBODY] * 5
        self.no_rocket = 0
        self.balance = False
        self.counts_matter = False
        self.to_the_end = False

        # What a trick changes.
        self.depth = 0
        self.hand = [0] * 5
        self.hidden = 0
        self.left = 0
        self.leader = leader
        self.won = 0
        self.taken = 0
        self.winners = 0
        self.saved = [0] * (14 * 11)

    # Setting up.

    def deal(self, seat: int, cards: int, tricks_won: int) -> None:
        self.hand[seat] = cards
        self.left |= cards
        self.won += BIT[8 * seat] * tricks_won

    def hide(self, card: int, cover: int) -> None:
        self.under[cover] = card
        self.hidden |= BIT[card]
        self.left |= BIT[card]

    def force(self, seat: int, card: int) -> None:
        """The seat has already put this card on the first trick."""
        self.forced[seat] = BIT[card]

    def draw_after_first_trick(self, cards: list[int]) -> None:
        for seat in range(self.seats):
            self.drawn[seat] = cards[seat]
            self.named |= BIT[self.drawn[seat]]
        if self.jarvis != NOBODY:
            received = self.drawn[(self.jarvis + self.seats - 1) % self.seats]
            self.under[received] = self.under[self.drawn[self.jarvis]]

    def add_task(self, card: int, seat: int) -> None:
        if self.owner[card] != NOBODY and seat != self.owner[card]:
            self.within = 0  # Two seats cannot both win one card.
        self.tasks |= BIT[card]
        self.named |= BIT[card]
        self.owner[card] = seat

    def add_open_task(self, card: int) -> None:
        self.tasks |= BIT[card]
        self.named |= BIT[card]
        self.open_tasks |= BIT[card]

    def add_order(self, early: int, late: int) -> None:
        self.earlier[late] |= BIT[early]
        self.later[early] |= BIT[late]
        self.ordered |= BIT[late]

    def add_group(self, cards: int, need: int) -> None:
        self.named |= cards
        if need == self.size(cards):
            self.must_win |= cards
        else:
            self.group[self.groups] = cards
            self.group_need[self.groups] = need
            self.groups += 1

    def limit_winner(self, trick: int, seats: int) -> None:
        self.may_win[trick] &= seats

    def set_quota(self, seat: int, tricks: int) -> None:
        self.quota[seat] = tricks
        self.counts_matter = True

    # Sets of cards.

    def size(self, cards: int) -> int:
        total = 0
        while cards:
            total += COUNT[cards & 511]
            cards >>= 9
        return total

    def lowest(self, cards: int) -> int:
        return POWER[(cards & -cards) % 67]

    def cards_of(self, seat: int) -> int:
        """Face down too."""
        return self.hand[seat] | self.hidden if seat == self.jarvis else self.hand[seat]

    def holder(self, card: int) -> int:
        for seat in range(self.seats):
            if self.hand[seat] & BIT[card]:
                return seat
        return self.jarvis

    def distinct(self, seat: int) -> int:
        """The hand with only the lowest of each run of touching cards that no goal names."""
        hand = self.hand[seat]
        if seat == self.jarvis:
            return hand
        rest = plain = hand & ~self.named
        while rest:
            card = self.lowest(rest)
            rest ^= BIT[card]
            shift = card - card % 9
            below = (self.left & (BIT[card] - 1)) >> shift
            if below and plain & BIT[shift + HIGHEST[below]]:
                hand ^= BIT[card]
        return hand

    # The rules.

    def tricks_won(self, seat: int) -> int:
        return (self.won >> 8 * seat) & 255

    def tricks_left(self) -> int:
        return self.last_trick - self.first_trick - self.depth

    def may_take_trick(self, seat: int) -> bool:
        if not self.may_win[self.first_trick + self.depth] >> seat & 1:
            return False
        if self.tricks_won(seat) == self.quota[seat]:
            return False
        if self.balance:
            for other in range(self.seats):
                if self.tricks_won(other) < self.tricks_won(seat):
                    return False
        return True

    def has_room(self, taken: int) -> bool:
        """Whether some legal share-out gives every seat at least these many open tasks."""
        for index in range(len(self.rooms)):
            room = self.rooms[index]
            if ((room | TOP_BITS) - taken) & TOP_BITS == TOP_BITS:
                return True
        return False

    def not_for(self, seat: int) -> int:
        """The task cards that this seat must not win."""
        banned = 0
        rest = self.tasks & self.left
        if rest & self.open_tasks and not self.has_room(self.taken + BIT[8 * seat]):
            banned = rest & self.open_tasks
        while rest:
            card = self.lowest(rest)
            rest ^= BIT[card]
            if self.owner[card] != seat and self.owner[card] != NOBODY:
                banned |= BIT[card]
        return banned

    def not_now(self) -> int:
        """The cards that nobody may play in this trick."""
        cards = 0
        if self.first_trick + self.depth + 1 < self.last_trick:
            cards = self.last_only
        if self.draw_ahead():
            for seat in range(self.seats):
                cards |= BIT[self.drawn[seat]]
            if self.jarvis != NOBODY and self.hidden & BIT[self.drawn[self.jarvis]]:
                for card in range(40):
                    if self.under[card] != self.drawn[self.jarvis]:
                        cards |= self.hand[self.jarvis] & BIT[card]
        return cards

    def draw_ahead(self) -> bool:
        return self.depth == 0 and self.drawn[0] != NOBODY

    def group_lacks(self, index: int) -> int:
        return max(0, self.group_need[index] - self.size(self.winners & self.group[index]))

    def accomplished(self) -> bool:
        over = self.first_trick + self.depth == self.last_trick
        if self.left & (self.tasks | self.must_win):
            return False
        if not over and (self.to_the_end or self.left & self.never_win):
            return False
        for index in range(self.groups):
            if self.group_lacks(index):
                return False
        for seat in range(self.seats):
            if self.tricks_won(seat) < self.quota[seat]:
                return False
        return self.depth > 0 or not self.forced[self.leader]

    def play(self, cards: int, winner: int, best: int) -> bool:
        """Play a trick, unless it breaks an order pair or the share-out."""
        rest = cards & self.ordered
        while rest:
            card = self.lowest(rest)
            rest ^= BIT[card]
            if self.earlier[card] & self.left & ~cards:
                return False
        taken = self.taken
        if cards & self.open_tasks:
            taken += BIT[8 * winner] * self.size(cards & self.open_tasks)
            if not self.has_room(taken):
                return False
        self._save()
        if self.jarvis != NOBODY:
            card = self.under[self.lowest(cards & self.hand[self.jarvis])]
            if card != NOBODY:
                self.hand[self.jarvis] |= BIT[card]
                self.hidden ^= BIT[card]
        for seat in range(self.seats):
            self.hand[seat] &= ~cards
        if self.draw_ahead():
            for seat in range(self.seats):
                self.hand[seat] ^= BIT[self.drawn[seat]]
                self.hand[(seat + 1) % self.seats] ^= BIT[self.drawn[seat]]
        self.left ^= cards
        self.leader = winner
        self.won += BIT[8 * winner]
        self.taken = taken
        self.winners |= BIT[best]
        self.depth += 1
        return True

    def _save(self) -> None:
        at = self.depth * FRAME
        for seat in range(5):
            self.saved[at + seat] = self.hand[seat]
        self.saved[at + 5] = self.hidden
        self.saved[at + 6] = self.left
        self.saved[at + 7] = self.leader
        self.saved[at + 8] = self.won
        self.saved[at + 9] = self.taken
        self.saved[at + 10] = self.winners

    def undo(self) -> None:
        self.depth -= 1
        at = self.depth * FRAME
        for seat in range(5):
            self.hand[seat] = self.saved[at + seat]
        self.hidden = self.saved[at + 5]
        self.left = self.saved[at + 6]
        self.leader = self.saved[at + 7]
        self.won = self.saved[at + 8]
        self.taken = self.saved[at + 9]
        self.winners = self.saved[at + 10]

    def key(self) -> tuple[int, int, int, int]:
        """Equal for positions that differ only in the ranks, not the order, of unnamed cards."""
        special = self.named & self.left
        if self.jarvis != NOBODY:
            special |= self.cards_of(self.jarvis)
        progress = 0
        for seat in range(self.seats):
            progress = progress << 6 | (self.taken >> 8 * seat) & 63
            progress = progress << 4 | (self.tricks_won(seat) if self.counts_matter else 0)
        for index in range(self.groups):
            progress = progress << 3 | self.group_lacks(index)
        return (
            self._pattern(0, special) << 27 | self._pattern(1, special),
            self._pattern(2, special) << 27 | self._pattern(3, special),
            (self._pattern(4, special) << 40 | special) << 3 | self.leader,
            progress,
        )

    def _pattern(self, suit: int, special: int) -> int:
        """Who holds each card of a suit, from low to high, in three bits a card."""
        pattern = 0
        rest = self.left & SUIT[suit]
        while rest:
            card = 9 * suit + LOWEST[rest >> 9 * suit]
            rest ^= BIT[card]
            pattern = pattern << 3 | (6 if special & BIT[card] else self.holder(card) + 1)
        return pattern

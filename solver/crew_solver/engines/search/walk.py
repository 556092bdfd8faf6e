"""The depth-first walk. One move is a whole trick.

A plan is a led suit and a winning card. Given a plan, each other seat picks from its own pool of
losing cards. The walk tries the cheapest trick of every plan first, then all the other tricks.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import LOST, NEVER, OUT_OF_NODES, ROCKETS, UNFINISHED, WON
from crew_solver.engines.search.outlook import Outlook
from crew_solver.engines.search.suits import Suits
from crew_solver.engines.search.table import Table

BEATS = bits.BEATS
BIT = bits.BIT
SUIT = bits.SUIT

DEAR = 1_000_000
DISCARD_VALUE = 24
MOST_PLANS = 64
"""36 colour cards winning their own suit and 4 rockets winning any of 5 make 56."""


class Walk:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.outlook = Outlook(table)
        self.suits: Suits
        """Made for the first thorough attempt."""
        self.has_suits = False
        self.thorough = False
        """Whether to solve each colour's little game, which pays only in a hard deal."""
        self.width = 0
        """How many plans to follow up in a position. With 0 the walk is complete."""
        self.weight = [0] * 4
        """How much each colour's little game counts in this attempt."""
        self.lost: set[tuple[int, int, int, int]] = set()
        self.nodes = 0
        self.node_limit = 0
        self.noise = 0
        self.dice = 1
        self.line: list[tuple[int, int]] = []
        """After a win: each card with the seat that takes it, from the last played to the first."""

        # A stretch of each of these belongs to each depth.
        self.price = [0] * (14 * 40)
        self.order = [0] * (14 * 40)
        """The price, and what discarding the card would do to its colour."""
        self.playable = [0] * (14 * 5)
        self.allowed = [0] * (14 * 5)
        self.plans = [0] * (14 * 64)
        self.tricks = [0] * (14 * 64)

        # The cheapest trick of the plan in hand.
        self.cheapest_cost = 0
        self.cheapest_trick = 0

    def run(self, nodes: int, noise: int, seed: int, width: int, thorough: bool) -> int:
        """One attempt. Positions that it proves lost stay known to the next."""
        self.node_limit = self.nodes + nodes
        self.noise = noise
        self.width = width
        self.thorough = thorough
        if thorough and not self.has_suits:
            self.suits = Suits(self.table)
            self.has_suits = True
        self.dice = seed % 2147483646 + 1
        self.outlook.learn()
        for colour in range(4):
            self.weight[colour] = 10 + self._roll(95)
        return self._visit()

    def _visit(self) -> int:
        table = self.table
        if table.accomplished() and table.first_trick + table.depth <= table.within:
            return WON
        if table.first_trick + table.depth >= table.within:
            return LOST
        if self.nodes >= self.node_limit:
            return OUT_OF_NODES
        self.nodes += 1
        key = table.key()
        if key in self.lost:
            return LOST
        if self.outlook.hopeful() and (not self._by_suits() or self.suits.hopeful()):
            result = self._expand()
            if result != LOST:
                return result
        self.lost.add(key)
        return LOST

    def _by_suits(self) -> bool:
        return self.thorough and not self.table.draw_ahead()

    def _expand(self) -> int:
        table = self.table
        self._note_choices()
        first = table.depth * MOST_PLANS
        end = self._make_plans(first)
        tried = 0
        for index in range(first, end):
            result = self._try(self.tricks[index], self.plans[index] & 63)
            if result == UNFINISHED:
                tried += 1
                if tried == self.width:
                    break
            elif result != LOST:
                return result
        if tried:
            return UNFINISHED
        for index in range(first, end):
            suit, best = self.plans[index] >> 6 & 7, self.plans[index] & 63
            result = self._fill(suit, best, table.holder(best), 0, BIT[best])
            if result != LOST:
                return result
            if self.width and index - first >= self.width:
                return UNFINISHED
        return LOST

    def _try(self, cards: int, best: int) -> int:
        table = self.table
        winner = table.holder(best)
        if not table.play(cards, winner, best):
            return LOST
        result = self._visit()
        table.undo()
        if result == WON:
            self._record(cards, winner)
        return result

    def _note_choices(self) -> None:
        """Keep this position's prices and cards, which deeper positions would overwrite."""
        table, outlook = self.table, self.outlook
        for card in range(40):
            if table.left & BIT[card]:
                at = table.depth * 40 + card
                self.price[at] = self.order[at] = outlook.price[card] + self._roll(self.noise)
                if self._by_suits() and card // 9 != ROCKETS:
                    now = self.suits.cost(card // 9, table.left)
                    without = self.suits.cost(card // 9, table.left ^ BIT[card])
                    self.order[at] += self.weight[card // 9] * (without - now)
        not_now = table.not_now()
        for seat in range(table.seats):
            cards = table.forced[seat] if table.depth == 0 else 0
            self.playable[table.depth * 5 + seat] = (cards or table.distinct(seat)) & ~not_now
            self.allowed[table.depth * 5 + seat] = ~self._out_of_turn(outlook.ways.banned[seat])

    def _out_of_turn(self, banned: int) -> int:
        """These cards, and those that would have to fall with one of them to be in order."""
        table = self.table
        rest = table.ordered & table.left
        while rest:
            card = table.lowest(rest)
            rest ^= BIT[card]
            if table.earlier[card] & table.left & (banned | table.cards_of(table.holder(card))):
                banned |= BIT[card]
        return banned

    def _make_plans(self, first: int) -> int:
        """List the plans from `first` on, cheapest first, and return where they end."""
        table = self.table
        end = first
        for winner in range(table.seats):
            if not table.may_take_trick(winner):
                continue
            winning = self.allowed[table.depth * 5 + winner] & ~table.never_win
            if table.no_rocket >> winner & 1:
                winning &= ~SUIT[ROCKETS]
            for suit in range(5):
                if not self.playable[table.depth * 5 + table.leader] & SUIT[suit]:
                    continue
                rest = self._follows(winner, suit) & winning & (SUIT[suit] | SUIT[ROCKETS])
                while rest:
                    best = table.lowest(rest)
                    rest ^= BIT[best]
                    end = self._add_plan(first, end, suit, best, winner)
        return end

    def _add_plan(self, first: int, end: int, suit: int, best: int, winner: int) -> int:
        table = self.table
        prices = table.depth * 40
        cost = self.price[prices + best] - self.outlook.lead_value[winner] + self._roll(self.noise)
        for index in range(table.groups):
            if table.group[index] & BIT[best] and table.group_lacks(index):
                cost -= 1000
        for seat in range(table.seats):
            if not table.hand[seat] & SUIT[suit]:
                cost -= DISCARD_VALUE
            if seat != winner and not self._pool(seat, suit, best, winner):
                return end
        self.cheapest_cost = DEAR
        self._find_cheapest(suit, best, winner, 0, BIT[best], cost)
        if self.cheapest_cost == DEAR:
            return end
        plan = (self.cheapest_cost + DEAR) << 9 | suit << 6 | best
        index = end
        while index > first and self.plans[index - 1] > plan:
            self.plans[index] = self.plans[index - 1]
            self.tricks[index] = self.tricks[index - 1]
            index -= 1
        self.plans[index] = plan
        self.tricks[index] = self.cheapest_trick
        return end + 1

    def _find_cheapest(
        self, suit: int, best: int, winner: int, seat: int, cards: int, cost: int
    ) -> None:
        """When thorough, weighs every way to follow suit, and drops those that lose the suit."""
        table = self.table
        if seat == winner:
            seat += 1
        if seat == table.seats:
            if self._by_suits():
                if (
                    suit != ROCKETS
                    and self.suits.cost(suit, table.left & ~(cards & SUIT[suit])) >= NEVER
                ):
                    return
                for colour in range(4):
                    cost += self.weight[colour] * self.suits.cost(colour, table.left ^ cards)
            if cost < self.cheapest_cost:
                self.cheapest_cost = cost
                self.cheapest_trick = cards
            return
        pool = self._pool(seat, suit, best, winner)
        while pool:
            card = self._cheapest(pool)
            pool = pool ^ BIT[card] if self._by_suits() and pool & SUIT[suit] else 0
            self._find_cheapest(
                suit,
                best,
                winner,
                seat + 1,
                cards | BIT[card],
                cost + self.price[table.depth * 40 + card],
            )

    def _follows(self, seat: int, suit: int) -> int:
        """What a seat may play when this suit is led."""
        cards = self.playable[self.table.depth * 5 + seat]
        return cards & SUIT[suit] if self.table.hand[seat] & SUIT[suit] else cards

    def _pool(self, seat: int, suit: int, best: int, winner: int) -> int:
        allowed = self.allowed[self.table.depth * 5 + winner]
        return self._follows(seat, suit) & allowed & ~BEATS[best] & ~self.table.must_win

    def _cheapest(self, pool: int) -> int:
        prices = self.table.depth * 40
        cheapest = self.table.lowest(pool)
        pool ^= BIT[cheapest]
        while pool:
            card = self.table.lowest(pool)
            pool ^= BIT[card]
            if self.order[prices + card] < self.order[prices + cheapest]:
                cheapest = card
        return cheapest

    def _fill(self, suit: int, best: int, winner: int, seat: int, cards: int) -> int:
        """Complete the trick in every way from this seat on."""
        if seat == winner:
            seat += 1
        if seat == self.table.seats:
            return self._try(cards, best)
        pool = self._pool(seat, suit, best, winner)
        while pool:
            card = self._cheapest(pool)
            pool ^= BIT[card]
            result = self._fill(suit, best, winner, seat + 1, cards | BIT[card])
            if result != LOST:
                return result
        return LOST

    def _record(self, cards: int, winner: int) -> None:
        table = self.table
        for turn in range(table.seats - 1, -1, -1):
            card = table.lowest(cards & table.hand[(table.leader + turn) % table.seats])
            self.line.append((card, winner))

    def _roll(self, below: int) -> int:
        """A random number, the same on every machine."""
        self.dice = self.dice * 48271 % 2147483647
        return self.dice * below >> 31

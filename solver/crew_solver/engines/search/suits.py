"""Each colour as a little game of its own, solved exactly and remembered.

In the little game a seat may discard whenever it likes, and anyone may lead. So if its goals
cannot be met there, they cannot be met at the table; and its cost guides the walk.
"""

from array import array

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import NEVER, NOBODY, ROCKETS
from crew_solver.engines.search.table import Table

BIT = bits.BIT
SUIT = bits.SUIT
COUNT = bits.COUNT
HIGHEST = bits.HIGHEST
LOWEST = bits.LOWEST

# A result is one integer: four bits for the fewest discards of each seat, four for the most
# rounds, and above them the least cost. Each of these may come from a different line.
ROUNDS = 20
COST = 24
ROUND_COST = 2
RUFF_COST = 2
TASK_DISCARD_COST = 3


class Suits:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.known = array("q", [0]) * (4 * 16 * 512)
        """By colour, rockets and ranks left: the result and 1, or 0 if it is not known yet."""
        self.goals = table.tasks | table.must_win | table.never_win
        self.may_be_hidden = table.hidden  # Face down at the start, so perhaps still.
        self.discard_cost = [0] * (4 * 5)
        self.cards = [0] * 4
        """Each colour with the rockets that might take a goal of it. The others cannot matter."""
        self.held = [0] * 5
        self.holder = [0] * 40
        self._survey()

    def _survey(self) -> None:
        """Who holds what once any draw is over; the little games are not asked before that."""
        table = self.table
        for seat in range(table.seats):
            self.held[seat] = table.cards_of(seat)
            if table.draw_ahead():
                self.held[seat] ^= BIT[table.drawn[seat]]
                self.held[seat] ^= BIT[table.drawn[(seat + table.seats - 1) % table.seats]]
            for card in range(40):
                if self.held[seat] & BIT[card]:
                    self.holder[card] = seat
        for seat in range(table.seats):
            for suit in range(4):
                self.discard_cost[suit * 5 + seat] = self._cost_of_a_discard(seat, suit)
        for card in range(36):
            self.cards[card // 9] |= BIT[card]
            if table.never_win & BIT[card]:
                self.cards[card // 9] |= SUIT[ROCKETS]
            elif table.owner[card] != NOBODY:
                self.cards[card // 9] |= self.held[table.owner[card]] & SUIT[ROCKETS]

    def _cost_of_a_discard(self, seat: int, besides: int) -> int:
        cost = 12
        for suit in range(5):
            length = COUNT[(self.table.hand[seat] >> 9 * suit) & 511]
            if suit != besides and length < self._longest(self.table.left, suit):
                cost = min(cost, 2 + length)
        return cost

    def cost(self, suit: int, left: int) -> int:
        """How far a colour is from its goals when these cards are left; NEVER if it is lost."""
        if not left & self.goals & SUIT[suit]:
            return 0
        return self._solve(suit, left & self.cards[suit]) >> COST

    def hopeful(self) -> bool:
        """Every colour can be played, and no seat needs more discards than it can ever make."""
        table = self.table
        for suit in range(4):
            if self.cost(suit, table.left) >= NEVER:
                return False
        for suit in range(4):
            if table.left & self.goals & SUIT[suit]:
                result = self._solve(suit, table.left & self.cards[suit])
                for seat in range(table.seats):
                    needed = result >> 4 * seat & 15
                    if needed and seat != table.jarvis and needed > self._chances(seat, suit):
                        return False
        return True

    def _chances(self, seat: int, besides: int) -> int:
        table = self.table
        chances = 0
        if table.never_win & table.hand[seat]:  # Being left over is as good as a discard.
            chances = table.size(table.hand[seat]) - table.tricks_left()
        for suit in range(5):
            if suit != besides:
                rounds = self._longest(table.left, suit)
                if table.left & self.goals & SUIT[suit] and suit != ROCKETS:
                    rounds = self._solve(suit, table.left & self.cards[suit]) >> ROUNDS & 15
                chances += max(0, rounds - COUNT[(table.hand[seat] >> 9 * suit) & 511])
        return chances

    def _longest(self, left: int, suit: int) -> int:
        longest = 0
        for seat in range(self.table.seats):
            cards = self.held[seat] & left & ~self.may_be_hidden
            longest = max(longest, COUNT[(cards >> 9 * suit) & 511])
        return longest + COUNT[((left & self.may_be_hidden) >> 9 * suit) & 511]

    def _solve(self, suit: int, left: int) -> int:
        """`left` is what remains of this colour and of the rockets."""
        table = self.table
        at = suit << 13 | left >> 36 << 9 | left >> 9 * suit & 511
        if self.known[at]:
            return self.known[at] - 1
        if not left & self.goals & SUIT[suit]:
            self.known[at] = (self._longest(left, suit) << ROUNDS) + 1
            return self.known[at] - 1
        result = self._rounds(suit, left, 0, 0)
        rest = left & SUIT[suit] & ~table.must_win
        while rest:
            card = 9 * suit + LOWEST[rest >> 9 * suit]
            rest ^= BIT[card]
            seat = self.holder[card]
            if table.owner[card] != seat and not self._too_early(card, left):
                cost = self.discard_cost[suit * 5 + seat]
                cost += TASK_DISCARD_COST if table.tasks & BIT[card] else 0
                result = self._better(
                    result, self._solve(suit, left ^ BIT[card]), cost * BIT[COST] + BIT[4 * seat]
                )
        self.known[at] = result + 1
        return result

    def _too_early(self, card: int, left: int) -> bool:
        """Whether another seat has yet to win a card that comes before this one."""
        table = self.table
        rest = table.earlier[card] & left & ~table.open_tasks
        while rest and table.owner[card] != NOBODY:
            early = table.lowest(rest)
            rest ^= BIT[early]
            if table.owner[early] != table.owner[card]:
                return True
        return False

    def _rounds(self, suit: int, left: int, seat: int, cards: int) -> int:
        """The best of all rounds that go on from this seat."""
        table = self.table
        if seat == table.seats:
            return self._after_round(suit, left, cards)
        result = NEVER * BIT[COST]
        rest = self.held[seat] & left & SUIT[suit]
        if not rest & ~self.may_be_hidden:
            result = self._rounds(suit, left, seat + 1, cards)
        while rest:
            card = 9 * suit + LOWEST[rest >> 9 * suit]
            rest ^= BIT[card]
            result = self._better(result, self._rounds(suit, left, seat + 1, cards | BIT[card]), 0)
        return result

    def _after_round(self, suit: int, left: int, cards: int) -> int:
        table = self.table
        result = NEVER * BIT[COST]
        if not cards:
            return result
        best = 9 * suit + HIGHEST[cards >> 9 * suit]
        taker = NOBODY
        rest = cards & table.tasks
        while rest:
            card = 9 * suit + LOWEST[rest >> 9 * suit]
            rest ^= BIT[card]
            if table.earlier[card] & left & ~cards:
                return result
            if table.owner[card] != NOBODY:
                if taker != NOBODY and table.owner[card] != taker:
                    return result
                taker = table.owner[card]
        step = ROUND_COST * BIT[COST] + BIT[ROUNDS]
        if cards & table.must_win & ~BIT[best]:
            return result
        if not table.never_win & BIT[best] and (taker == NOBODY or taker == self.holder[best]):
            return self._better(result, self._solve(suit, left ^ cards), step)
        for seat in range(table.seats):
            mine = self.held[seat]
            ruffs = mine & left & SUIT[ROCKETS] and not mine & cards and not cards & table.must_win
            if ruffs and (taker == NOBODY or taker == seat):
                rocket = BIT[table.lowest(mine & left & SUIT[ROCKETS])]
                result = self._better(
                    result, self._solve(suit, left ^ cards ^ rocket), step + RUFF_COST * BIT[COST]
                )
        return result

    def _better(self, result: int, other: int, step: int) -> int:
        """The best of each field, from `result` and from `other` after one more step."""
        if other >> COST >= NEVER:
            return result
        other += step
        if result >> COST >= NEVER:
            return other
        best = min(result >> COST, other >> COST) << 4
        best |= max(result >> ROUNDS & 15, other >> ROUNDS & 15)
        for seat in range(4, -1, -1):
            best = best << 4 | min(result >> 4 * seat & 15, other >> 4 * seat & 15)
        return best

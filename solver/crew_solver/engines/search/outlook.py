"""A look at a position between tricks: is it plainly lost, and if not, which cards should go?

Only `hopeful` bears on a verdict. The prices merely order the tricks that the search tries; their
factors were tuned on random deals.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import NEVER, NOBODY, ROCKETS
from crew_solver.engines.search.table import Table
from crew_solver.engines.search.ways import Ways

BEATS = bits.BEATS
BIT = bits.BIT
COUNT = bits.COUNT
SUIT = bits.SUIT

WEIGHT = 24


class Outlook:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.ways = Ways(table)
        self.price = [0] * 40
        """What it costs to play each card now. A card that should go has a negative price."""
        self.lead_value = [0] * 5
        self.weight = [WEIGHT] * 40
        self.blame = [0] * 40

    def learn(self) -> None:
        """Give more weight to the cards on which the last attempt most often failed."""
        total = 1
        for card in range(40):
            total += self.blame[card]
        for card in range(40):
            self.weight[card] = (
                self.weight[card] + WEIGHT + 14 * WEIGHT * self.blame[card] // total
            ) // 2
            self.blame[card] = 0

    def hopeful(self) -> bool:
        """False only if the position is lost. Otherwise sets the prices."""
        table = self.table
        self.ways.look()
        for card in range(40):
            self.price[card] = 10 - 5 * (card % 9) // 2 - (20 if card // 9 == ROCKETS else 0)
        for seat in range(table.seats):
            self.lead_value[seat] = 0
        if table.draw_ahead():
            return True  # Every bound assumes that the cards stay where they are.
        rest = (table.tasks | table.must_win) & table.left
        while rest:
            card = table.lowest(rest)
            rest ^= BIT[card]
            if not self._can_be_won(card):
                self.blame[card] += 1
                return False
        for index in range(table.groups):
            if not self._enough_can_win(table.group[index] & table.left, table.group_lacks(index)):
                return False
        rest = table.never_win & table.left
        while rest:
            card = table.lowest(rest)
            rest ^= BIT[card]
            self._price_a_loser(card)
        return not table.to_the_end or self._tricks_can_fall_right()

    def _can_be_won(self, card: int) -> bool:
        table = self.table
        taker = table.holder(card) if table.must_win & BIT[card] else table.owner[card]
        if taker == NOBODY:
            taker = self._easiest_taker(card)
        if taker == NOBODY or self.ways.easiest(card, taker) == NEVER:
            return False
        waits = table.earlier[card] & table.left
        self._prepare(self.weight[card] * (3 if waits else 4) // 4)
        self.price[card] -= 8 * self.weight[card]
        if table.open_tasks & BIT[card] and table.later[card] & table.left and not waits:
            self.price[card] -= 7 * WEIGHT
        return True

    def _easiest_taker(self, card: int) -> int:
        taker = NOBODY
        least = NEVER
        for seat in range(self.table.seats):
            if least and not self.ways.banned[seat] & BIT[card]:
                effort = self.ways.easiest(card, seat)
                if effort < least:
                    taker = seat
                    least = effort
        return taker

    def _enough_can_win(self, cards: int, need: int) -> bool:
        table = self.table
        able = 0
        while cards and need:
            card = table.lowest(cards)
            cards ^= BIT[card]
            effort = self.ways.easiest(card, table.holder(card))
            if effort < NEVER:
                able += 1
                self._prepare(16 * WEIGHT // (4 + effort))
                self.lead_value[table.holder(card)] += WEIGHT // (1 + effort)
        return able >= need

    def _prepare(self, weight: int) -> None:
        """Price the cards so that the way just found comes nearer."""
        table, ways = self.table, self.ways
        suit = ways.suit
        self.price[ways.best] += 2 * weight
        ready = ways.effort == 0 and not table.earlier[ways.card] & table.left
        for seat in range(table.seats):
            held = table.hand[seat] & SUIT[suit]
            if not ways.must_be_void(seat, suit, ways.best):
                self.lead_value[seat] += 7 * weight // 2 if ready else 0
                low = held & ways.losers(suit, ways.best)
                if low and seat != ways.taker and seat != ways.holder:
                    self.price[table.lowest(low)] += 5 * weight // (4 * table.size(low))
            elif held:
                self._reprice(held, -11 * weight // 4)
                if table.size(held) > ways.rounds_before(suit, ways.best):
                    self._make_a_void(seat, suit, weight)
        if table.hidden:
            self._uncover(ways.card, weight)
            self._uncover(ways.best, weight)

    def _make_a_void(self, seat: int, besides: int, weight: int) -> None:
        """To discard, a seat must be out of a suit that another seat can lead."""
        table = self.table
        easiest = NOBODY
        shortest = NEVER
        for suit in range(5):
            length = COUNT[(table.hand[seat] >> 9 * suit) & 511]
            if suit == besides:
                continue
            for other in range(table.seats):
                if COUNT[(table.hand[other] >> 9 * suit) & 511] > length:
                    self._reprice(table.hand[seat] & SUIT[suit], -weight // 3)
                    self.lead_value[other] += 0 if length else 5 * weight // 4
                    if length < shortest:
                        easiest = suit
                        shortest = length
        if easiest != NOBODY:
            self._reprice(table.hand[seat] & SUIT[easiest], -weight)

    def _uncover(self, card: int, weight: int) -> None:
        if self.table.hidden & BIT[card]:
            for cover in range(40):
                if self.table.under[cover] == card:
                    self.price[cover] -= 2 * weight

    def _price_a_loser(self, card: int) -> None:
        """A card that may not win has to be discarded or to fall under a rocket."""
        self.price[card] -= 6 * WEIGHT
        self._uncover(card, WEIGHT)
        self._make_a_void(self.table.holder(card), card // 9, WEIGHT)

    def _tricks_can_fall_right(self) -> bool:
        table = self.table
        now = table.first_trick + table.depth
        for seat in range(table.seats):
            chances = 0
            for trick in range(now, table.last_trick):
                chances += table.may_win[trick] >> seat & 1
            if table.quota[seat] != NOBODY:
                lacking = table.quota[seat] - table.tricks_won(seat)
                if lacking > chances:
                    return False
                chances = lacking
                self.lead_value[seat] += 2 * WEIGHT
            if not self._rockets_can_lose(seat, 0 if table.no_rocket >> seat & 1 else chances):
                return False
            if table.may_win[table.last_trick - 1] == 1 << seat:
                self._keep_a_winner(seat)
            if chances < 2 and chances < table.last_trick - now:
                self._throw_high_cards(seat)
        return True

    def _rockets_can_lose(self, seat: int, wins: int) -> bool:
        """But for `wins` and a card left over, each rocket needs its own higher one elsewhere."""
        table = self.table
        mine = table.cards_of(seat)
        spare = wins + table.size(mine) - table.tricks_left()
        for card in range(39, 35, -1):
            if table.left & BIT[card]:
                spare += -1 if mine & BIT[card] else 1
                if spare < 0:
                    return False
        return True

    def _keep_a_winner(self, seat: int) -> None:
        table = self.table
        rest = table.cards_of(seat)
        if table.no_rocket >> seat & 1:
            rest &= ~SUIT[ROCKETS]
        keeper = NOBODY
        fewest = NEVER
        while rest:
            card = table.lowest(rest)
            rest ^= BIT[card]
            rivals = table.size(BEATS[card] & table.left & ~table.cards_of(seat))
            if rivals < fewest:
                keeper = card
                fewest = rivals
        if keeper != NOBODY:
            self.price[keeper] += 8 * WEIGHT
            self._reprice(BEATS[keeper] & table.left, -WEIGHT)

    def _throw_high_cards(self, seat: int) -> None:
        table = self.table
        rest = table.hand[seat]
        others = table.left & ~table.cards_of(seat)
        while rest:
            card = table.lowest(rest)
            rest ^= BIT[card]
            suit = others & SUIT[card // 9]
            danger = table.size(suit & ~BEATS[card]) - table.size(suit & BEATS[card])
            self.price[card] -= WEIGHT * (danger + (8 if card // 9 == ROCKETS else 0)) // 2
            if card // 9 == ROCKETS:
                self._reprice(others & BEATS[card], 2 * WEIGHT)

    def _reprice(self, cards: int, change: int) -> None:
        while cards:
            card = self.table.lowest(cards)
            cards ^= BIT[card]
            self.price[card] += change

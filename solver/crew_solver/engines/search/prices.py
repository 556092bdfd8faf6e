"""What it costs to play each card in a position. A negative price means "play it soon".

The pruning has found the easiest *way* to win each task: a led suit and a winning card, with an
*effort* for the cards that have to be played first. Here a way is an index into that list.

No verdict depends on this. The factors are tuned on random deals, and have no meaning beyond that.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import (
    CARDS,
    MOST_SEATS,
    NEVER,
    NONE,
    RANKS,
    ROCKETS,
    SUITS,
)
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.pruning import Pruning
from crew_solver.engines.search.ways import Ways

BEATS = bits.BEATS
BIT = bits.BIT
SUIT = bits.SUIT
SUIT_OF = bits.SUIT_OF

UNIT = 24
"""The weight of an ordinary task. The other factors are fractions and multiples of it."""

BASE_PRICE = [
    10 - 5 * (card % RANKS) // 2 - (20 if SUIT_OF[card] == ROCKETS else 0) for card in range(CARDS)
]
"""With nothing else to go by, high cards and rockets go first."""


class Prices:
    def __init__(self, board: Bitboard, ways: Ways, pruning: Pruning) -> None:
        self.board = board
        self.pruning = pruning
        self.ways = ways
        self.price = [0] * CARDS
        self.lead_value = [0] * MOST_SEATS
        """What it is worth that each seat leads the next trick."""
        self.weight = [UNIT] * CARDS
        """How much each task counts."""
        self.failures = [0] * CARDS
        """How often each task has been the cause of a lost position in this attempt."""

    def note_failure(self, card: int) -> None:
        self.failures[card] += 1

    def learn_from_failures(self) -> None:
        """Give more weight to the tasks on which the last attempt most often failed."""
        total = 1
        for card in range(CARDS):
            total += self.failures[card]
        for card in range(CARDS):
            target = UNIT + 14 * UNIT * self.failures[card] // total
            self.weight[card] = (self.weight[card] + target) // 2
            self.failures[card] = 0

    def update(self) -> None:
        """For the position that the pruning has just looked at, and not found lost."""
        board, pruning = self.board, self.pruning
        for card in range(CARDS):
            self.price[card] = BASE_PRICE[card]
        for seat in range(board.seats):
            self.lead_value[seat] = 0
        if board.draw_ahead():
            return
        for way in range(pruning.needed_ways):
            self._price_a_task(way)
        for way in range(pruning.needed_ways, pruning.found_ways):
            effort = pruning.way_effort[way]
            self._price_for_a_way(way, 16 * UNIT // (4 + effort))
            self.lead_value[pruning.way_taker[way]] += UNIT // (1 + effort)
        rest = board.never_win & board.left
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            self._price_a_card_that_may_not_win(card)
        if board.to_the_end:
            for seat in range(board.seats):
                self._price_for_rules_on_tricks(seat)

    def _price_a_task(self, way: int) -> None:
        board = self.board
        card = self.pruning.way_card[way]
        has_to_wait = board.earlier[card] & board.left != 0
        self._price_for_a_way(way, self.weight[card] * (3 if has_to_wait else 4) // 4)
        self.price[card] -= 8 * self.weight[card]
        if board.open_tasks & BIT[card] and board.later[card] & board.left and not has_to_wait:
            self.price[card] -= 7 * UNIT

    def _price_for_a_way(self, way: int, weight: int) -> None:
        """Make the cards that a way needs dear, and those that have to be played first cheap."""
        board, ways, pruning = self.board, self.ways, self.pruning
        card, suit, best = pruning.way_card[way], pruning.way_suit[way], pruning.way_best[way]
        ways.consider(card, pruning.way_taker[way])
        self.price[best] += 2 * weight
        is_ready = pruning.way_effort[way] == 0 and not board.earlier[card] & board.left
        for seat in range(board.seats):
            held = board.hand[seat] & SUIT[suit]
            if not ways.must_be_void(seat, suit, best):
                if is_ready:
                    self.lead_value[seat] += 7 * weight // 2
                harmless = held & ways.harmless_cards(suit, best)
                if harmless and seat != ways.taker and seat != ways.holder:
                    self.price[board.lowest(harmless)] += 5 * weight // (4 * board.size(harmless))
            elif held:
                self._add_to_prices(held, -11 * weight // 4)
                if board.size(held) > ways.rounds_before(suit, best):
                    self._price_for_a_discard(seat, suit, weight)
        if board.face_down:
            self._price_for_turning_up(card, weight)
            self._price_for_turning_up(best, weight)

    def _price_for_a_discard(self, seat: int, suit_to_shed: int, weight: int) -> None:
        """To discard, a seat must be out of a suit that another seat can lead."""
        board = self.board
        easiest = NONE
        shortest = NEVER
        for suit in range(SUITS):
            if suit == suit_to_shed:
                continue
            length = board.size_in(board.hand[seat], suit)
            for other in range(board.seats):
                if board.size_in(board.hand[other], suit) > length:
                    self._add_to_prices(board.hand[seat] & SUIT[suit], -weight // 3)
                    if length == 0:
                        self.lead_value[other] += 5 * weight // 4
                    if length < shortest:
                        easiest = suit
                        shortest = length
        if easiest != NONE:
            self._add_to_prices(board.hand[seat] & SUIT[easiest], -weight)

    def _price_for_turning_up(self, card: int, weight: int) -> None:
        if self.board.face_down & BIT[card]:
            for cover in range(CARDS):
                if self.board.under[cover] == card:
                    self.price[cover] -= 2 * weight

    def _price_a_card_that_may_not_win(self, card: int) -> None:
        """It has to be discarded, or to fall under a rocket."""
        self.price[card] -= 6 * UNIT
        self._price_for_turning_up(card, UNIT)
        self._price_for_a_discard(self.board.holders[card], SUIT_OF[card], UNIT)

    def _price_for_rules_on_tricks(self, seat: int) -> None:
        board = self.board
        if board.quota[seat] != NONE:
            self.lead_value[seat] += 2 * UNIT
        if board.may_win[board.last_trick - 1] == 1 << seat:
            self._keep_a_winner_for_the_end(seat)
        if self.pruning.most_tricks[seat] < min(2, board.tricks_left()):
            self._shed_high_cards(seat)

    def _keep_a_winner_for_the_end(self, seat: int) -> None:
        board = self.board
        rest = board.cards_of(seat)
        if board.no_rocket >> seat & 1:
            rest &= ~SUIT[ROCKETS]
        strongest = NONE
        fewest_rivals = NEVER
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            rivals = board.size(BEATS[card] & board.left & ~board.cards_of(seat))
            if rivals < fewest_rivals:
                strongest = card
                fewest_rivals = rivals
        if strongest != NONE:
            self.price[strongest] += 8 * UNIT
            self._add_to_prices(BEATS[strongest] & board.left, -UNIT)

    def _shed_high_cards(self, seat: int) -> None:
        """For a seat that may win hardly any tricks."""
        board = self.board
        rest = board.hand[seat]
        others = board.left & ~board.cards_of(seat)
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            rivals = others & SUIT[SUIT_OF[card]]
            danger = board.size(rivals & ~BEATS[card]) - board.size(rivals & BEATS[card])
            if SUIT_OF[card] == ROCKETS:
                danger += 8
                self._add_to_prices(others & BEATS[card], 2 * UNIT)
            self.price[card] -= UNIT * danger // 2

    def _add_to_prices(self, cards: int, change: int) -> None:
        while cards:
            card = self.board.lowest(cards)
            cards ^= BIT[card]
            self.price[card] += change

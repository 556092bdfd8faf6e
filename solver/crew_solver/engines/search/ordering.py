"""The move ordering: which plan, and which card of each seat, is tried first.

A plan is a led suit and the card that is to win, which is called `best`. No verdict depends on this
module. Noise makes each attempt differ from the one before.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import CARDS, DEPTHS
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.noise import Noise
from crew_solver.engines.search.prices import Prices

BIT = bits.BIT
SUIT = bits.SUIT

VALUE_OF_A_DISCARD = 24
VALUE_OF_A_NEEDED_WIN = 1000
"""Of a win by one of several cards of which some have to win, like the 1s in mission 9."""


class Ordering:
    def __init__(self, board: Bitboard, prices: Prices) -> None:
        self.board = board
        self.prices = prices
        self.noise = 0
        self.random = Noise()
        # For each depth and card, since deeper positions overwrite the prices:
        self.price = [0] * (DEPTHS * CARDS)

    def start_attempt(self, noise: int, seed: int) -> None:
        self.noise = noise
        self.random.seed(seed)
        self.prices.learn_from_failures()

    def prepare(self) -> None:
        """Call once in each position, after the pruning and before the other methods."""
        board = self.board
        self.prices.update()
        for card in range(CARDS):
            if board.left & BIT[card]:
                at = board.depth * CARDS + card
                self.price[at] = self.prices.price[card] + self.random.below(self.noise)

    def cost_of_card(self, card: int) -> int:
        return self.price[self.board.depth * CARDS + card]

    def cost_of_plan(self, suit: int, best: int, winner: int) -> int:
        """The cost of a trick with this plan, before the other seats' cards are added."""
        board = self.board
        cost = (
            self.cost_of_card(best) - self.prices.lead_value[winner] + self.random.below(self.noise)
        )
        for group in range(board.groups):
            if board.group_cards[group] & BIT[best] and board.group_lacks(group):
                cost -= VALUE_OF_A_NEEDED_WIN
        for seat in range(board.seats):
            if not board.hand[seat] & SUIT[suit]:
                cost -= VALUE_OF_A_DISCARD
        return cost

    def first_of(self, cards: int) -> int:
        board = self.board
        start = board.depth * CARDS
        first = board.lowest(cards)
        rest = cards ^ BIT[first]
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if self.price[start + card] < self.price[start + first]:
                first = card
        return first

"""The move ordering: which plan, and which card of each seat, is tried first.

A plan is a led suit and the card that is to win, which is called `best`. No verdict depends on this
module. Noise makes each attempt differ from the one before.
"""

from crew_solver.engines.search import bits
from crew_solver.engines.search.bits import CARDS, COLOURS, DEPTHS, RANKS
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.prices import Prices
from crew_solver.engines.search.suit_games import SuitGames

BIT = bits.BIT
SUIT = bits.SUIT

VALUE_OF_A_DISCARD = 24
VALUE_OF_A_NEEDED_WIN = 1000
"""Of a win by one of several cards of which some have to win, like the 1s in mission 9."""
LEAST_COLOUR_WEIGHT = 10
RANGE_OF_COLOUR_WEIGHTS = 95

# The random numbers are those of the Lehmer generator MINSTD, the same on every machine.
RANDOM_MULTIPLIER = 48271
RANDOM_BITS = 31
RANDOM_MODULUS = 2147483647


class Ordering:
    def __init__(self, board: Bitboard, prices: Prices) -> None:
        self.board = board
        self.prices = prices
        self.noise = 0
        self.random_state = 1
        self.colour_weight = [0] * COLOURS
        """How much the cost of each colour in `SuitGames` counts in this attempt."""
        # For each depth and card, since deeper positions overwrite the prices:
        self.price = [0] * (DEPTHS * CARDS)
        self.priority = [0] * (DEPTHS * CARDS)
        """The price, and what discarding the card would do to its colour. Lower goes first."""

    def start_attempt(self, noise: int, seed: int) -> None:
        self.noise = noise
        self.random_state = seed % (RANDOM_MODULUS - 1) + 1
        self.prices.learn_from_failures()
        for colour in range(COLOURS):
            self.colour_weight[colour] = LEAST_COLOUR_WEIGHT + self._random(RANGE_OF_COLOUR_WEIGHTS)

    def prepare(self) -> None:
        """Call once in each position, after the pruning and before the other methods."""
        board = self.board
        self.prices.update()
        for card in range(CARDS):
            if board.left & BIT[card]:
                at = board.depth * CARDS + card
                self.price[at] = self.prices.price[card] + self._random(self.noise)
                self.priority[at] = self.price[at]

    def weigh_discards(self, games: SuitGames) -> None:
        board = self.board
        for colour in range(COLOURS):
            now = games.cost(colour, board.left)
            if now == 0:
                continue  # The colour has no goal left.
            for card in range(RANKS * colour, RANKS * (colour + 1)):
                if board.left & BIT[card]:
                    change = games.cost(colour, board.left ^ BIT[card]) - now
                    self.priority[board.depth * CARDS + card] += self.colour_weight[colour] * change

    def cost_of_card(self, card: int) -> int:
        return self.price[self.board.depth * CARDS + card]

    def cost_of_plan(self, suit: int, best: int, winner: int) -> int:
        """The cost of a trick with this plan, before the other seats' cards are added."""
        board = self.board
        cost = self.cost_of_card(best) - self.prices.lead_value[winner] + self._random(self.noise)
        for group in range(board.groups):
            if board.group_cards[group] & BIT[best] and board.group_lacks(group):
                cost -= VALUE_OF_A_NEEDED_WIN
        for seat in range(board.seats):
            if not board.hand[seat] & SUIT[suit]:
                cost -= VALUE_OF_A_DISCARD
        return cost

    def cost_of_colours(self, games: SuitGames, left: int) -> int:
        cost = 0
        for colour in range(COLOURS):
            cost += self.colour_weight[colour] * games.cost(colour, left)
        return cost

    def first_of(self, cards: int) -> int:
        board = self.board
        start = board.depth * CARDS
        first = board.lowest(cards)
        rest = cards ^ BIT[first]
        while rest:
            card = board.lowest(rest)
            rest ^= BIT[card]
            if self.priority[start + card] < self.priority[start + first]:
                first = card
        return first

    def _random(self, below: int) -> int:
        """The state is a fraction of 2**RANDOM_BITS, and this is that fraction of `below`."""
        self.random_state = self.random_state * RANDOM_MULTIPLIER % RANDOM_MODULUS
        return self.random_state * below >> RANDOM_BITS

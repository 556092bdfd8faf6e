"""The move ordering of the lazy search: how far a position seems from a win.

No verdict depends on this. The factors are tuned on random deals.
"""

from crew_solver.engines.search.bits import COLOURS, COST_AT
from crew_solver.engines.search.lazy.bounds import Bounds
from crew_solver.engines.search.noise import Noise

# Each attempt draws its factors afresh: the least, and how much more each may be.
LEAST_WEIGHT, MORE_WEIGHT = 10, 31
LEAST_FOR_A_CREDIT, MORE_FOR_A_CREDIT = 16, 60
LEAST_NOISE, MORE_NOISE = 3, 57

COST_OF_A_SHORTFALL = 20


class Guide:
    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.random = Noise()
        self.weight = [0] * COLOURS
        """How much the cost of each colour's own game counts."""
        self.credit_value = 0
        self.noise = 0

    def start_attempt(self, seed: int) -> None:
        self.random.seed(seed)
        for suit in range(COLOURS):
            self.weight[suit] = LEAST_WEIGHT + self.random.below(MORE_WEIGHT)
        self.credit_value = LEAST_FOR_A_CREDIT + self.random.below(MORE_FOR_A_CREDIT)
        self.noise = LEAST_NOISE + self.random.below(MORE_NOISE)

    def distance(self) -> int:
        """For the position that the bounds have just looked at, and not found lost."""
        distance = self.random.below(self.noise) + COST_OF_A_SHORTFALL * self.bounds.shortfall
        for suit in range(COLOURS):
            distance += self.weight[suit] * (self.bounds.result[suit] >> COST_AT)
        return distance - self.credit_value * self.bounds.useful_credits

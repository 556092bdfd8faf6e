"""How much a line of mission 12 owes to the draws."""

from dataclasses import dataclass, replace
from random import Random

from crew_solver.analysis.rates import wilson_interval
from crew_solver.budget import Budget
from crew_solver.engines.deciding import decide
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.dealing import random_draws
from crew_solver.game.game import Game

_SAMPLE = 100


@dataclass(frozen=True)
class Luck:
    """Of a seeded sample of draws after the line's first trick, how many can still be won."""

    winnable: int
    draws: int

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.winnable, self.draws)


def luck_of(game: Game, won: Winnable, budget: Budget) -> Luck:
    """Raises `OutOfTime`."""
    game = replace(game.under(won.setup), draws=None, played=won.tricks[0].cards)
    position, random = game.position, Random(0)
    winnable = 0
    for done in range(_SAMPLE):
        budget.report_progress(done, _SAMPLE)
        drawn = replace(game, draws=random_draws(position, random, game.undrawable))
        if isinstance(decide(drawn, budget), Winnable):
            winnable += 1
    return Luck(winnable, _SAMPLE)

"""In what share of the fitting deals the mission stays winnable, after each legal card.

Winnable means with every card on view from then on, so these are upper bounds for a real crew.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.judging import DealJudge
from crew_solver.game.cards import Card
from crew_solver.knowledge.deals import FEW, FittingDeals

_FEWEST_DEALS = 16
_NODES_A_DEAL = 12
"""Where deals take more than this on average, fewer of them are solved."""


@dataclass(frozen=True)
class Chances:
    wins: Mapping[Card, Sequence[bool]]
    """For each card, whether it keeps each of the deals winnable."""
    deals: int
    exact: bool
    """These are all the deals that fit."""

    @property
    def shares(self) -> dict[Card, float]:
        """Empty if the time ran out before the first deal was solved."""
        return {card: sum(wins) / self.deals for card, wins in self.wins.items() if self.deals}


def chances_of(
    deals: FittingDeals, wanted: int, random: Random, budget: Budget, few: int = FEW
) -> Chances:
    """From all the deals if they are `few` at most, and else from up to `wanted`."""
    cards, is_few = deals.known.legal_cards, deals.count <= few
    judge = DealJudge(deals.game(0), cards)
    wins: dict[Card, list[bool]] = {card: [] for card in cards}
    solved = 0
    with suppress(OutOfTime):
        for number in deals.numbers(few if is_few else wanted, random):
            budget.check()
            verdicts = judge.at_a_glance(*deals.layout(number))
            if len(verdicts) < len(cards):
                verdicts |= judge.for_certain(
                    deals.game(number), set(cards) - verdicts.keys(), budget
                )
            for card in cards:
                wins[card].append(verdicts[card])
            solved += 1
            if not is_few and solved >= _FEWEST_DEALS and judge.nodes > _NODES_A_DEAL * wanted:
                break
    return Chances(wins, solved, exact=solved == deals.count)

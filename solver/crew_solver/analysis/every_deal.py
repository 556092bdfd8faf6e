"""The verdict on a game with unknown cards, and what it depends on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import Engine, decide
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.cards import Card
from crew_solver.game.logbook import Rule
from crew_solver.knowledge.deals import FEW, FittingDeals
from crew_solver.knowledge.knowledge import Knowledge

_SAMPLE = 200
_MOST_TO_PROVE = 20_000
"""If the whole sample has one verdict, up to so many deals are all solved."""
_TELLING = 0.15
"""A card is named if its place explains at least this share of the variance of the verdict."""


class Place(NamedTuple):
    """Where a card was dealt."""

    seat: str
    under: Card | None = None


@dataclass(frozen=True)
class Dependence:
    card: Card
    shares: Mapping[Place, float]
    """For each place of the card, the share of the solved deals that are winnable."""

    @property
    def decides(self) -> bool:
        return set(self.shares.values()) == {0, 1}


@dataclass(frozen=True)
class OverAllDeals:
    verdict: Verdict
    """`winnable` or `unwinnable` only if that is proved of every deal that fits."""
    share: float | None
    """Of the solved deals, those that are winnable. None if there was no time for any."""
    deals: int
    fitting: int
    lucky: bool = False
    """Some of the wins need particular draws."""
    depends_on: Sequence[Dependence] = ()

    @property
    def exact(self) -> bool:
        return self.deals == self.fitting


def solve_every_deal(
    known: Knowledge, budget: Budget, engine: Engine = Engine.AUTO
) -> OverAllDeals:
    """Raises `InputError` if tasks are missing."""
    known.check_that_all_tasks_are_known()
    deals = FittingDeals(known)
    ending = deals.game(0).ending
    if ending and (Rule.ALL_PINK not in known.all_rules or Card.P9 in known.announced):
        # The table has seen the end, so the cards that are still in the hands cannot matter.
        verdict = Verdict.WINNABLE if ending.won else Verdict.UNWINNABLE
        return OverAllDeals(verdict, float(ending.won), deals.count, deals.count)
    wins: dict[int, bool] = {}
    kinds: set[bool] = set()
    lucky = False
    wanted = deals.count if deals.count <= _MOST_TO_PROVE else _SAMPLE
    with suppress(OutOfTime):
        for number in deals.numbers(wanted, Random(0)):
            budget.check()
            budget.report_progress(len(wins), wanted)
            outcome = decide(deals.game(number), budget, engine=engine)
            wins[number] = isinstance(outcome, Winnable)
            lucky = lucky or (isinstance(outcome, Winnable) and outcome.lucky)
            kinds.add(wins[number])
            if deals.count > FEW and len(wins) >= _SAMPLE and len(kinds) == 2:
                break
    verdict = Verdict.UNKNOWN
    if len(wins) == deals.count and len(kinds) == 1:
        verdict = Verdict.WINNABLE if True in kinds else Verdict.UNWINNABLE
    share = sum(wins.values()) / len(wins) if wins else None
    depends_on = _dependences(deals, wins) if len(kinds) == 2 else ()
    return OverAllDeals(verdict, share, len(wins), deals.count, lucky, depends_on)


def _dependences(deals: FittingDeals, wins: Mapping[int, bool]) -> list[Dependence]:
    """The card that decides the verdict, or else the two that tell the most about it."""
    by_place: dict[Card, dict[Place, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for number, won in wins.items():
        for card, route in deals.routes_in(number).items():
            by_place[card][Place(route.dealt_to, route.under)].append(won)

    def variance(verdicts: Sequence[bool]) -> float:
        return sum(verdicts) * (1 - sum(verdicts) / len(verdicts))

    def explained(card: Card) -> float:
        return 1 - sum(map(variance, by_place[card].values())) / variance(list(wins.values()))

    found: list[Dependence] = []
    for card in sorted(by_place, key=lambda card: (-explained(card), card.number))[:2]:
        places = sorted(
            by_place[card].items(), key=lambda pair: deals.known.seats.index(pair[0].seat)
        )
        if explained(card) >= _TELLING and not any(each.decides for each in found):
            found.append(Dependence(card, {place: sum(won) / len(won) for place, won in places}))
    return found

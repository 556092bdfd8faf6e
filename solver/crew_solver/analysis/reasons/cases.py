"""Arguments that first suppose something about the order of the tasks."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from crew_solver.analysis.reasons import facts
from crew_solver.analysis.reasons.counting import Layout
from crew_solver.analysis.reasons.deduction import Deduction
from crew_solver.analysis.reasons.facts import Step
from crew_solver.game import goals
from crew_solver.game.cards import Card
from crew_solver.game.rules import Demand


def by_cases(
    layout: Layout, wanted: Sequence[tuple[Demand, goals.Goal]], by_tokens: bool
) -> Iterator[Step]:
    """Contradictions that need a supposition about which task comes first."""

    def refute(card: Card, others: tuple[Card, ...]) -> Step | None:
        deduction, supposed = (
            Deduction(layout, wanted, by_tokens),
            Step(facts.Suppose(card, others)),
        )
        deduction.suppose(supposed, card, others)
        found = deduction.contradiction()
        return found and Step(found.fact, (supposed, *found.needs), found.uses)

    cards = tuple(Deduction(layout, wanted, by_tokens).needs)
    if not 2 <= len(cards) <= 7:
        return
    for early, late in permutations(cards, 2):
        if absurd := refute(late, (early,)):
            deduction = Deduction(layout, wanted, by_tokens)
            uses = deduction.needs[early].demand, deduction.needs[late].demand
            deduction.learn_earlier(
                early, late, Step(facts.SoEarlier(early, late), (absurd,), uses)
            )
            if found := deduction.contradiction():
                yield found
    cases = [refute(card, tuple(other for other in cards if other is not card)) for card in cards]
    if all(cases):
        yield Step(
            facts.NoneFirst(cards),
            tuple(filter(None, cases)),
            tuple(demand for demand, _ in wanted),
        )

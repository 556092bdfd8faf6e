"""The rule that closes a way whose winners have to be played before the trick of another task."""

from collections.abc import Iterator

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import each
from crew_solver.prover.proof import Step, shortest
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Store, Trick, WayKey


def a_way_may_come_too_early(store: Store) -> None:
    """For a card with only one way, the rules on order find the same.

    It waits for a case. Before any, what it finds makes the cases longer more often than shorter.
    """
    if not store.level:
        return
    for trick in store.tricks.values():
        if trick.taker is None or len(trick.winners) < 2:
            continue
        finder = WayFinder(store, trick, trick.taker)
        for way in trick.winners:
            if way not in trick.ruled_out and (step := shortest(_obstacles(finder, way))):
                store.rule_out(trick, way, (step,))


def _obstacles(finder: WayFinder, way: WayKey) -> Iterator[Step]:
    store, trick = finder.store, finder.trick
    winners = trick.winners[way]
    for later in store.tricks.values():
        if winners & ~later.before.mask or trick.card in later.before:
            continue
        supposed = WayFinder(store, _ahead_of(trick, later), finder.taker)
        if supposed.is_open(way, winners):
            continue
        step = supposed.obstacle(way, winners)
        if isinstance(step.fact, facts.CannotShed | facts.CannotPlay):
            fact = facts.TooEarly(step.fact, FULL_DECK[later.card])
            yield Step(fact, (*later.before.why(winners), *step.needs), store.level)


def _ahead_of(trick: Trick, later: Trick) -> Trick:
    """A copy of the trick, which keeps all that the later one needs."""
    supposed = trick.copy()
    for card in each(later.kept.mask):
        why = later.kept.why(1 << card)
        supposed.kept.add(1 << card, why)
        supposed.after.add(1 << card, why)
    return supposed

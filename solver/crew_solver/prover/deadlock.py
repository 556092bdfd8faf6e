"""Looks among many tasks for a few of which none can be the first.

The search would have to try the order of every few tasks. Here, all of them are tried at once: a
task that can be the first is in no such group, and the others are then tried without it.
"""

from collections.abc import Sequence
from itertools import combinations, islice

from crew_solver.budget import Budget
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.proof import Proof

_SMALL_SIZES = (2, 3)
_MOST_GROUPS_OF_A_SIZE = 40


def deadlocks(root: BetweenTricks, budget: Budget) -> list[Proof]:
    """A proof from each of the smallest groups that it finds."""
    stuck = [] if root.contradiction else _never_first(root, budget)
    for size in sorted({*_SMALL_SIZES, len(stuck)} - {0}):
        groups = islice(combinations(stuck, size), _MOST_GROUPS_OF_A_SIZE)
        splits = (split for group in groups for split in root.by_first_of(group))
        if proofs := [proof for split in splits if (proof := split.refuted(budget))]:
            return proofs
    return []


def _never_first(root: BetweenTricks, budget: Budget) -> Sequence[int]:
    """The largest group of tasks of which none can be the first."""
    group = [trick.card for trick in root.store.tricks.values() if trick.taker is not None]
    while len(group) > 1 and not budget.is_spent:
        size = len(group)
        for card in list(group):
            if not root.if_first_of(card, group).contradiction:
                group.remove(card)
        if len(group) == size:
            return group
    return []

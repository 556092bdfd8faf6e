"""The fewest items that meet each of some sets."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import TypeVar

from crew_solver.budget import Budget
from crew_solver.engines.model.cp_sat import CpSatFormula, solve

Item = TypeVar("Item")


def smallest_hitting_set(
    sets: Sequence[Collection[Item]], at_least: int, budget: Budget
) -> list[Item]:
    """No set may be empty. `at_least` is a size that it is known to need."""
    items = list(dict.fromkeys(item for each in sets for item in each))
    for size in count(at_least):
        formula = CpSatFormula()
        chosen = {item: formula.new() for item in items}
        formula.add_count(chosen.values(), 0, size)
        formula.add_clauses(tuple(chosen[item] for item in each) for each in sets)
        if holds := solve(formula, budget):
            return [item for item in items if holds(chosen[item])]
    raise AssertionError("there is no end of sizes")

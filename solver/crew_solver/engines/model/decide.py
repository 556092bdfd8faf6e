"""Lets the models take turns, and reads the line out of a solution."""

from collections.abc import Sequence
from itertools import cycle

from crew_solver.budget import Budget
from crew_solver.engines.model.backend import OutOfConflicts, solve
from crew_solver.engines.model.building import Builder, builders_for
from crew_solver.engines.model.formula import Assignment
from crew_solver.engines.model.goals import GoalConstraints
from crew_solver.engines.model.holdings import Holding
from crew_solver.game.cards import Card
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Direction, Distress

FIRST_CONFLICTS = 8000
"""The length of the first turn. A game that is hard for one model is mostly easy for the other."""


def decide(problem: Problem, budget: Budget, builders: Sequence[Builder] = ()) -> Solution | None:
    """A line to the final trick, or None if there is none. By default, with all suitable models."""
    asks_more = problem.table or problem.with_signal or problem.strictly_before
    if not problem.variants[0].goals and not asks_more:
        return Solution(problem.variants[0], (), {})
    # One model for both directions of a signal is slower than one for each.
    for direction in tuple(Direction) if problem.with_signal else (None,):
        if solution := _decide(problem, direction, budget, builders or builders_for(problem)):
            return solution
    return None


def _decide(
    problem: Problem, direction: Direction | None, budget: Budget, builders: Sequence[Builder]
) -> Solution | None:
    if len(builders) == 1:
        return _run(builders[0](problem, direction), budget)
    turns, conflicts = cycle(builders), FIRST_CONFLICTS
    while True:
        try:
            return _run(next(turns)(problem, direction), budget, conflicts)
        except OutOfConflicts:
            conflicts *= 2


def _run(goals: GoalConstraints, budget: Budget, conflicts: int | None = None) -> Solution | None:
    holds = solve(goals.play.formula, budget, conflicts)
    return _solution(goals, holds) if holds else None


def _solution(goals: GoalConstraints, holds: Assignment) -> Solution:
    play = goals.play
    problem, holdings = play.problem, play.holdings

    def picked(by_seat: dict[str, Holding]) -> dict[str, Card]:
        return {s: card for s, cards in by_seat.items() for card in cards if holds(cards[card])}

    variant = next(
        v for v, chosen in zip(problem.variants, goals.chosen, strict=True) if holds(chosen)
    )
    owners = {
        card: play.seats[list(map(holds, takers)).index(True)]
        for card, takers in goals.owners.items()
    }
    distress = Distress(holdings.direction, picked(holdings.passes)) if holdings.direction else None
    draws = picked(holdings.loses) if problem.draws_open else None
    return Solution(variant, play.line(holds), owners, distress, draws)

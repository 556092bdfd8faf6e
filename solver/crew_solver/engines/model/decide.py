"""Lets the models take turns, and reads the line out of a solution."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle

from crew_solver.budget import Budget
from crew_solver.engines.model.backend import OutOfConflicts, solve
from crew_solver.engines.model.building import Builder, builders_for, by_round
from crew_solver.engines.model.formula import Assignment
from crew_solver.engines.model.goals import GoalConstraints
from crew_solver.engines.model.holdings import Holding
from crew_solver.game.cards import Card
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Direction, Distress

FIRST_CONFLICTS = 6000
"""The shortest turn. A game that is hard for one model is mostly easy for the other."""

GLANCE_CONFLICTS = 1000
"""The length of a turn that is only for the easy games."""


def decide(problem: Problem, budget: Budget) -> Solution | None:
    """A line to the final trick, or None if there is none."""
    asks_more = problem.table or problem.with_signal or problem.strictly_before
    if not problem.variants[0].goals and not asks_more:
        return Solution(problem.variants[0], (), {})
    # One model for both directions of a signal is slower than one for each.
    for direction in tuple(Direction) if problem.with_signal else (None,):
        if solution := _decide(problem, direction, budget):
            return solution
    return None


def quick_line(problem: Problem, budget: Budget) -> Solution | None:
    """One that the shortest turns find, with no distress signal. None proves nothing."""
    for build, conflicts in _turns(problem):
        if conflicts > 2 * FIRST_CONFLICTS:
            break
        with suppress(OutOfConflicts):
            return _run(build(problem, None), budget, conflicts)
    return None


def _decide(problem: Problem, direction: Direction | None, budget: Budget) -> Solution | None:
    builders = builders_for(problem)
    if len(builders) == 1:
        return _run(builders[0](problem, direction), budget)
    for build, conflicts in _turns(problem):
        with suppress(OutOfConflicts):
            return _run(build(problem, direction), budget, conflicts)
    raise AssertionError("there is no end of turns")


def _turns(problem: Problem) -> Iterator[tuple[Builder, int]]:
    """Each is twice as long as the one before.

    The model by round never has the shortest: where that is too short for it, the model by trick
    mostly needs far longer. With JARVIS's columns the first turn is a mere glance: the model by
    trick is quicker to build, but the model by round does better on the games that are left.
    """
    builders = builders_for(problem)
    first_turn = 1 if builders[0] is by_round else 0
    starts_with_a_glance = problem.position.face_down and not problem.with_signal
    for turn, build in enumerate(cycle(builders), first_turn):
        is_a_glance = turn == 0 and starts_with_a_glance
        yield build, GLANCE_CONFLICTS if is_a_glance else FIRST_CONFLICTS * 2**turn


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

"""A verdict by CP-SAT. The models take turns."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle

from crew_solver.budget import Budget
from crew_solver.engines.model.building import Builder, builders_for, by_round, first_line
from crew_solver.engines.model.cp_sat import CpSatFormula, solve
from crew_solver.engines.model.formula import TRUE, OutOfConflicts
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Direction

FIRST_CONFLICTS = 6000
"""The shortest turn. A game that is hard for one model is mostly easy for the other."""

GLANCE_CONFLICTS = 1000
"""The length of a turn that is only for the easy games."""


def decide(problem: Problem, budget: Budget) -> Solution | None:
    """A line to the final trick, or None if there is none."""
    return first_line(problem, lambda direction: _decide(problem, direction, budget))


def _decide(problem: Problem, direction: Direction | None, budget: Budget) -> Solution | None:
    builders = builders_for(problem)
    if len(builders) == 1:
        return _run(builders[0], problem, direction, budget)
    for build, conflicts in _turns(problem):
        with suppress(OutOfConflicts):
            return _run(build, problem, direction, budget, conflicts)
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


def _run(
    build: Builder,
    problem: Problem,
    direction: Direction | None,
    budget: Budget,
    conflicts: int | None = None,
) -> Solution | None:
    formula = CpSatFormula()
    question = build(formula, problem, direction, TRUE)
    holds = solve(formula, budget, conflicts)
    return question.solution(holds) if holds else None

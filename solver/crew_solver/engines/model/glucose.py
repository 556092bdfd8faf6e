"""A formula inside Glucose. Nothing else in the package touches PySAT.

Unlike CP-SAT, it keeps what it has learnt from one run to the next, and the formula can still grow.
"""

import weakref
from collections.abc import Iterable, Sequence
from itertools import combinations

from pysat.card import CardEnc, EncType
from pysat.solvers import Glucose4

from crew_solver.budget import Budget
from crew_solver.engines.model.formula import (
    FALSE,
    TRUE,
    Assignment,
    Formula,
    Literal,
    OutOfConflicts,
)
from crew_solver.engines.model.running import run_within

_MOST_IN_PAIRS = 12
_GROUP = 8
"""That two literals exclude each other takes a clause. So many are first gathered in groups."""


class GlucoseFormula(Formula):
    def __init__(self) -> None:
        super().__init__()
        self._solver = Glucose4()
        # Left until Python shuts down, the solver can find PySAT gone, and prints an error.
        weakref.finalize(self, self._solver.delete)
        self._add = self._solver.add_clause
        self._add(_numbered([TRUE]))
        self._latest_solution: list[int] = []

    def add_clause(self, *literals: Literal) -> None:
        if TRUE not in literals:
            self._add(_numbered(literals))

    def add_clauses(self, clauses: Iterable[tuple[Literal, ...]]) -> None:
        for clause in clauses:
            if TRUE not in clause:
                self._add(_numbered(clause))

    def implies(self, conditions: Sequence[Literal], consequences: Iterable[Literal]) -> None:
        if FALSE not in conditions:
            unless = [~condition for condition in conditions]
            self.add_clauses((*unless, consequence) for consequence in consequences)

    def exactly_one(self, literals: Iterable[Literal]) -> None:
        live = [literal for literal in literals if literal != FALSE]
        while len(live) > _MOST_IN_PAIRS:
            group, one_of_the_group = live[:_GROUP], self.new()
            self.exactly_one([*group, ~one_of_the_group])
            live = [one_of_the_group, *live[_GROUP:]]
        numbers = _numbered(live)
        self._add(numbers)
        for one, other in combinations(numbers, 2):
            self._add((-one, -other))

    def add_count(
        self,
        plus: Iterable[Literal],
        low: int,
        high: int,
        minus: Iterable[Literal] = (),
        when: Literal = TRUE,
    ) -> None:
        # To count a literal as -1 is to count its negation as 1, and to take 1 off the sum.
        negated = [~literal for literal in minus]
        literals = [*plus, *negated]
        self._at_most(literals, high + len(negated), when)
        self._at_most([~literal for literal in literals], len(literals) - low - len(negated), when)

    def _at_most(self, literals: list[Literal], most: int, when: Literal) -> None:
        most -= literals.count(TRUE)
        live = _numbered(literal for literal in literals if literal not in (TRUE, FALSE))
        if most < 0:
            self.add_clause(~when)
        elif most < len(live):
            counter = CardEnc.atmost(live, most, self._variables, encoding=EncType.seqcounter)
            self._variables = max(self._variables, counter.nv)
            unless = _numbered([~when])
            for clause in counter.clauses:
                self._add(clause + unless)

    def solve(
        self, supposing: Iterable[Literal], budget: Budget, conflicts: int
    ) -> Assignment | None:
        """None is a proof that there is no solution. Raises `OutOfTime` or `OutOfConflicts`."""
        solver, assumptions = self._solver, _numbered(supposing)
        budget.check()
        solver.clear_interrupt()
        solver.set_phases(self._latest_solution)  # The next one is likely to be near it.
        solver.conf_budget(conflicts)
        is_solved = run_within(
            budget,
            lambda: solver.solve_limited(assumptions, expect_interrupt=True),
            solver.interrupt,
        )
        if is_solved is None:
            budget.check()
            raise OutOfConflicts
        if not is_solved:
            return None
        self._latest_solution = solver.get_model()
        true = {number - 1 for number in self._latest_solution if number > 0}
        return lambda literal: literal in true if literal >= 0 else ~literal not in true


def _numbered(literals: Iterable[Literal]) -> list[int]:
    """Glucose numbers its variables from 1, and negates with a minus: `~index` is that already."""
    return [literal + 1 if literal >= 0 else literal for literal in literals]

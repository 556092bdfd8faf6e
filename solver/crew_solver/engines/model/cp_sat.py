"""Runs CP-SAT on a formula. Nothing else in the package touches OR-Tools."""

from collections.abc import Iterable, Sequence
from functools import partial

# The layer under `cp_model`, which would also import pandas and NumPy: 0.1 s against 0.7 s.
from ortools.sat.python import cp_model_helper as sat

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.model.formula import (
    FALSE,
    TRUE,
    Assignment,
    Formula,
    Literal,
    OutOfConflicts,
)
from crew_solver.engines.model.running import run_within

PARAMETERS = """
    num_workers: 1
    cp_model_presolve: false
    linearization_level: 0
    cp_model_probing_level: 0
    symmetry_level: 0
    use_sat_inprocessing: false
    restart_algorithms: [LUBY_RESTART]
    restart_period: 20
    use_phase_saving: false
    variable_activity_decay: 0.87
    clause_cleanup_period: 2000
    also_bump_variables_in_conflict_reasons: true
    catch_sigint_signal: false
"""
"""One worker is deterministic. Presolve, probing and LP cost more here than they save."""


class CpSatFormula(Formula):
    """It is written straight into CP-SAT's text format.

    One parse of that text is several times quicker than a call into `cp_model` for each constraint.
    """

    def __init__(self) -> None:
        super().__init__()
        self._text = ["variables{domain:[1,1]}"]

    def text(self) -> str:
        return "".join(self._text) + "variables{domain:[0,1]}" * (self._variables - 1)

    def add_clause(self, *literals: Literal) -> None:
        if TRUE not in literals:
            live = [literal for literal in literals if literal != FALSE]
            self._text.append(f"constraints{{bool_or{{literals:{live}}}}}")

    def add_clauses(self, clauses: Iterable[tuple[Literal, ...]]) -> None:
        self._text += [
            f"constraints{{bool_or{{literals:{[*clause]}}}}}"
            for clause in clauses
            if TRUE not in clause
        ]

    def implies(self, conditions: Sequence[Literal], consequences: Iterable[Literal]) -> None:
        if FALSE in conditions:
            return
        if live := [each for each in consequences if each != TRUE]:
            given = [each for each in conditions if each != TRUE]
            self._text.append(
                f"constraints{{enforcement_literal:{given} bool_and{{literals:{live}}}}}"
            )

    def exactly_one(self, literals: Iterable[Literal]) -> None:
        live = [literal for literal in literals if literal != FALSE]
        self._text.append(f"constraints{{exactly_one{{literals:{live}}}}}")

    def add_count(
        self,
        plus: Iterable[Literal],
        low: int,
        high: int,
        minus: Iterable[Literal] = (),
        when: Literal = TRUE,
    ) -> None:
        if low > high:
            self.add_clause(~when)
            return
        weights: dict[int, int] = {}
        constant = 0
        for sign, literals in ((1, plus), (-1, minus)):
            for literal in literals:
                if literal > TRUE:
                    weights[literal] = weights.get(literal, 0) + sign
                elif literal != FALSE:
                    constant += sign
                    if literal != TRUE:
                        weights[~literal] = weights.get(~literal, 0) - sign
        terms = {variable: weight for variable, weight in weights.items() if weight}
        given = [] if when == TRUE else [when]
        self._text.append(
            f"constraints{{enforcement_literal:{given} linear{{vars:{list(terms)} "
            f"coeffs:{list(terms.values())} domain:{[low - constant, high - constant]}}}}}"
        )


def solve(formula: CpSatFormula, budget: Budget, conflicts: int | None = None) -> Assignment | None:
    """None is a proof that there is no solution. Raises `OutOfTime` or `OutOfConflicts`."""
    proto, parameters = sat.CpModelProto(), sat.SatParameters()
    if not (proto.merge_text_format(formula.text()) and parameters.merge_text_format(PARAMETERS)):
        raise RuntimeError("CP-SAT cannot read the model")
    budget.check()
    parameters.max_time_in_seconds = budget.seconds_left
    if conflicts is not None:
        parameters.max_number_of_conflicts = conflicts
    solver = sat.SolveWrapper()
    solver.set_parameters(parameters)
    response: sat.CpSolverResponse = run_within(
        budget, partial(solver.solve, proto), solver.stop_search
    )
    if response.status == sat.CpSolverStatus.INFEASIBLE:
        return None
    if response.status == sat.CpSolverStatus.UNKNOWN:
        raise OutOfTime if conflicts is None else OutOfConflicts
    if response.status == sat.CpSolverStatus.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refuses the model: {response.solution_info}")
    values = list(response.solution)
    return lambda literal: bool(values[literal]) if literal >= 0 else not values[~literal]

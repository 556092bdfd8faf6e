"""Runs CP-SAT on a formula. Nothing else in the package touches OR-Tools."""

from concurrent.futures import ThreadPoolExecutor, wait

# The layer under `cp_model`, which would also import pandas and NumPy: 0.1 s against 0.7 s.
from ortools.sat.python import cp_model_helper as sat

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.model.formula import Assignment, Formula

_SECONDS_BETWEEN_CHECKS = 0.05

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


class OutOfConflicts(Exception):
    """CP-SAT was allowed only so many conflicts, and has no answer yet."""


def solve(formula: Formula, budget: Budget, conflicts: int | None = None) -> Assignment | None:
    """None is a proof that there is no solution. Raises `OutOfTime` or `OutOfConflicts`."""
    proto, parameters = sat.CpModelProto(), sat.SatParameters()
    if not (proto.merge_text_format(formula.text()) and parameters.merge_text_format(PARAMETERS)):
        raise RuntimeError("CP-SAT cannot read the model")
    budget.check()
    parameters.max_time_in_seconds = budget.seconds_left
    if conflicts is not None:
        parameters.max_number_of_conflicts = conflicts
    response = _run(proto, parameters, budget)
    if response.status == sat.CpSolverStatus.INFEASIBLE:
        return None
    if response.status == sat.CpSolverStatus.UNKNOWN:
        raise OutOfTime if conflicts is None else OutOfConflicts
    if response.status == sat.CpSolverStatus.MODEL_INVALID:
        raise RuntimeError(f"CP-SAT refuses the model: {response.solution_info}")
    values = list(response.solution)
    return lambda literal: bool(values[literal]) if literal >= 0 else not values[~literal]


def _run(
    proto: sat.CpModelProto, parameters: sat.SatParameters, budget: Budget
) -> sat.CpSolverResponse:
    """In a thread, so that this one can stop the search on Ctrl-C or a cancelled budget."""
    solver = sat.SolveWrapper()
    solver.set_parameters(parameters)
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(solver.solve, proto)
        try:
            while not running.done() and not budget.is_spent:
                wait([running], timeout=_SECONDS_BETWEEN_CHECKS)
        finally:
            while not running.done():
                solver.stop_search()
                wait([running], timeout=0.01)
    response: sat.CpSolverResponse = running.result()
    return response

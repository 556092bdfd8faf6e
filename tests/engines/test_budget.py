import pickle
import weakref
from math import inf

import pytest

from crew_solver import read_game
from crew_solver.analysis.hints import hint
from crew_solver.analysis.solving import solve
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines import deciding
from crew_solver.engines.deciding import Engine
from crew_solver.engines.model import decide as by_cp_sat
from crew_solver.engines.model import running
from crew_solver.engines.model.cp_sat import CpSatFormula
from crew_solver.engines.model.formula import TRUE
from crew_solver.engines.model.glucose import GlucoseFormula
from tables import EXAMPLES

LOST = read_game(EXAMPLES / "lost-three-ways.yaml")


def test_cancelling_leaves_the_rest_unknown(monkeypatch):
    monkeypatch.setattr(deciding, "SEARCH_NODES", 0)  # Or it would judge all the cards at once.

    def cancel_at_the_third_card(done, total):
        if done == 2:
            budget.cancel()

    budget = Budget(inf, cancel_at_the_third_card)
    verdicts = list(hint(read_game(EXAMPLES / "mission-22.yaml"), budget).cards.values())
    assert verdicts.count("unknown") == len(verdicts) - 2 > 0


@pytest.fixture
def cancelled_while_a_solver_runs(monkeypatch):
    budget, wait = Budget(inf), running.wait

    def cancel_and_wait(*arguments, **options):
        budget.cancel()
        return wait(*arguments, **options)

    monkeypatch.setattr(running, "wait", cancel_and_wait)
    return budget


def crowded(formula, when=TRUE):
    """With more pigeons than holes, so that no solver is done before it is stopped."""
    pigeons = [formula.one_of(20) for _ in range(21)]
    for hole in zip(*pigeons, strict=True):
        formula.add_count(hole, 0, 1, when=when)
    return formula


def test_cancelling_stops_cp_sat_while_it_runs(monkeypatch, cancelled_while_a_solver_runs):
    monkeypatch.setattr(by_cp_sat, "CpSatFormula", lambda: crowded(CpSatFormula()))
    monkeypatch.setattr(by_cp_sat, "FIRST_CONFLICTS", 10**9)
    game = read_game(EXAMPLES / "mission-22.yaml")
    assert solve(game, cancelled_while_a_solver_runs, Engine.CPSAT).verdict == "unknown"


def test_glucose_can_be_stopped_while_it_runs_and_then_asked_again(cancelled_while_a_solver_runs):
    formula = GlucoseFormula()
    is_crowded = formula.new()
    crowded(formula, is_crowded)
    with pytest.raises(OutOfTime):
        formula.solve([is_crowded], cancelled_while_a_solver_runs, conflicts=10**9)
    assert formula.solve([~is_crowded], Budget(inf), conflicts=10**9)


def test_cancelling_reaches_an_explanation_that_is_read_later():
    budget = Budget(inf)
    loss = solve(LOST, budget)
    budget.cancel()
    assert not loss.conflict.minimal


def test_a_loss_can_be_sent_to_another_process():
    loss = solve(LOST, Budget(inf, lambda done, total: None))
    assert pickle.loads(pickle.dumps(loss)).conflict.minimal


def test_only_the_latest_loss_keeps_its_models():
    first, second = solve(LOST, Budget(inf)), solve(LOST, Budget(inf))
    assert first.repairs
    inquiry = weakref.ref(first._inquiry)
    assert second.repairs == first.repairs
    assert inquiry() is None

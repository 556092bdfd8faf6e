"""The two models take turns. A turn that ends with no answer is never a verdict."""

from math import inf

import pytest

from crew_solver import read_game
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import refereed
from crew_solver.engines.model import cp_sat, kept
from crew_solver.engines.model import decide as model
from crew_solver.engines.model.building import builders_for
from crew_solver.engines.model.formula import TRUE, OutOfConflicts
from crew_solver.engines.model.kept import KeptModels
from crew_solver.game.problem import lower
from tables import EXAMPLES

LOST = lower(read_game(EXAMPLES / "lost-three-ways.yaml"))
WON = lower(read_game(EXAMPLES / "mission-22.yaml"))


@pytest.fixture(autouse=True)
def turns_that_start_too_short(monkeypatch):
    monkeypatch.setattr(model, "FIRST_CONFLICTS", 1)
    monkeypatch.setattr(model, "GLANCE_CONFLICTS", 1)
    monkeypatch.setattr(kept, "FIRST_CONFLICTS", 1)


@pytest.mark.parametrize("problem", [LOST, WON])
def test_too_few_conflicts_give_no_answer(problem):
    for build in builders_for(problem):
        formula = cp_sat.CpSatFormula()
        build(formula, problem, None, TRUE)
        with pytest.raises(OutOfConflicts):
            cp_sat.solve(formula, Budget(inf), conflicts=1)


@pytest.mark.parametrize("decide", [model.decide, KeptModels().line])
def test_the_turns_grow_until_there_is_a_verdict(decide):
    assert decide(LOST, Budget(inf)) is None
    assert refereed(WON, decide(WON, Budget(inf)))


def test_a_brief_look_that_finds_nothing_is_no_proof():
    models = KeptModels()
    with pytest.raises(OutOfConflicts):
        models.line(LOST, Budget(inf), conflicts=1)
    assert models.line(LOST, Budget(inf)) is None


def test_a_cancelled_budget_ends_the_turns(monkeypatch):
    budget, (first, second) = Budget(inf), builders_for(LOST)

    def cancel_and_build(*arguments):
        budget.cancel()
        return second(*arguments)

    monkeypatch.setattr(model, "builders_for", lambda problem: [first, cancel_and_build])
    with pytest.raises(OutOfTime):
        model.decide(LOST, budget)

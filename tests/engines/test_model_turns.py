"""The two models take turns. A turn that ends with no answer is never a verdict."""

from math import inf

import pytest

from crew_solver import read_game
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import refereed
from crew_solver.engines.model import backend
from crew_solver.engines.model import decide as model
from crew_solver.engines.model.building import builders_for
from crew_solver.game.problem import lower
from tables import EXAMPLES

LOST = lower(read_game(EXAMPLES / "lost-three-ways.yaml"))
WON = lower(read_game(EXAMPLES / "mission-22.yaml"))


@pytest.fixture(autouse=True)
def turns_that_start_too_short(monkeypatch):
    monkeypatch.setattr(model, "FIRST_CONFLICTS", 1)
    monkeypatch.setattr(model, "GLANCE_CONFLICTS", 1)


@pytest.mark.parametrize("problem", [LOST, WON])
def test_too_few_conflicts_give_no_answer(problem):
    for build in builders_for(problem):
        with pytest.raises(backend.OutOfConflicts):
            backend.solve(build(problem, None).play.formula, Budget(inf), conflicts=1)


def test_the_turns_grow_until_there_is_a_verdict():
    assert model.decide(LOST, Budget(inf)) is None
    assert refereed(WON, model.decide(WON, Budget(inf)))


def test_a_quick_look_may_miss_a_line(monkeypatch):
    assert model.quick_line(WON, Budget(inf)) is None
    monkeypatch.undo()
    assert refereed(WON, model.quick_line(WON, Budget(inf)))


def test_a_cancelled_budget_ends_the_turns(monkeypatch):
    budget, (first, second) = Budget(inf), builders_for(LOST)

    def cancel_and_build(*arguments):
        budget.cancel()
        return second(*arguments)

    monkeypatch.setattr(model, "builders_for", lambda problem: [first, cancel_and_build])
    with pytest.raises(OutOfTime):
        model.decide(LOST, budget)

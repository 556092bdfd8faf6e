"""With many candidates a solver picks the changes. It has to need as few as trying them all."""

import pytest

from crew_solver import DealOptions, Unwinnable, deal, solve
from crew_solver.analysis import fewest_changes
from crew_solver.budget import Budget
from crew_solver.engines.inquiry import Inquiry
from crew_solver.game.problem import lower
from tables import small_game, table


@pytest.fixture(scope="module")
def losses():
    games = [small_game(seed, under_way=seed % 3 == 0) for seed in range(120)]
    games += [deal(DealOptions(tasks=10, crew=5, owners="blind"), 3, n) for n in range(6)]
    outcomes = [(game, solve(game)) for game in games]
    return [(game, loss.conflict) for game, loss in outcomes if isinstance(loss, Unwinnable)]


def tasks_dropped(game, conflict):
    found = fewest_changes.with_fewest_tasks_dropped(game, conflict, Inquiry(game), Budget())
    return sum(task.card not in found.problem.only for task in game.tasks)


def tasks_moved(game, conflict):
    won = fewest_changes.with_fewest_new_owners(game, conflict, Inquiry(game), Budget())
    pairs = zip(game.tasks, won.setup.tasks, strict=True) if won else ()
    return sum(old.owner not in (None, new.owner) for old, new in pairs)


@pytest.mark.parametrize(
    ("count", "limit"), [(tasks_dropped, "_MOST_SETS_TO_DROP"), (tasks_moved, "_MOST_SHARE_OUTS")]
)
def test_both_methods_need_as_many_changes(losses, monkeypatch, count, limit):
    by_trying = [count(*loss) for loss in losses]
    monkeypatch.setattr(fewest_changes, limit, 0)
    assert [count(*loss) for loss in losses] == by_trying
    assert len(set(by_trying) - {0}) >= 2


@pytest.mark.parametrize("may_signal", [False, True])
def test_a_candidate_that_the_search_refutes_may_still_be_won_with_a_signal(may_signal):
    hands = {"North": "P1 B1", "East": "P2 B2", "South": "P3 B3"}
    game = table(**hands, tasks="P1:North", extra={"distress_allowed": may_signal})
    assert bool(Inquiry(game).any_won([lower(game)], Budget())) is may_signal


def test_a_game_of_all_36_tasks_is_repaired():
    loss = solve(deal(DealOptions(tasks=36, crew=5)))
    (repair,) = loss.repairs
    assert loss.repair_list.complete and solve(repair.game).verdict == "winnable"

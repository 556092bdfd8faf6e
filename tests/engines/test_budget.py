import pickle
from math import inf

from builds import ROOT
from crew_solver import parse_game, read_game
from crew_solver.analysis.hints import hint
from crew_solver.analysis.solving import solve
from crew_solver.budget import Budget
from crew_solver.engines import deciding
from crew_solver.engines.deciding import Engine
from crew_solver.engines.model import running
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


def test_cancelling_stops_cp_sat_while_it_runs(monkeypatch):
    budget, wait = Budget(inf), running.wait

    def cancel_and_wait(*arguments, **options):
        budget.cancel()
        return wait(*arguments, **options)

    monkeypatch.setattr(running, "wait", cancel_and_wait)
    lines = (ROOT / "benchmarks" / "games" / "slowest.jsonl").read_text().splitlines()
    assert solve(parse_game(lines[0]), budget, Engine.CPSAT).verdict == "unknown"


def test_cancelling_reaches_an_explanation_that_is_read_later():
    budget = Budget(inf)
    loss = solve(LOST, budget)
    budget.cancel()
    assert not loss.conflict.minimal


def test_a_loss_can_be_sent_to_another_process():
    loss = solve(LOST, Budget(inf, lambda done, total: None))
    assert pickle.loads(pickle.dumps(loss)).conflict.minimal

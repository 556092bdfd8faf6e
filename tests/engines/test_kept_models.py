"""A model that is kept answers each question as a new one would, whatever was asked before."""

import os
from collections import Counter
from dataclasses import replace
from itertools import product
from math import inf
from random import Random
from unittest.mock import patch

import pytest

from crew_solver.analysis.conflict import demands_of
from crew_solver.analysis.fewest_changes import unowned
from crew_solver.budget import Budget
from crew_solver.engines.deciding import refereed
from crew_solver.engines.model import decide as by_cp_sat
from crew_solver.engines.model import kept, question
from crew_solver.engines.model.building import by_round, by_trick
from crew_solver.engines.model.going_first import Void, going_first
from crew_solver.game.cards import SUITS, Card, in_order, of_suit
from crew_solver.game.fouls import FoulKind
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from tables import small_game, table

SEEDS = range(int(os.environ.get("CREW_TEST_SEEDS", "60")) // 2)


def questions_about(game, random):
    """Of each kind that an explanation asks, in any order."""
    demands, free = demands_of(game), lower(unowned(game))
    problems = [
        lower(random.choice([game, unowned(game)]), random.sample(demands, size))
        for size in random.choices(range(len(demands) + 1), k=4)
    ]
    pair = tuple(random.sample(in_order(free.position.holders()), 2))
    problems += [
        lower(game),
        free,
        lower(replace(game, roles={})),
        replace(free, wishes=game.tasks, most_changes=1),
        replace(problems[0], strictly_before=[pair]),
        replace(lower(game), foul=random.choice(list(FoulKind))),
        *lower(game).with_and_without_signal(),
    ]
    random.shuffle(problems)
    return [problem for problem in problems if problem.variants]


def verdicts_agreed_on(game, seed):
    models = kept.KeptModels(task.card for task in game.tasks[seed % 2 :])
    for problem in questions_about(game, Random(seed)):
        solution = models.line(problem, Budget(inf))
        assert bool(solution) == bool(by_cp_sat.decide(problem, Budget(inf))), problem
        if solution and not problem.foul:
            assert refereed(problem, solution)
        yield bool(solution)


@pytest.mark.parametrize("build", [by_round, by_trick])
@pytest.mark.parametrize("kind", ["tasks", "rules", "missions", "signal"])
def test_one_question_after_another(monkeypatch, build, kind):
    monkeypatch.setattr(kept, "builders_for", lambda problem: [build])
    rules = [rule for rule in Rule if rule is not Rule.DRAW or build is by_round]
    verdicts = Counter()
    for seed in SEEDS:
        options = {
            "tasks": {},
            "rules": {"rules": [rules[seed % len(rules)]]},
            "missions": {"mission": (20, 23, 24, 40, 43)[seed % 5]},
            "signal": {"distress": True},
        }
        game = small_game(seed, jarvis=seed % 3 == 0, **options[kind])
        verdicts.update(verdicts_agreed_on(game, seed))
    assert min(verdicts[True], verdicts[False]) >= verdicts.total() / 20, verdicts


def test_a_card_that_was_its_holders_task_may_later_be_discarded(monkeypatch):
    monkeypatch.setattr(kept, "builders_for", lambda problem: [by_round])
    game = table(North="B9 B8", East="P1 G1", South="B1 B2", tasks="B1:North P1:East")
    models = kept.KeptModels([Card.B1])
    assert not models.line(lower(game), Budget(inf))
    assert models.line(lower(game, [Card.B1]), Budget(inf))


@pytest.mark.parametrize("build", [by_round, by_trick])
def test_a_void_is_the_same_as_each_of_its_cards_going_first(monkeypatch, build):
    monkeypatch.setattr(kept, "builders_for", lambda problem: [build])
    verdicts = set()
    for seed in SEEDS:
        game = small_game(seed, jarvis=seed % 2 == 0)
        position, tasks = game.position, [task.card for task in game.tasks]
        late = Random(seed).choice(in_order(position.holders()))
        for seat, suit in product(game.seats, SUITS):
            pairs = [(card, late) for card in of_suit(position.cards_of(seat), suit)]
            if len(pairs) > 1:
                problem = replace(lower(game, tasks[:1]), strictly_before=pairs)
                assert going_first(problem) == [(Void(seat, suit, len(pairs)), late)]
                solution = kept.KeptModels(tasks).line(problem, Budget(inf))
                assert bool(solution) == goes_first_card_by_card(problem), game
                verdicts.add(bool(solution))
    assert verdicts == {True, False}


def goes_first_card_by_card(problem):
    with (
        patch.object(question, "going_first", return_value=problem.strictly_before),
        patch.object(by_cp_sat, "builders_for", return_value=[by_trick]),
    ):
        return bool(by_cp_sat.decide(problem, Budget(inf)))

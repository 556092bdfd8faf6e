"""Each prover alone must give the verdict of trying every card."""

import os
from collections import Counter
from dataclasses import replace
from math import inf
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import builds
from crew_solver.analysis.conflict import demands_of
from crew_solver.budget import Budget
from crew_solver.engines.deciding import refereed
from crew_solver.engines.model import decide as model
from crew_solver.engines.model.building import builders_for
from crew_solver.engines.search.bits import WON
from crew_solver.game.cards import in_order
from crew_solver.game.fouls import FoulKind
from crew_solver.game.logbook import LOGBOOK, Rule
from crew_solver.game.problem import lower
from crew_solver.game.referee import check_near_miss
from exhaustive import can_be_won
from plain_rules import RULES_OF_MISSION
from tables import small_game

SEEDS = range(int(os.environ.get("CREW_TEST_SEEDS", "60")))


def lines_of_the_models(problem):
    """Each model alone has a line, or none has."""
    solutions = []
    for build in builders_for(problem) if problem.variants else ():
        with patch.object(model, "builders_for", return_value=[build]):
            solutions.append(model.decide(problem, Budget(inf)))
    assert all(solutions) or not any(solutions), problem.game
    return list(filter(None, solutions))


def by_the_model(problem):
    return bool([refereed(problem, solution) for solution in lines_of_the_models(problem)])


def by_the_search(problem, build):
    """None where it has a choice of cards to pass, which it samples and never exhausts."""
    search = build.Search(problem)
    sampled = problem.with_signal or problem.draws_open
    if solution := search.run(300 if sampled else 10**9):
        return bool(refereed(problem, solution))
    return False if search.exhausted else None


def by_the_lazy_search(problem, build):
    """Alone, since in games this small the eager one would leave it nothing to do."""
    for variant in problem.variants:
        board = build.load(problem, variant, problem.position, None)
        search = build.LazySearch(board)
        if search.run(10**9, 1) == WON:
            solution = build.solution_of(variant, problem.position, board, search.line[::-1])
            return bool(refereed(problem, solution))
    return False


def agreed_verdict(game):
    truth = can_be_won(game)
    problems = [lower(game)]
    if game.may_signal:
        problems.append(replace(problems[0], with_signal=True))
    assert any(by_the_model(problem) for problem in problems) == truth, game
    for build in (builds.as_installed(), builds.uncompiled()):
        searched = [by_the_search(problem, build) for problem in problems]
        assert any(searched) == truth or (truth and None in searched), game
        if not problems[0].position.draw_ahead and not game.may_signal:
            assert by_the_lazy_search(problems[0], build) == truth, game
    return truth


def assert_both_verdicts_occur(games):
    verdicts = Counter(map(agreed_verdict, games))
    assert min(verdicts[True], verdicts[False]) >= verdicts.total() / 30, verdicts


@pytest.mark.parametrize("jarvis", [False, True])
def test_tasks_and_tokens(jarvis):
    verdicts = Counter(agreed_verdict(small_game(s, jarvis=jarvis)) for s in range(3 * len(SEEDS)))
    assert min(verdicts[True], verdicts[False]) >= verdicts.total() / 5


@pytest.mark.parametrize("rule", Rule)
def test_each_special_rule(rule):
    assert_both_verdicts_occur(small_game(seed, [rule]) for seed in SEEDS)


@pytest.mark.parametrize("jarvis", [False, True])
@pytest.mark.parametrize(
    ("rules", "distress", "open_draws"),
    [
        ((), True, False),
        ((Rule.DRAW,), False, False),
        ((Rule.DRAW,), False, True),
        ((Rule.DRAW,), True, False),
    ],
    ids=["distress", "draws", "open draws", "distress and draws"],
)
def test_cards_that_change_hands(jarvis, rules, distress, open_draws):
    assert_both_verdicts_occur(
        small_game(seed, rules, jarvis=jarvis, distress=distress, open_draws=open_draws)
        for seed in SEEDS
    )


@pytest.mark.parametrize("rule", [rule for rule in Rule if rule is not Rule.DRAW])
def test_a_distress_signal_under_each_special_rule(rule):
    for seed in SEEDS[: len(SEEDS) // 10]:
        agreed_verdict(small_game(seed, [rule], distress=True, jarvis=seed % 2 == 0))


def test_a_distress_signal_and_then_open_draws():
    assert_both_verdicts_occur(
        small_game(seed, [Rule.DRAW], distress=True, open_draws=True, jarvis=seed % 2 == 0)
        for seed in SEEDS[: len(SEEDS) // 3]
    )


@pytest.mark.parametrize("mission", [20, 23, 24, 40, 43])
def test_each_way_of_sharing_out(mission):
    assert_both_verdicts_occur(small_game(seed, mission=mission) for seed in SEEDS)


@pytest.mark.parametrize("mission", range(1, 51))
def test_each_mission_has_the_rules_that_the_twin_gives_it(mission):
    for seed in SEEDS[: len(SEEDS) // 8]:
        game = small_game(seed, map(Rule, RULES_OF_MISSION.get(mission, ())), mission=mission)
        agreed_verdict(replace(game, rules=()))
    assert list(LOGBOOK[mission].rules) == RULES_OF_MISSION.get(mission, [])


@settings(max_examples=len(SEEDS))
@given(st.integers(0, 10**9), st.sets(st.sampled_from(Rule), min_size=2, max_size=3))
def test_combined_rules(seed, rules):
    agreed_verdict(small_game(seed, sorted(rules)))


@settings(max_examples=len(SEEDS))
@given(st.integers(0, 10**9))
def test_order_pairs_of_any_shape(seed):
    game, random = small_game(seed), Random(seed)
    if len(game.tasks) > 1:
        pairs = (tuple(task.card for task in random.sample(game.tasks, 2)) for _ in range(2))
        game = replace(game, order=tuple(pairs))
    agreed_verdict(game)


@pytest.mark.parametrize("kind", FoulKind)
def test_the_models_agree_on_a_near_miss(kind):
    found = set()
    for seed in SEEDS:
        game = small_game(seed, jarvis=seed % 2 == 0)
        if not can_be_won(game):
            problem = replace(lower(game), foul=kind)
            solutions = lines_of_the_models(problem)
            found.add(bool(solutions))
            for solution in solutions:
                line = problem.setup_of(solution), problem.cards_of(solution)
                assert check_near_miss(game, *line, demands_of(game))[1].kind is kind
    assert found == {True, False}


def test_the_models_agree_on_whether_one_card_can_come_before_another():
    found = set()
    for seed in SEEDS:
        game = small_game(seed, jarvis=seed % 2 == 0)
        problem = lower(game)
        early, late = Random(seed).sample(in_order(problem.position.holders()), 2)
        solutions = lines_of_the_models(replace(problem, strictly_before=[(early, late)]))
        found.add(bool(solutions))
        for solution in solutions:
            tricks = [solution.cards.index(card) // len(game.seats) for card in (early, late)]
            assert tricks[0] < tricks[1]
    assert found == {True, False}

"""A model leaves out no line, for all its redundant constraints: it can follow any that wins."""

import os
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import inf

import pytest

from crew_solver.budget import Budget
from crew_solver.engines.model import cp_sat
from crew_solver.engines.model.building import by_round, by_trick
from crew_solver.engines.model.deadlines import deadlines
from crew_solver.engines.model.formula import TRUE
from crew_solver.game.cards import FULL_DECK
from crew_solver.game.problem import lower
from random_lines import game_made_to_fit_a_line, game_made_to_fit_a_signal_and_a_line
from tables import table

SEEDS = int(os.environ.get("CREW_TEST_SEEDS", "60")) // 4


def pin_the_rounds(play, tricks):
    rounds, led = [], Counter()
    for _, cards, _ in tricks:
        rounds.append(play.rounds_of[cards[0].suit][led[cards[0].suit]])
        led[cards[0].suit] += 1
    play.formula.implies([], [play.before[a][b] for a, b in pairwise(rounds)])
    return [(r, play.named) for r in rounds]


def can_follow(build, problem, tricks, signal=None):
    """With the same passes and winners, and each card that the model tracks in the same trick."""
    play = build(cp_sat.CpSatFormula(), problem, signal and signal.direction, TRUE).play
    for seat, card in signal.cards.items() if signal else ():
        play.formula.add_clause(play.holdings.passes[seat][card])
    slots = [(slot, FULL_DECK) for slot in range(len(tricks))]
    if build is by_round:
        slots = pin_the_rounds(play, tricks)
    for (slot, tracked), (_, cards, winner) in zip(slots, tricks, strict=True):
        falls = [play.falls(card)[slot] for card in cards if card in tracked]
        play.formula.implies([], [play.wins[winner][slot], *falls])
    return cp_sat.solve(play.formula, Budget(inf)) is not None


@pytest.fixture(params=[by_round, by_trick])
def model(request):
    return request.param


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_it_follows_a_random_line_to_the_goals_that_were_made_for_it(model, crew):
    for seed in range(SEEDS):
        assert can_follow(model, *game_made_to_fit_a_line(crew, seed)), seed


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_it_follows_one_after_a_random_signal(model, crew):
    for seed in range(SEEDS):
        assert can_follow(model, *game_made_to_fit_a_signal_and_a_line(crew, seed)), seed


def test_it_cannot_follow_a_line_that_breaks_the_order_of_its_tasks(model):
    hands = {"North": "P9 B9", "East": "P1 B1", "South": "P2 B2"}
    game = table(**hands, tasks="P1:North:1 B1:North")
    pink_first = table(**hands, played="P9 P1 P2 B9 B1 B2").tricks
    assert can_follow(model, lower(game), pink_first)
    assert not can_follow(model, lower(game), pink_first[::-1])


@pytest.mark.parametrize(
    ("tasks", "with_signal", "expected"),
    [
        ("P1:North B1:East", False, {}),
        ("P1:North:1 B2:North", False, {}),
        ("P1:North:1 B1:East G2:South", False, {"P1": 2}),
        ("P1:North:> B2:East:>> G1:North:>>>", True, {"P1": 2, "B2": 3}),
        ("P1:North:1 B1:North G1:North", False, {"P1": 2}),
        ("P1:North:1 B1:North G1:North", True, {"P1": 3}),
    ],
)
def test_a_task_leaves_the_later_ones_their_tricks(tasks, with_signal, expected):
    game = table(North="P9 B9 G9 Y9", East="P1 B1 G1 Y1", South="P2 B2 G2 Y2", tasks=tasks)
    problem = replace(lower(game), with_signal=with_signal)
    assert deadlines(problem, problem.variants[0]) == expected

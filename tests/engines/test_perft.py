"""Counts of all the legal lines, from the referee, the search and the exhaustive twin."""

from dataclasses import replace

import pytest

import builds
import exhaustive
from crew_solver import read_game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from tables import EXAMPLES, small_game, table

ALL_CARDS = 2**40 - 1


def by_the_referee(game, cards):
    if cards == 0:
        return 1
    return sum(by_the_referee(game.play(card), cards - 1) for card in game.legal_cards)


def by_the_search(build, game, tricks):
    problem = lower(game, only=())
    board = build.load(problem, problem.variants[0], problem.position, game.draws)
    board.named = ALL_CARDS  # So that touching cards are not counted as one.
    return build.Perft(board).lines(tricks)


def by_the_twin(game, hands, tricks, more):
    if more == 0:
        return 1
    return sum(
        by_the_twin(game, following, (*tricks, trick), more - 1)
        for trick, following in exhaustive.next_tricks(game, hands, tricks)
    )


def counts(game, tricks):
    game = replace(game, tasks=(), mission=None)
    return {
        by_the_referee(game, tricks * len(game.seats) - len(game.played)),
        by_the_search(builds.as_installed(), game, tricks),
        by_the_search(builds.uncompiled(), game, tricks),
        by_the_twin(game, exhaustive.first_hands(game), (), tricks),
    }


def test_a_deal_small_enough_to_count_by_hand():
    """North has two leads. On each, East has a choice of two cards, and South has none."""
    game = table(North="P9 B1", East="P1 P2", South="P3 B2")
    assert counts(game, 1) == counts(game, 2) == {4}


@pytest.mark.parametrize(
    ("name", "tricks", "lines"),
    [("lost-in-order", 1, 68), ("lost-in-order", 2, 22428), ("jarvis", 1, 376)],
)
def test_the_counts_of_full_deals_are_pinned(name, tricks, lines):
    assert counts(read_game(EXAMPLES / f"{name}.yaml"), tricks) == {lines}


@pytest.mark.parametrize("rules", [(), (Rule.DRAW,)])
@pytest.mark.parametrize("jarvis", [False, True])
def test_small_deals_to_their_last_trick(rules, jarvis):
    for seed in range(12):
        game = small_game(seed, rules, jarvis=jarvis, under_way=False)
        assert len(counts(game, game.position.last_trick)) == 1, game

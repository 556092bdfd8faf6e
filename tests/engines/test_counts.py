"""Each count proves its kind of loss before a trick is tried, and spares the win next to it."""

from dataclasses import replace

import pytest

from crew_solver import DealOptions, deal, solve
from crew_solver.engines.search.bits import LOST
from crew_solver.game.choices import most_tasks_in
from crew_solver.game.problem import lower
from exhaustive import can_be_won
from tables import table


def is_lost_at_a_glance(build, game, lazily):
    problem = lower(game)
    board = build.load(problem, problem.variants[0], problem.position, None)
    if lazily:
        search = build.LazySearch(board)
        return search.run(0, 1) == LOST
    search = build.DepthFirstSearch(board)
    return search.run(1, 0, 1, 0) == LOST and search.nodes <= 1


def test_a_seat_that_has_to_lead_its_task_needs_a_trick_to_get_in(build):
    hands = {"North": "P1 B1", "East": "P9 G5", "South": "P2 B9"}
    lost = table(**hands, tasks="G5:East B9:South")
    assert not can_be_won(lost) and is_lost_at_a_glance(build, lost, lazily=True)
    won = table(**hands, tasks="G5:East")
    assert can_be_won(won) and not is_lost_at_a_glance(build, won, lazily=True)


def test_a_card_of_jarvis_waits_for_a_cover_of_its_own_colour(build):
    others = {"South": "G2 G3", "tasks": "G1:North:1 G9:JARVIS:2"}
    lost = table(North="G5 G6", JARVIS="G9/G1", **others)
    assert not can_be_won(lost) and is_lost_at_a_glance(build, lost, lazily=True)
    won = table(North="G5 G6", JARVIS="G1/G9", **others)
    assert can_be_won(won) and not is_lost_at_a_glance(build, won, lazily=True)


def test_a_rocket_that_has_to_take_a_colour_needs_a_way_to_lose_the_lead(build):
    others = {"East": "B5 G1 R2", "South": "B6 G2 G3", "rules": "rockets-in-order"}
    lost = table(North="P8 P9 R1", **others)
    assert not can_be_won(lost) and is_lost_at_a_glance(build, lost, lazily=False)
    won = table(North="B1 P9 R1", **others)
    assert can_be_won(won) and not is_lost_at_a_glance(build, won, lazily=False)


@pytest.mark.parametrize(
    ("tricks", "shares", "tasks"), [(2, (2, 2, 2), 4), (3, (4, 3, 0), 7), (8, (8, 7, 7, 7, 7), 32)]
)
def test_a_trick_takes_one_card_of_each_seat_to_one_owner(tricks, shares, tasks):
    assert most_tasks_in(tricks, shares) == tasks


@pytest.mark.parametrize("distress", [False, True])
def test_more_open_tasks_than_the_tricks_hold_are_lost_whatever_is_passed(distress):
    loss = solve(replace(deal(DealOptions(tasks=36, crew=5)), distress_allowed=distress))
    assert (loss.verdict, loss.proof) == ("unwinnable", "search")


def test_a_rocket_that_must_win_loses_whatever_is_passed():
    game = table(North="P1 B1", East="P2 R4", South="P3 B2", rules="no-tricks")
    game = replace(game, roles={"chosen": "East"}, distress_allowed=True)
    assert not can_be_won(game) and solve(game).proof == "search"

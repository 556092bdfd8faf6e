"""The search's shortcuts on deals too large for exhaustive play, held against the model."""

import os
from dataclasses import replace
from math import inf
from random import Random

import pytest

from crew_solver import DealOptions, Winnable, deal, solve
from crew_solver.engines.search.bits import LOST
from crew_solver.game.position import Position
from crew_solver.game.problem import lower

SEEDS = int(os.environ.get("CREW_TEST_SEEDS", "60"))


def complete_search(build, game, thorough, nodes):
    problem = lower(game)
    position = problem.position
    board = build.load(
        problem, problem.variants[0], position, position.draws if position.draw_ahead else None
    )
    return build.DepthFirstSearch(board).run(nodes, 0, 1, 0, thorough)


def games(build, crew):
    for number in range(2 * SEEDS if build.is_compiled else SEEDS // 2):
        mission = 1 + (number * 7 + crew) % 50
        yield deal(DealOptions(mission=mission, crew=crew, owners="blind"), 1, number)


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_no_position_on_a_winning_line_is_cut(build, crew):
    for game in games(build, crew):
        won = solve(game)
        if isinstance(won, Winnable):
            for count in range(0, len(won.cards), 2):
                assert (
                    complete_search(build, replace(game, played=won.cards[:count]), True, 5) != LOST
                ), game


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_whatever_it_refutes_in_mid_game_the_model_refutes(build, crew):
    refuted = 0
    for number, game in enumerate(games(build, crew)):
        random, position = Random(number), Position(game)
        tasks = {task.card for task in game.tasks}
        while position.tricks_left > 5 + number % 3 and position.legal_cards():
            legal = position.legal_cards()
            card = random.choice([card for card in legal if card not in tasks] or legal)
            position.play(card)
            game = replace(game, played=(*game.played, card))
        if not game.ending and complete_search(build, game, number % 2 == 0, 3000) == LOST:
            assert solve(game, engine="cpsat", seconds=inf).verdict == "unwinnable", game
            refuted += 1
    assert refuted > number / 20


@pytest.mark.parametrize(("thorough", "nodes"), [(False, 681), (True, 479)])
def test_the_node_count_is_pinned(build, thorough, nodes):
    """A refactoring keeps these numbers; a change to the cuts or the prices states new ones."""
    total = 0
    for number in range(12):
        problem = lower(
            deal(
                DealOptions(mission=(22, 33, 47)[number % 3], crew=2 + number % 4, owners="blind"),
                0,
                number,
            )
        )
        search = build.DepthFirstSearch(
            build.load(problem, problem.variants[0], problem.position, None)
        )
        search.run(200, 30, 1, 0, thorough)
        total += search.nodes
    assert total == nodes

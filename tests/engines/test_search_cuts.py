"""The search's shortcuts on deals too large for exhaustive play, held against the model."""

import os
from dataclasses import replace
from math import inf
from random import Random

import pytest

from crew_solver import DealOptions, Winnable, deal, solve
from crew_solver.budget import Budget
from crew_solver.engines.judging import judge_cards
from crew_solver.engines.search.bits import LOST
from crew_solver.game.position import Position
from crew_solver.game.problem import lower

SEEDS = int(os.environ.get("CREW_TEST_SEEDS", "60"))


def complete_search(build, game, lazily, nodes):
    problem = lower(game)
    position = problem.position
    draws = position.draws if position.draw_ahead else None
    board = build.load(problem, problem.variants[0], position, draws)
    if lazily and not draws:
        return build.LazySearch(board).run(nodes, 1)
    return build.DepthFirstSearch(board).run(nodes, 0, 1, 0)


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
                begun = replace(game, played=won.cards[:count])
                assert complete_search(build, begun, False, 5) != LOST, game
                assert complete_search(build, begun, True, 100 if build.is_compiled else 2) != LOST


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


@pytest.mark.parametrize(("lazily", "nodes"), [(False, 677), (True, 129)])
def test_the_node_count_is_pinned(build, lazily, nodes):
    """A refactoring keeps these numbers; a change to the cuts or the prices states new ones."""
    total = 0
    for number in range(12):
        options = DealOptions(mission=(22, 33, 47)[number % 3], crew=2 + number % 4, owners="blind")
        problem = lower(deal(options, 0, number))
        board = build.load(problem, problem.variants[0], problem.position, None)
        if lazily:
            search = build.LazySearch(board)
            search.run(200, 1)
        else:
            search = build.DepthFirstSearch(board)
            search.run(200, 30, 1, 0)
        total += search.nodes
    assert total == nodes


@pytest.mark.parametrize("crew", [2, 3, 4, 5])
def test_judging_all_cards_at_once_agrees_with_the_model_on_each(crew):
    verdicts = set()
    for number in range(SEEDS // 6):
        game = deal(
            DealOptions(mission=(22, 31, 47, 12, 41)[number % 5], crew=crew, owners="blind"),
            2,
            number,
        )
        won = solve(game)
        if isinstance(won, Winnable):
            game = replace(game, played=won.cards[: len(won.cards) // 2 + number % crew])
            for card, outcome in judge_cards(game, game.legal_cards, Budget()):
                expected = solve(game.play(card), engine="cpsat")
                assert isinstance(outcome, Winnable) == isinstance(expected, Winnable)
                assert not isinstance(outcome, Winnable) or outcome.cards[len(game.played)] is card
                verdicts.add(expected.verdict)
    assert len(verdicts) == 2

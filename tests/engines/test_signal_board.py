"""One board and one memory for all distress signals give what a fresh board for each would."""

from dataclasses import replace
from random import Random

import pytest

from crew_solver.engines.search.bits import LOST, WON
from crew_solver.game.problem import lower
from random_lines import random_signal
from tables import small_game

ROCKETS = {"R1", "R2", "R3", "R4"}


@pytest.mark.parametrize("jarvis", [False, True])
def test_each_signal_gets_the_verdict_of_its_own_deal(build, jarvis):
    results = set()
    for seed in range(12):
        game, random = replace(small_game(seed, (), jarvis=jarvis), played=()), Random(seed)
        problem = lower(game)
        if not problem.variants or not all(set(h) - ROCKETS for h in game.hands.values()):
            continue
        shared = build.SignalBoard(problem, problem.variants[0])
        for _ in range(15):
            signal = random_signal(game, random)
            position = lower(replace(game, distress=signal)).position
            fresh = build.LazySearch(build.load(problem, problem.variants[0], position, None))
            result = build.LazySearch(shared.after(signal), shared.memory).run(10**9, 1)
            assert result == fresh.run(10**9, 1), (seed, signal)
            results.add(result)
    assert results == {WON, LOST}

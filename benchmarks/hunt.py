"""Deals games of every kind, solves them, and prints the 20 slowest as JSON Lines.

Each loss that the search proves is then solved again by CP-SAT alone, off the clock.
"""

import json
import sys
from collections import Counter
from math import inf
from random import Random
from time import perf_counter

from crew_solver import DealOptions, Game, Unwinnable, deal, solve
from crew_solver.game.json_form import game_data


def any_game(seed: int, number: int) -> Game:
    random, crew = Random(f"{seed}-{number}"), 2 + number // 50 % 4
    options = DealOptions(
        mission=1 + number % 50,
        crew=crew,
        owners=random.choice(["open", "blind"]),
        challenge_deck=crew < 4 and random.random() < 0.2,
        distress=random.random() < 0.25,
    )
    return deal(options, seed, number)


def main(count: int, seed: int) -> int:
    solve(any_game(seed, 0), engine="cpsat")  # Leaves the imports out of the times.
    results, by_the_search = [], []
    for number in range(count):
        game, start = any_game(seed, number), perf_counter()
        outcome = solve(game)
        results.append((perf_counter() - start, number, str(outcome.verdict)))
        if isinstance(outcome, Unwinnable) and outcome.proof == "search":
            by_the_search.append(number)
    for _, number, verdict in sorted(results, reverse=True)[:20]:
        print(json.dumps(game_data(any_game(seed, number)) | {"expected": verdict}))
    times = [seconds for seconds, _, _ in results]
    verdicts = dict(Counter(verdict for _, _, verdict in results))
    print(f"{verdicts}; total {sum(times):.1f} s, worst {max(times):.2f} s", file=sys.stderr)
    doubted = [
        number
        for number in by_the_search
        if solve(any_game(seed, number), engine="cpsat", seconds=inf).verdict != "unwinnable"
    ]
    print(f"{len(by_the_search)} lost by the search; CP-SAT wins {doubted}", file=sys.stderr)
    return 1 if doubted or "unknown" in verdicts else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))

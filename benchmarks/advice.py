"""What a call of `advise` costs, chances and all, at each decision of games that follow it.

The games that such a crew wins are counted by `crew survey --players own-hand`.
"""

import argparse
from statistics import median, quantiles
from time import perf_counter

from crew_solver import DealOptions, Decision, Knowledge, Option, advise, deal
from crew_solver.analysis.advice.blind_game import BlindGame


def seconds_of_each_decision(tasks: int, games: int, seed: int) -> list[float]:
    """A decision with only one option is left out."""
    seconds = []

    def player(known: Knowledge, decision: Decision) -> Option:
        start = perf_counter()
        advice = advise(known)
        if len(decision.options) > 1:
            seconds.append(perf_counter() - start)
        return {"pick": advice.pick, "radio": advice.radio, "card": advice.card}[decision.kind]

    for number in range(1, games + 1):
        BlindGame(deal(DealOptions(tasks=tasks), seed, number), player).play()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, help="for each number of tasks")
    parser.add_argument("--seed", type=int, default=15)
    arguments = parser.parse_args()
    everything = []
    for tasks in (1, 3, 5, 7, 10):
        seconds = seconds_of_each_decision(tasks, arguments.games, arguments.seed)
        everything += seconds
        print(
            f"{tasks:2} tasks: {len(seconds)} decisions, median {1000 * median(seconds):.0f} ms, "
            f"nine in ten under {1000 * quantiles(seconds, n=10)[-1]:.0f} ms, "
            f"slowest {max(seconds):.1f} s"
        )
    print(f"median of all: {1000 * median(everything):.0f} ms")


if __name__ == "__main__":
    main()

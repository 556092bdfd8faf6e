"""How many lost games get an argument in cards, and what the whole explanation costs."""

import sys
from collections import Counter
from statistics import median
from time import perf_counter

from crew_solver import Unwinnable, read_games, solve


def main(paths: list[str]) -> None:
    kinds: dict[str, Counter[str]] = {"tasks only": Counter(), "special rules": Counter()}
    verdict_times, explanation_times, lengths = [], [], []
    for game in (game for path in paths for game in read_games(path)):
        if not isinstance(solve(game), Unwinnable):
            continue
        start = perf_counter()
        solve(game, engine="cpsat")
        middle = perf_counter()
        loss = solve(game)
        assert isinstance(loss, Unwinnable) and loss.reasons and loss.repair_list.complete
        verdict_times.append(middle - start)
        explanation_times.append(perf_counter() - middle)
        kinds["special rules" if game.all_rules else "tasks only"][loss.argument.kind] += 1
        lengths.append(len(loss.reasons))
    for name, counts in kinds.items():
        print(f"{name}: {counts.total()} lost games, {dict(counts)}")
    whole, verdict = median(explanation_times), median(verdict_times)
    ratios = [a / b for a, b in zip(explanation_times, verdict_times, strict=True)]
    print(f"sentences: median {median(lengths)}, most {max(lengths)}")
    print(f"median: {whole:.3f} s, against {verdict:.3f} s for CP-SAT's verdict alone")
    print(f"median ratio: {median(ratios):.1f}; slowest: {max(explanation_times):.1f} s")


if __name__ == "__main__":
    main(sys.argv[1:])

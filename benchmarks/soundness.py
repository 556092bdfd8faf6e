"""Sets the prover on positions that are known to be winnable. It must never find a proof."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from crew_solver import DealOptions, Game, Winnable, deal, solve
from crew_solver.budget import Budget
from crew_solver.prover.cases import ALL_STAGES, BetweenTricks, with_rules
from crew_solver.prover.forks import NARROW, Forks
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start

NODES = 20
POSITIONS_OF_A_GAME = 4


def winnable_positions(seed: int) -> Iterator[Game]:
    random = Random(seed)
    for number in count():
        options = DealOptions(mission=1 + number % 50, crew=2 + number // 50 % 4, owners="blind")
        game = deal(options, seed, number)
        won = solve(game)
        if isinstance(won, Winnable):
            lengths = random.sample(range(len(won.cards)), min(POSITIONS_OF_A_GAME, len(won.cards)))
            yield from (replace(game.under(won.setup), played=won.cards[:n]) for n in lengths)


def is_refuted(game: Game) -> bool:
    root = start(game, go_on=with_rules(ALL_STAGES))
    if isinstance(root, BetweenTricks) and any(Forks.at(root).proofs(NARROW, Budget())):
        return True
    return Prover(root, longest=100).run(NODES, Budget()) is not None


def main(positions: int, seed: int) -> int:
    wrong = 0
    for game in islice(winnable_positions(seed), positions):
        if is_refuted(game):
            wrong += 1
            print(game.to_dict())
    print(f"{positions} winnable positions, {wrong} of them wrongly proved lost")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2])))

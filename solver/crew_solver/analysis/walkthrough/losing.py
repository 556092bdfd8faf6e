"""A brief look at a card that the line does not play: whether it loses, and how."""

from collections.abc import Collection

from crew_solver.analysis.conflict import Conflict, demands_of, without
from crew_solver.budget import Budget
from crew_solver.engines.search.restarts import COMPILED, Search
from crew_solver.game.game import Game
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.wording import Phrase

_NODES = 150 if COMPILED else 15
_PROVER_NODES = 3
_MOST_FACTS = 10
"""For the argument after a card that loses. More nodes find hardly any more."""


def is_soon_lost(game: Game, only: Collection[Demand] | None = None) -> bool:
    """False unless a brief search proves it."""
    problem = lower(game, only)
    if not problem.variants:
        return True
    search = Search(problem)
    return not search.run(_NODES) and search.exhausted


def is_lost_in_this_trick(lost: Game) -> bool:
    from crew_solver.prover.start import fails_in_this_trick

    return bool(lost.ending) or fails_in_this_trick(lost)


def what_goes_wrong(lost: Game) -> Phrase | None:
    """The end of a short argument, or else the few tasks that are too much."""
    return _end_of_an_argument(lost) or _tasks_that_fail(lost)


def _end_of_an_argument(lost: Game) -> Phrase | None:
    """None unless the prover soon finds one, and every case of it ends alike."""
    from crew_solver.analysis.reasons.failures import how_it_ends
    from crew_solver.prover.search import Prover
    from crew_solver.prover.start import start

    proof = Prover(start(lost), _MOST_FACTS).run(_PROVER_NODES, Budget())
    return how_it_ends(proof) if proof else None


def _tasks_that_fail(lost: Game) -> Phrase | None:
    """None if that would only say again that the mission fails."""
    everything = needed = demands_of(lost)
    for demand in everything:
        fewer = without(needed, demand)
        if demand in needed and is_soon_lost(lost, frozenset(fewer)):
            needed = fewer
    return None if needed == everything else Conflict.of(needed).in_few_words(lost)

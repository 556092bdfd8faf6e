"""A brief look at a card that the line does not play: whether it loses, and how."""

from collections.abc import Collection, Sequence

from crew_solver.analysis.conflict import Conflict, demands_of, without
from crew_solver.budget import Budget
from crew_solver.engines.search.restarts import COMPILED, Search
from crew_solver.game.cards import Card, cards_in
from crew_solver.game.game import Game
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.wording import Phrase, say, say_count

_NODES = 150 if COMPILED else 15
_PROVER_NODES = 3
_MOST_FACTS = 10
"""For the argument after a card that loses. More nodes find hardly any more."""

_MOST_TASKS_TO_ADD = 2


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
    """The end of a short argument, or else the few tasks that are too much.

    An argument takes it that every task is won, so its end may be false without those that it
    does not name. They are then named too.
    """
    everything = demands_of(lost)
    needed = _few_that_fail(lost, everything)
    conflict = Conflict.of(needed)
    if ending := _end_of_an_argument(lost, needed):
        return _with_what_it_takes(ending, conflict.tasks)
    return None if needed == everything else conflict.in_few_words(lost)


def _few_that_fail(lost: Game, demands: list[Demand]) -> list[Demand]:
    needed = demands
    for demand in demands:
        fewer = without(needed, demand)
        if demand in needed and is_soon_lost(lost, frozenset(fewer)):
            needed = fewer
    return needed


def _end_of_an_argument(lost: Game, demands: Sequence[Demand]) -> Phrase | None:
    """None unless the prover soon finds one, and every case of it ends alike."""
    from crew_solver.analysis.reasons.failures import how_it_ends
    from crew_solver.prover.search import Prover
    from crew_solver.prover.start import start

    proof = Prover(start(lost, demands), _MOST_FACTS).run(_PROVER_NODES, Budget())
    return how_it_ends(proof) if proof else None


def _with_what_it_takes(ending: Phrase, tasks: Sequence[Card]) -> Phrase:
    named = set(cards_in(ending))
    unnamed = [card for card in tasks if card not in named]
    if not unnamed:
        return ending
    if len(unnamed) > _MOST_TASKS_TO_ADD:
        return say("{failure}, given the other tasks", failure=ending)
    return say_count(
        "{failure}, given that {tasks} has to be won too",
        "{failure}, given that {tasks} have to be won too",
        len(unnamed),
        failure=ending,
        tasks=unnamed,
    )

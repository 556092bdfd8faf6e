"""Finds the conflict that has the shortest proof in cards, and that proof."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import NamedTuple

from crew_solver.analysis.conflict import Conflict, ConflictFinder, demands_of, without
from crew_solver.analysis.reasons.proof_finder import (
    FEW_NODES,
    LONG,
    SHORT,
    ProofFinder,
    sentences_of,
    words_of,
)
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.inquiry import Inquiry
from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import OrderPair
from crew_solver.prover.cases import ALL_STAGES
from crew_solver.prover.facts import Ordered
from crew_solver.prover.proof import Proof
from crew_solver.prover.start import fails_in_this_trick

_NODES_BY_TASKS = {0: 400, 1: 60, 2: 60, 3: 60, 4: 30, 5: 30}
"""With many tricks left, by the size of the conflict.

With no task a node costs next to nothing. Cases on a larger conflict hardly ever pay.
"""

_COST_OF_MORE_TASKS = 2
"""A proof that uses more than a conflict has to save so many sentences, or alone be short."""

_MOST_TRICKS_TO_PLAY_OUT = 5
_FEW_WORDS = 60
_FAR_FEWER = 0.8
"""A wordier proof gives way to one that plays the game out in this share of its words."""


class Attempt(NamedTuple):
    conflict: Conflict
    proof: Proof | None = None
    """It leaves a distress signal aside."""
    also_uses: tuple[Card, ...] = ()
    """Tasks that are not in the conflict, and that make the proof shorter."""

    @property
    def more_of_the_order(self) -> list[OrderPair]:
        """The pairs of tasks that the proof uses, and that are not in the conflict."""
        used = self.proof.facts if self.proof else ()
        pairs = {(fact.early, fact.late) for fact in used if isinstance(fact, Ordered)}
        if Rule.ROCKETS_IN_ORDER in self.conflict.rules:
            pairs = {(early, late) for early, late in pairs if early.suit is not ROCKET}
        return sorted(pairs - set(self.conflict.order), key=lambda pair: [c.number for c in pair])

    @property
    def cost(self) -> float:
        return _length(self.proof) + (_COST_OF_MORE_TASKS if self.also_uses else 0)


def best_attempt(game: Game, conflict: Conflict, inquiry: Inquiry, budget: Budget) -> Attempt:
    """The shortest, unless playing out the last tricks says the same in far fewer words."""
    if game.ending:
        return Attempt(conflict)
    finder = ProofFinder(game, budget)
    shortest = _shortest_attempt(game, conflict, finder, inquiry, budget)
    if game.position.tricks_left > _MOST_TRICKS_TO_PLAY_OUT:
        return shortest
    words = words_of(shortest.proof) if shortest.proof else inf
    if words <= _FEW_WORDS:
        return shortest
    proof = finder.by_playing_out(shortest.conflict.demands)
    if proof and sentences_of(proof) <= LONG and words_of(proof) <= words * _FAR_FEWER:
        return Attempt(shortest.conflict, proof)
    return shortest


def _shortest_attempt(
    game: Game, conflict: Conflict, finder: ProofFinder, inquiry: Inquiry, budget: Budget
) -> Attempt:
    """If the given conflict has no short proof, the whole game may show a better one."""
    nodes = _NODES_BY_TASKS.get(len(conflict.tasks), 0)
    # A loss in this trick is what the table sees, though some later task may be lost as well.
    is_of_a_later_trick = fails_in_this_trick(game) and not fails_in_this_trick(
        game, conflict.demands
    )
    first = Attempt(
        conflict, None if is_of_a_later_trick else finder.by_search(conflict.demands, nodes)
    )
    everything = demands_of(game)
    is_the_whole_game = set(everything) <= set(conflict.demands)
    if first.cost <= (LONG if is_the_whole_game else SHORT):
        return first
    proof = finder.by_search(everything, FEW_NODES, may_go_on=not first.proof)
    thorough = ProofFinder(game, budget, ALL_STAGES)
    for look_further in _further_looks(finder, thorough):
        if min(first.cost, _length(proof)) > LONG:
            proof = min(proof, look_further(everything), key=_length)
    if min(first.cost, _length(proof)) > LONG and not is_the_whole_game:
        again = finder.by_a_longer_search(conflict.demands)
        first = Attempt(conflict, min(first.proof, again, key=_length))
    if not proof or _length(proof) >= first.cost:
        return first
    named = _named_in(proof, everything)
    # A proof names its tasks, but does not say whether it needs a special rule.
    plain: list[Demand] = [
        demand for demand in named if not isinstance(demand, Rule) or demand is Rule.DRAW
    ]
    other = _conflict_among(plain, game, conflict, inquiry, budget)
    if other == conflict and plain != named:
        other = _conflict_among(named, game, conflict, inquiry, budget)
    attempts = [first, _with_more_tasks(other, proof, everything, thorough)]
    if other != conflict:
        attempts.insert(1, Attempt(other, finder.by_search(other.demands, 0)))
    return min(attempts, key=lambda attempt: (_length(attempt.proof) > LONG, attempt.cost))


def _further_looks(
    finder: ProofFinder, thorough: ProofFinder
) -> Iterator[Callable[[Sequence[Demand]], Proof | None]]:
    """The quickest first. The thorough finder has all the rules."""
    yield partial(thorough.by_search, nodes=FEW_NODES)
    yield finder.by_a_deadlock
    yield finder.by_elimination
    yield finder.by_a_fork
    yield finder.by_a_longer_search
    if thorough.has_come_close:
        yield thorough.by_a_longer_search
        yield thorough.by_a_fork


def _conflict_among(
    demands: list[Demand], game: Game, known: Conflict, inquiry: Inquiry, budget: Budget
) -> Conflict:
    """The known one, if it is among them or if they alone are not proved to lose."""
    if game.may_signal or set(known.demands) <= {*demands, Rule.DRAW}:
        return known
    with suppress(OutOfTime):
        if not inquiry.win(lower(game, frozenset(demands)), budget):
            other = ConflictFinder(game, inquiry, budget, lost=demands).find()
            return other if other.minimal else known
    return known


def _length(proof: Proof | None) -> float:
    return sentences_of(proof) if proof else inf


def _named_in(proof: Proof, demands: Sequence[Demand]) -> list[Demand]:
    """The tasks that the proof names, their order, and the special rules."""
    named = {card for reason in report(proof) for card in reason.cards}
    return [
        demand
        for demand in demands
        if not isinstance(demand, Card | tuple)
        or named.issuperset(demand if isinstance(demand, tuple) else [demand])
    ]


def _with_more_tasks(
    conflict: Conflict, proof: Proof, demands: list[Demand], finder: ProofFinder
) -> Attempt:
    """A proof may name a task only as a card. So each in turn is dropped, if it can be."""
    more = named_at_first = _tasks_beside(conflict, proof, demands)
    for task in named_at_first:
        fewer = without(demands, task)
        again = finder.with_fewer(proof, fewer) if task in more else None
        if again and len(rest := _tasks_beside(conflict, again, fewer)) < len(more):
            proof, demands, more = again, fewer, rest
    return Attempt(conflict, proof, more)


def _tasks_beside(conflict: Conflict, proof: Proof, demands: Sequence[Demand]) -> tuple[Card, ...]:
    named = _named_in(proof, demands)
    return tuple(each for each in named if isinstance(each, Card) and each not in conflict.tasks)

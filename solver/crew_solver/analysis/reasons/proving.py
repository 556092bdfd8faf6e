"""Finds the conflict that has the shortest proof in cards, and that proof."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import NamedTuple

from crew_solver.analysis.conflict import Conflict, ConflictFinder, demands_of
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.inquiry import Inquiry
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import OrderPair
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.deadlock import deadlocks
from crew_solver.prover.facts import Ordered
from crew_solver.prover.proof import Node, Proof
from crew_solver.prover.pruning import Pruner
from crew_solver.prover.search import Prover
from crew_solver.prover.start import fails_in_this_trick, start

_NODES_BY_TRICKS_LEFT = {1: 500, 2: 500, 3: 500, 4: 500, 5: 300, 6: 100}
_NODES_BY_TASKS = {0: 60, 1: 60, 2: 60, 3: 60, 4: 30, 5: 30}
"""With many tricks left, by the size of the conflict. Cases on a larger one hardly ever pay."""

_NODES_FOR_THE_WHOLE_GAME = 20

_MOST_TASKS_FOR_CASES = 10
"""With more, and many tricks left, cases are too dear to look for."""

_FEW_TASKS = 5
_HARD_TO_BEAT = 13
"""Among more tasks, cases are dear, and seldom beat so many sentences by the rules alone."""

_MOST_FACTS = 60
_LONGEST_TO_PRUNE = 32
"""A proof with more sentences stays too long."""

_CUTS_TO_TRY = 60

_LONGEST = 18
"""With more sentences, a near miss tells a player more."""

_SHORT = 6
"""With so few, a proof is not shortened, and no other conflict is tried."""

_COST_OF_MORE_TASKS = 2
"""A proof that uses more than a conflict has to save so many sentences."""


class Attempt(NamedTuple):
    conflict: Conflict
    proof: Proof | None = None
    """It leaves a distress signal aside."""
    also_uses: tuple[Card, ...] = ()
    """Tasks that are not in the conflict, and that make the proof shorter."""

    @property
    def more_of_the_order(self) -> list[OrderPair]:
        """The pairs that the proof uses, and that are not in the conflict."""
        used = self.proof.facts if self.proof else ()
        pairs = {(fact.early, fact.late) for fact in used if isinstance(fact, Ordered)}
        return sorted(pairs - set(self.conflict.order), key=lambda pair: [c.number for c in pair])

    @property
    def cost(self) -> float:
        return _length(self.proof) + (_COST_OF_MORE_TASKS if self.also_uses else 0)


def best_attempt(game: Game, conflict: Conflict, inquiry: Inquiry, budget: Budget) -> Attempt:
    """If the given conflict has no short proof, the whole game may show a better one."""
    if game.ending:
        return Attempt(conflict)
    nodes = _NODES_BY_TASKS.get(len(conflict.tasks), 0)
    first = Attempt(conflict, _prove(game, conflict.demands, nodes, budget))
    everything = demands_of(game)
    if set(everything) <= set(conflict.demands):
        return first
    # A loss in this trick is what the table sees, though some later task may be lost as well.
    if first.cost <= _SHORT and not fails_in_this_trick(game):
        return first
    proof = _prove(game, everything, _NODES_FOR_THE_WHOLE_GAME, budget)
    if min(first.cost, _length(proof)) > _HARD_TO_BEAT:
        proof = min(proof, _by_a_deadlock(game, everything, budget), key=_length)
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
    attempts = [first, _with_more_tasks(game, other, proof)]
    if other != conflict:
        attempts.insert(1, Attempt(other, _prove(game, other.demands, 0, budget)))
    return min(attempts, key=lambda attempt: attempt.cost)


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


def _prove(game: Game, demands: Sequence[Demand], nodes: int, budget: Budget) -> Proof | None:
    """Near the end of a game, more nodes are spent than are asked for, also to shorten a proof."""
    if budget.is_spent:
        return None
    root = _root(game, demands)
    if not isinstance(root, BetweenTricks):
        nodes = max(nodes, _NODES_FOR_THE_WHOLE_GAME)  # No rule applies before the first cases.
    elif not _cases_may_pay(root, _tasks_among(demands)):
        nodes = 0
    nodes = _NODES_BY_TRICKS_LEFT.get(game.position.tricks_left, nodes)
    prover = Prover(root, _MOST_FACTS)
    proof = prover.run(nodes, budget)
    if not proof:
        return None
    if game.position.tricks_left in _NODES_BY_TRICKS_LEFT and _sentences(proof) > _SHORT:
        proof = min(proof, prover.shorten(budget), key=_sentences)
    return _pruned(proof, game, demands, budget)


def _by_a_deadlock(game: Game, demands: Sequence[Demand], budget: Budget) -> Proof | None:
    root = _root(game, demands)
    if not isinstance(root, BetweenTricks) or _tasks_among(demands) > _MOST_TASKS_FOR_CASES:
        return None
    proof = min(deadlocks(root, budget), key=_sentences, default=None)
    return _pruned(proof, game, demands, budget) if proof else None


def _pruned(proof: Proof, game: Game, demands: Sequence[Demand], budget: Budget) -> Proof | None:
    """None if it stays too long."""
    if _SHORT < _sentences(proof) <= _LONGEST_TO_PRUNE:
        proof = Pruner(_root(game, demands), proof, _sentences).prune(_CUTS_TO_TRY, budget)
    return proof if _sentences(proof) <= _LONGEST else None


def _root(game: Game, demands: Sequence[Demand]) -> Node:
    return start(replace(game, distress_allowed=False), demands)


def _sentences(proof: Proof) -> int:
    return len(report(proof))


def _length(proof: Proof | None) -> float:
    return _sentences(proof) if proof else inf


def _tasks_among(demands: Sequence[Demand]) -> int:
    return sum(isinstance(demand, Card) for demand in demands)


def _cases_may_pay(root: BetweenTricks, tasks: int) -> bool:
    if tasks > _MOST_TASKS_FOR_CASES:
        return False
    if tasks <= _FEW_TASKS or not root.contradiction:
        return True
    return _sentences(root.contradiction) > _HARD_TO_BEAT


def _named_in(proof: Proof, demands: Sequence[Demand]) -> list[Demand]:
    """The tasks that the proof names, their order, and the special rules."""
    named = {card for reason in report(proof) for card in reason.cards}
    return [
        demand
        for demand in demands
        if not isinstance(demand, Card | tuple)
        or named.issuperset(demand if isinstance(demand, tuple) else [demand])
    ]


def _with_more_tasks(game: Game, conflict: Conflict, proof: Proof) -> Attempt:
    tasks = [task.card for task in game.tasks if task.card not in conflict.tasks]
    named = {card for reason in report(proof) for card in reason.cards}
    return Attempt(conflict, proof, tuple(card for card in tasks if card in named))

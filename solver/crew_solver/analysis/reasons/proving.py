"""Finds the conflict that has the shortest proof in cards, and that proof."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from crew_solver.analysis.conflict import Conflict, ConflictFinder, demands_of
from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.rules import Demand
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.proof import Proof
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start

_NODES = {1: 500, 2: 500, 3: 500, 4: 500, 5: 150, 6: 100}
_NODES_WITH_MORE_TRICKS = 30
"""By the tricks that are left. With many, a short proof turns up at once or not at all."""

_MOST_TASKS_FOR_CASES = 10
"""With more, and many tricks left, cases are too dear to look for."""

_MOST_FACTS = 24
_LONGEST = 18
"""With more sentences, a near miss tells a player more."""

_SHORT = 6
"""With so few, no other conflict is tried."""

_COST_OF_MORE_TASKS = 2
"""A proof that uses more than a conflict has to save so many sentences."""


class Attempt(NamedTuple):
    conflict: Conflict
    proof: Proof | None = None
    """It leaves a distress signal aside."""
    also_uses: tuple[Card, ...] = ()
    """Tasks that are not in the conflict, and that make the proof shorter."""

    @property
    def cost(self) -> float:
        if not self.proof:
            return inf
        return len(report(self.proof)) + (_COST_OF_MORE_TASKS if self.also_uses else 0)


def best_attempt(game: Game, conflict: Conflict, budget: Budget) -> Attempt:
    """If the given conflict has no short proof, the whole game may show a better one."""
    if game.ending:
        return Attempt(conflict)
    first = Attempt(conflict, _prove(game, conflict.demands, budget))
    everything = demands_of(game)
    if first.cost <= _SHORT or set(everything) <= set(conflict.demands):
        return first
    proof = _prove(game, everything, budget)
    if not proof or Attempt(conflict, proof).cost >= first.cost:
        return first
    attempts = [first, _with_more_tasks(game, conflict, proof)]
    used = _named_in(proof, everything)
    narrower = None if game.may_signal else _prove(game, used, budget)
    if narrower:
        other = ConflictFinder(game, budget, lost=used).find()
        attempts[1:] = [
            Attempt(other, _prove(game, other.demands, budget)),
            _with_more_tasks(game, other, narrower),
        ]
    return min(attempts, key=lambda attempt: attempt.cost)


def _prove(game: Game, demands: Sequence[Demand], budget: Budget) -> Proof | None:
    if budget.is_spent:
        return None
    root = start(replace(game, distress_allowed=False), demands)
    tricks, tasks = game.position.tricks_left, sum(isinstance(each, Card) for each in demands)
    if tricks in _NODES or tasks <= _MOST_TASKS_FOR_CASES or not isinstance(root, BetweenTricks):
        proof = Prover(root, _MOST_FACTS).run(_NODES.get(tricks, _NODES_WITH_MORE_TRICKS), budget)
    else:
        proof = root.contradiction
    return proof if proof and len(report(proof)) <= _LONGEST else None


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

"""Sets the prover on some demands of a game, with as much effort as is likely to pay."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nsmallest
from math import inf

from crew_solver.analysis.reasons.reporter import report
from crew_solver.budget import Budget
from crew_solver.game.cards import Card
from crew_solver.game.game import Game
from crew_solver.game.rules import Demand
from crew_solver.prover.cases import USUAL_STAGES, BetweenTricks, Stages, with_rules
from crew_solver.prover.deadlock import deadlocks
from crew_solver.prover.elimination import Eliminator
from crew_solver.prover.facts import Fact, RoundsLeft
from crew_solver.prover.forks import NARROW, WIDE, Forks
from crew_solver.prover.playing_out import PlayingOut
from crew_solver.prover.proof import Node, Proof
from crew_solver.prover.pruning import Pruner
from crew_solver.prover.search import Prover
from crew_solver.prover.start import start
from crew_solver.wording import language

SHORT = 6
"""With so few sentences, no shorter proof is looked for."""

LONG = 15
"""Only with more sentences is it worth the time to look further than the search does."""

_LONGEST = 18
"""With more, a near miss tells a player more."""

_MOST_FACTS = 60
"""Before a proof is pruned."""

FEW_NODES = 20
_NODES_BY_TRICKS_LEFT = {1: 500, 2: 500, 3: 500, 4: 500, 5: 300, 6: 100}

_MANY_GOOD_STARTS = 4
_NODES_AFTER_GOOD_STARTS = 150
"""Where so many suppositions fail at once, a longer search often ends in a proof."""

_TOO_WORDY_TO_ELIMINATE = frozenset([RoundsLeft])
"""Elimination takes the first answer that it can refute, and these refute at great length."""

_FORKS_TO_PRUNE = 2
_LONGEST_FORK = 26
"""Pruning takes long, and does not make a longer one short."""

_NEARLY_SHORT = 21
"""Where a proof of so few sentences has turned up, a longer search may find a short one."""
_NODES_OF_A_LONGER_SEARCH = 200
_MOST_PRUNINGS = 4
"""In all, with those of a longer search. Each can take seconds."""

_NODES_TO_PLAY_OUT = 150

_MOST_TASKS_FOR_CASES = 10
"""With more, and many tricks left, cases are too dear to look for."""

_FEW_TASKS = 5
_HARD_TO_BEAT = 13
"""Among more tasks, cases are dear, and seldom beat so many sentences by the rules alone."""


class ProofFinder:
    """It leaves a distress signal aside, and gives no proof that is too long to tell."""

    def __init__(self, game: Game, budget: Budget, stages: Stages = USUAL_STAGES) -> None:
        self._game, self._budget = replace(game, distress_allowed=False), budget
        self._go_on = with_rules(stages)
        self._pruned: set[frozenset[Fact]] = set()
        self._fewest_sentences = inf

    def by_search(
        self, demands: Sequence[Demand], nodes: int, may_go_on: bool = False
    ) -> Proof | None:
        """Near the end of a game, more nodes are spent than are asked for, also on shortening.

        With `may_go_on`, so are they after a good start.
        """
        if self._budget.is_spent:
            return None
        root, tricks_left = self._root(demands), self._game.position.tricks_left
        if not isinstance(root, BetweenTricks):
            nodes = max(nodes, FEW_NODES)  # No rule applies before the first cases.
        elif not _cases_may_pay(root, _tasks_among(demands)):
            nodes = 0
        prover = Prover(root, _MOST_FACTS)
        proof = prover.run(_NODES_BY_TRICKS_LEFT.get(tricks_left, nodes), self._budget)
        if not proof and may_go_on and prover.good_starts >= _MANY_GOOD_STARTS:
            proof = prover.run(_NODES_AFTER_GOOD_STARTS, self._budget)
        if not proof:
            return None
        if tricks_left in _NODES_BY_TRICKS_LEFT and sentences_of(proof) > SHORT:
            proof = min(proof, prover.shorten(self._budget), key=sentences_of)
        return self._prune(proof, demands)

    def by_a_deadlock(self, demands: Sequence[Demand]) -> Proof | None:
        """It passes over the proofs that the search has found as well."""
        if not (root := self._root_for_cases(demands)):
            return None
        proofs = [each for each in deadlocks(root, self._budget) if each.facts not in self._pruned]
        return self._prune(min(proofs, key=sentences_of), demands) if proofs else None

    def by_elimination(self, demands: Sequence[Demand]) -> Proof | None:
        if not (root := self._root_for_cases(demands)):
            return None
        proof = Eliminator(root.without(_TOO_WORDY_TO_ELIMINATE)).prove(self._budget)
        return self._prune(proof, demands) if proof and proof.facts not in self._pruned else None

    def by_a_fork(self, demands: Sequence[Demand]) -> Proof | None:
        """Where a long proof has turned up, a short one is likelier, and it asks more questions."""
        if not (root := self._root_for_cases(demands)):
            return None
        breadth = WIDE if self._fewest_sentences <= _LONGEST else NARROW
        proofs = Forks.at(root).proofs(breadth, self._budget)
        hopeful = (proof for proof in proofs if sentences_of(proof) <= _LONGEST_FORK)
        return self._best_pruned(nsmallest(_FORKS_TO_PRUNE, hopeful, key=sentences_of), demands)

    @property
    def has_come_close(self) -> bool:
        return self._fewest_sentences <= _NEARLY_SHORT

    def by_a_longer_search(self, demands: Sequence[Demand]) -> Proof | None:
        """It prunes several proofs, since the shortest is not always the one that prunes best."""
        prunings_left = _MOST_PRUNINGS - len(self._pruned)
        if not self.has_come_close or prunings_left <= 0:
            return None
        if not (root := self._root_for_cases(demands)):
            return None
        prover = Prover(root, _MOST_FACTS)
        prover.run(_NODES_OF_A_LONGER_SEARCH, self._budget)
        new = {each.facts: each for each in prover.proofs() if each.facts not in self._pruned}
        return self._best_pruned(nsmallest(prunings_left, new.values(), key=sentences_of), demands)

    def by_playing_out(self, demands: Sequence[Demand]) -> Proof | None:
        prover = Prover(start(self._game, demands, PlayingOut), _MOST_FACTS)
        proof = prover.run(_NODES_TO_PLAY_OUT, self._budget)
        return proof and min(proof, prover.shorten(self._budget), key=words_of)

    def with_fewer(self, proof: Proof, demands: Sequence[Demand]) -> Proof | None:
        """A proof with the same cases, and no longer, from only these demands."""
        if self._budget.is_spent:
            return None
        again, sentences = self._pruner(proof, demands).redo(), sentences_of(proof)
        if again and sentences_of(again) > sentences:
            again = self._pruner(again, demands).prune(sentences, self._budget)
        return again if again and sentences_of(again) <= sentences else None

    def _best_pruned(self, proofs: Sequence[Proof], demands: Sequence[Demand]) -> Proof | None:
        """It stops at one that is not long."""
        found = []
        for proof in proofs:
            if pruned := self._prune(proof, demands):
                found.append(pruned)
                if sentences_of(pruned) <= LONG:
                    break
        return min(found, key=sentences_of, default=None)

    def _root(self, demands: Sequence[Demand]) -> Node:
        return start(self._game, demands, self._go_on)

    def _root_for_cases(self, demands: Sequence[Demand]) -> BetweenTricks | None:
        if _tasks_among(demands) > _MOST_TASKS_FOR_CASES:
            return None
        root = self._root(demands)
        return root if isinstance(root, BetweenTricks) else None

    def _prune(self, proof: Proof, demands: Sequence[Demand]) -> Proof | None:
        if sentences_of(proof) > SHORT:
            self._pruned.add(proof.facts)
            proof = self._pruner(proof, demands).prune(_LONGEST, self._budget)
        sentences = sentences_of(proof)
        self._fewest_sentences = min(self._fewest_sentences, sentences)
        return proof if sentences <= _LONGEST else None

    def _pruner(self, proof: Proof, demands: Sequence[Demand]) -> Pruner:
        root = self._root(demands)
        if isinstance(root, BetweenTricks):
            root = Forks.at(root)  # It knows the cases of every proof.
        return Pruner(root, proof, sentences_of)


def sentences_of(proof: Proof) -> int:
    return len(report(proof))


def words_of(proof: Proof) -> int:
    """In English, so that a game gets the same argument in every language."""
    with language("en"):
        return sum(len(reason.text.split()) for reason in report(proof))


def _tasks_among(demands: Sequence[Demand]) -> int:
    return sum(isinstance(demand, Card) for demand in demands)


def _cases_may_pay(root: BetweenTricks, tasks: int) -> bool:
    if tasks > _MOST_TASKS_FOR_CASES:
        return False
    if tasks <= _FEW_TASKS or not root.contradiction:
        return True
    return sentences_of(root.contradiction) > _HARD_TO_BEAT

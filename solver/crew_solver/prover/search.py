"""The search for a short argument: best first, through the tree of cases."""

from math import inf

from crew_solver.budget import Budget
from crew_solver.prover.facts import Fact
from crew_solver.prover.proof import ByCases, Case, Node, Proof, Split, facts_behind

_GUESS_FOR_A_CASE = 8
"""How many facts a case is expected to need, until it is refuted."""

_GUESS_BEFORE_A_LOOK = 3
"""The same, of a case that has not been examined."""

_COST_OF_A_VISIT = 0.5
"""The longer a case has resisted, the less it promises."""

_GOOD_ENOUGH = 4
"""With so few facts, no shorter argument is looked for."""

_NODES_TO_SHORTEN_A_CASE = 40


class _Tree:
    """A node, and the most promising argument that the search has found below it."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.is_examined = False
        self.proof: Proof | None = None
        self.branches: list[_Branch] | None = None
        self.proved_by: _Branch | None = None
        """The branch of `proof`, if that goes by cases."""
        self.facts: frozenset[Fact] = frozenset()
        """What that argument says so far."""
        self.guess: float = _GUESS_BEFORE_A_LOOK
        """How much more it is expected to need."""
        self.visits = 0

    def examine(self) -> None:
        """Apply the rules, which is what takes the time."""
        self.is_examined = True
        self.proof = self.node.contradiction
        self.facts = self.proof.facts if self.proof else frozenset()
        self.guess = 0 if self.proof else _GUESS_FOR_A_CASE

    def expand(self) -> int:
        self.branches = [_Branch(split) for split in self.node.splits()]
        return sum(child.is_examined for branch in self.branches for child in branch.children)

    def update(self) -> None:
        assert self.branches is not None
        for branch in self.branches:
            if branch.guess == 0 and (not self.proof or len(branch.facts) < len(self.proof.facts)):
                self.proof, self.proved_by = branch.as_a_proof(), branch
        best = self.most_promising()
        if self.proof:
            self.facts, self.guess = self.proof.facts, 0
        elif best:
            self.facts, self.guess = best.facts, best.guess + _COST_OF_A_VISIT * self.visits
        else:
            self.guess = inf

    def most_promising(self) -> "_Branch | None":
        unproved = [branch for branch in self.branches or () if 0 < branch.guess < inf]
        return min(unproved, key=_Branch.estimate, default=None)


class _Branch:
    def __init__(self, split: Split) -> None:
        self._split = split
        self._own_facts = facts_behind(split.support)
        self.children = [_Tree(node) for _, node in split.cases]
        for child in self.children:
            child.examine()
            if not child.proof:
                break  # The other cases can wait until this split looks promising.
        self.update()

    def update(self) -> None:
        self.facts = self._own_facts.union(*(child.facts for child in self.children))
        self.guess = sum(child.guess for child in self.children)

    def facts_without(self, case: _Tree) -> frozenset[Fact]:
        return self._own_facts.union(*(each.facts for each in self.children if each is not case))

    def estimate(self) -> float:
        return len(self.facts) + self.guess

    def as_a_proof(self) -> Proof:
        cases = [
            Case(supposition, child.proof)
            for (supposition, _), child in zip(self._split.cases, self.children, strict=True)
            if child.proof
        ]
        return ByCases(self._split.support, cases)


class Prover:
    """It always extends the argument that promises to be the shortest."""

    def __init__(self, root: Node, longest: int) -> None:
        self._root = _Tree(root)
        self._root.examine()
        self._longest = longest
        self.nodes = 1

    def run(self, nodes: int, budget: Budget) -> Proof | None:
        root = self._root
        self._search(root, nodes, budget)
        return root.proof if root.proof and len(root.proof.facts) <= self._longest else None

    @property
    def good_starts(self) -> int:
        """How many of the first splits have a case that is refuted."""
        branches = self._root.branches or ()
        return sum(any(case.proof for case in branch.children) for branch in branches)

    def proofs(self) -> list[Proof]:
        """One for each of the first splits whose cases are all refuted."""
        return [branch.as_a_proof() for branch in self._root.branches or () if branch.guess == 0]

    def shorten(self, budget: Budget) -> Proof:
        """For when `run` has found a proof, in which each case has only its first refutation."""
        self._shorten_the_cases(self._root, frozenset(), budget)
        assert self._root.proof
        return self._root.proof

    def _shorten_the_cases(self, tree: _Tree, said: frozenset[Fact], budget: Budget) -> None:
        """What is `said` elsewhere in the argument costs a case nothing."""
        branch = tree.proved_by
        if not branch:
            return
        for case in branch.children:
            elsewhere = said | branch.facts_without(case)
            proof, facts = case.proof, case.facts
            if len(facts - elsewhere) > _GOOD_ENOUGH:
                self._search(case, self.nodes + _NODES_TO_SHORTEN_A_CASE, budget)
                self._shorten_the_cases(case, elsewhere, budget)
                if len(case.facts - elsewhere) > len(facts - elsewhere):
                    case.proof, case.facts = proof, facts
        branch.update()
        tree.update()

    def _search(self, tree: _Tree, nodes: int, budget: Budget) -> None:
        while self.nodes < nodes and not budget.is_spent and self._is_worth_going_on(tree):
            self._extend(tree)

    def _is_worth_going_on(self, tree: _Tree) -> bool:
        if tree.proof and len(tree.proof.facts) <= _GOOD_ENOUGH:
            return False
        if tree.branches is None:
            return True
        best = tree.most_promising()
        to_beat = len(tree.proof.facts) if tree.proof else self._longest
        return best is not None and len(best.facts) + best.guess / _GUESS_FOR_A_CASE < to_beat

    def _extend(self, tree: _Tree) -> None:
        self.nodes += 1
        if not tree.is_examined:
            tree.examine()
            return
        tree.visits += 1
        if tree.branches is None:
            self.nodes += tree.expand()
        elif branch := tree.most_promising():
            self._extend(max(branch.children, key=lambda case: (not case.is_examined, case.guess)))
            branch.update()
        tree.update()

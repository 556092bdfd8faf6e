"""An argument as a tree of steps and cases."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from propcache import cached_property

from crew_solver.budget import Budget
from crew_solver.prover.facts import Fact, Supposition
from crew_solver.prover.topics import Topics


@dataclass(eq=False)
class Step:
    """A fact, and the earlier steps that it rests on."""

    fact: Fact
    needs: Sequence["Step"] = ()
    level: int = 0
    """How many splits lie above the place where it was derived."""
    _facts: frozenset[Fact] | None = field(default=None, repr=False)

    @property
    def facts(self) -> frozenset[Fact]:
        """Its own, and all on the way to it."""
        if self._facts is None:
            self._facts = facts_behind(self.needs) | {self.fact}
        return self._facts


Support = tuple[Step, ...]


def all_steps_of(reasons: Iterable[Support | None]) -> Support:
    """Where there is no reason, it adds nothing."""
    return tuple(step for reason in reasons for step in reason or ())


def facts_behind(support: Iterable[Step]) -> frozenset[Fact]:
    return frozenset[Fact]().union(*(step.facts for step in support))


class Case(NamedTuple):
    supposition: Supposition | None
    """None where there is only one case, so that the argument simply goes on."""
    proof: "Proof"


@dataclass(eq=False)
class ByCases:
    """`support` shows that the cases leave nothing out. Each ends in a contradiction."""

    support: Support
    cases: Sequence[Case]

    @cached_property
    def facts(self) -> frozenset[Fact]:
        return facts_behind(self.support).union(*(case.proof.facts for case in self.cases))


Proof = Step | ByCases
"""As a proof, a step is a contradiction. A fact is said once, so `facts` gives its length."""


class Split(NamedTuple):
    """Cases that are still to be refuted."""

    support: Support
    cases: Sequence[tuple[Supposition | None, "Node"]]

    def refuted(self, budget: Budget) -> Proof | None:
        """The proof, if the rules refute each case with no further ones."""
        cases = []
        for supposition, node in self.cases:
            if budget.is_spent or not node.contradiction:
                return None
            cases.append(Case(supposition, node.contradiction))
        return ByCases(self.support, cases)


class Node(ABC):
    """A place in an argument, with all that is supposed there."""

    level: int

    @property
    @abstractmethod
    def contradiction(self) -> Step | None:
        """The shortest that the rules find with no further cases."""

    @abstractmethod
    def splits(self) -> Iterator[Split]:
        """Each way to go on by cases."""

    def splits_like(self, model: ByCases) -> Iterator[Split]:
        """Some or all of them, among which is that of the model if it still applies."""
        return self.splits()

    def without(self, topics: Topics) -> "Node":
        """The same place, at which the rules leave out facts on these topics.

        No rule may have been applied to this node yet.
        """
        return self


def shortest(steps: Iterable[Step]) -> Step | None:
    return min(steps, key=lambda step: len(step.facts), default=None)


def steps_behind(steps: Iterable[Step], known: set[Fact]) -> Iterator[Step]:
    """Each step that is not yet `known`, after those that it rests on. They become known."""
    for step in steps:
        if step.fact not in known:
            yield from steps_behind(step.needs, known)
        if step.fact not in known:
            known.add(step.fact)
            yield step

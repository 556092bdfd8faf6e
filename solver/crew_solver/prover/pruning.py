"""Shortens a proof by doing without its facts, one after another.

The rules keep the first reason that they find for a fact, and cite all that they know. So a proof
has facts that it could do without, and often takes a long way where there is a short one.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from crew_solver.budget import Budget
from crew_solver.prover.proof import ByCases, Case, Node, Proof, Split, Step, steps_behind
from crew_solver.prover.topics import BROAD_TOPICS, Topics, gist_of, topics_of

Path = tuple[Hashable, ...]
"""A place in a proof: the gist of each case on the way to it."""


_MOST_CUTS = 60
_CUTS_TO_SAVE_ONE = 4
"""On average, pruning hardly ever takes the length down faster than that."""


class _Cut(NamedTuple):
    """What the rules leave out, at one place and in the cases below it."""

    path: Path
    topics: Topics


class Pruner:
    def __init__(self, root: Node, proof: Proof, length: Callable[[Proof], int]) -> None:
        """The root is that of the proof, but no rule may have been applied to it yet."""
        self._root, self._model, self._length = root, proof, length
        self._nodes: dict[tuple[Node, Topics], Node] = {}
        self._splits: dict[Node, Split | None] = {}

    def prune(self, longest: int, budget: Budget) -> Proof:
        """It gives up on a proof that is unlikely to get down to `longest`.

        It starts with whole kinds of facts. Then it goes from the end of the proof to its start,
        since a late fact takes earlier ones with it.
        """
        best, size = self._model, self._size(self._model)
        left_out: dict[Path, Topics] = {}
        tried: set[_Cut] = set()
        while not budget.is_spent:
            cuts_needed = max(size[0] - longest, 0) * _CUTS_TO_SAVE_ONE
            cuts = [*_cuts_in(best, ()), *_broad_cuts_in(best)]
            untried = [cut for cut in cuts if cut not in tried]
            if not untried or len(tried) + cuts_needed >= _MOST_CUTS:
                break
            path, topics = cut = untried[-1]
            tried.add(cut)
            more = left_out | {path: left_out.get(path, frozenset()) | topics}
            proof = self._again(self._root, self._model, (), more)
            if proof and (new_size := self._size(proof)) <= size:
                best, size, left_out = proof, new_size, more
        return best

    def redo(self) -> Proof | None:
        """With the same cases and no cut, for a root that may ask less than that of the proof."""
        return self._again(self._root, self._model, (), {})

    def _size(self, proof: Proof) -> tuple[int, int]:
        return self._length(proof), len(proof.facts)

    def _again(
        self, fresh: Node, model: Proof, path: Path, left_out: Mapping[Path, Topics]
    ) -> Proof | None:
        """A proof with the cases of the model, if there is one without those topics."""
        node = self._without(fresh, left_out.get(path, frozenset()))
        direct = node.contradiction
        if isinstance(model, Step) or (direct and len(direct.facts) <= len(model.facts)):
            return direct
        models = {gist_of(case.supposition): case.proof for case in model.cases}
        split = self._split_like(model, node)
        if not split:
            return direct
        cases = []
        for supposition, case in split.cases:
            gist = gist_of(supposition)
            proof = self._again(case, models[gist], (*path, gist), left_out)
            if not proof:
                return direct
            cases.append(Case(supposition, proof))
        return ByCases(split.support, cases)

    def _without(self, fresh: Node, topics: Topics) -> Node:
        """The same node each time, so that a cut in one case costs the other cases no work."""
        if (fresh, topics) not in self._nodes:
            self._nodes[fresh, topics] = fresh.without(topics)
        return self._nodes[fresh, topics]

    def _split_like(self, model: ByCases, node: Node) -> Split | None:
        """One that has no case that the model lacks."""
        if node not in self._splits:
            known = {gist_of(case.supposition) for case in model.cases}
            alike = (
                split
                for split in node.splits_like(model)
                if all(gist_of(supposition) in known for supposition, _ in split.cases)
            )
            self._splits[node] = next(alike, None)
        return self._splits[node]


def _broad_cuts_in(proof: Proof) -> list[_Cut]:
    kinds = set(map(type, proof.facts))
    return [_Cut((), frozenset([kind])) for kind in reversed(BROAD_TOPICS) if kind in kinds]


def _cuts_in(proof: Proof, path: Path) -> Iterator[_Cut]:
    """In reading order. A fact is cut where it was derived."""
    for step in steps_behind(proof.needs if isinstance(proof, Step) else proof.support, set()):
        if topics := topics_of(step.fact):
            yield _Cut(path[: step.level], topics)
    if isinstance(proof, ByCases):
        for case in proof.cases:
            yield from _cuts_in(case.proof, (*path, gist_of(case.supposition)))

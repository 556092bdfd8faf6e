"""Settles one question after another, each by refuting all of its answers but one.

The search takes each split for a step of the argument, and gets lost among those that settle
something of no use. Here all that can be settled is, and then the needless ones are dropped.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from crew_solver.budget import Budget
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.proof import ByCases, Case, Proof, Split

_Question = tuple[int, ...]
"""Two tasks, for which of them comes first; or one, for the way in which it is won."""

_QUESTIONS_AT_A_TIME = 20
_MOST_QUESTIONS = 35


class _Settled(NamedTuple):
    split: Split
    left: BetweenTricks | None
    """The one case that is not refuted, if there is one."""


class Eliminator:
    def __init__(self, root: BetweenTricks) -> None:
        self._root = root
        self._settle = cache(_settle)

    def prove(self, budget: Budget) -> Proof | None:
        """None too if the rules need no cases."""
        if self._root.contradiction:
            return None
        questions = self._settle_all(budget)
        proof = self._proof_from(self._root, questions)
        for question in reversed(questions):
            if not proof or budget.is_spent:
                break
            fewer = [other for other in questions if other != question]
            if shorter := self._proof_from(self._root, fewer):
                questions, proof = fewer, shorter
        return proof

    def _settle_all(self, budget: Budget) -> list[_Question]:
        """The questions that were settled. One that was not is asked again after another is."""
        node, settled = self._root, []
        waiting = _best_questions(node)
        for _ in range(_MOST_QUESTIONS):
            if not waiting or budget.is_spent:
                break
            question = waiting.pop(0)
            if answer := self._settle(node, question):
                settled.append(question)
                if not answer.left:
                    break
                node = answer.left
                waiting += [other for other in _best_questions(node) if other not in waiting]
        return settled

    def _proof_from(self, node: BetweenTricks, questions: Sequence[_Question]) -> Proof | None:
        """It passes over a question that cannot be settled when its turn comes."""
        if not questions:
            return None
        answer = self._settle(node, questions[0])
        if not answer:
            return self._proof_from(node, questions[1:])
        cases = []
        for supposition, case in answer.split.cases:
            proof: Proof | None = case.contradiction
            if answer.left is case:
                proof = self._proof_from(answer.left, questions[1:])
            if not proof:
                return None
            cases.append(Case(supposition, proof))
        return ByCases(answer.split.support, cases)


def _best_questions(node: BetweenTricks) -> list[_Question]:
    """Most follows from a supposition about tasks that have few ways left."""
    ways = {card: len(trick.winners) for card, trick in node.store.tricks.items() if trick.winners}
    questions: list[_Question] = [*combinations(ways, 2), *((card,) for card in ways)]
    questions.sort(key=lambda question: sum(ways[card] for card in question))
    return questions[:_QUESTIONS_AT_A_TIME]


def _settle(node: BetweenTricks, question: _Question) -> _Settled | None:
    splits = node.by_first_of(question) if len(question) == 2 else node.by_way_of(*question)
    split = next(splits, None)
    if not split:
        return None
    left = None
    for _, case in split.cases:
        assert isinstance(case, BetweenTricks)
        if not case.contradiction:
            if left:
                return None
            left = case
    return _Settled(split, left)

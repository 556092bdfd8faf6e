"""The option that a seat should choose, on what it knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean

from propcache import cached_property

from crew_solver.analysis.advice.chances import Chances, chances_of
from crew_solver.analysis.advice.decisions import Decision, Kind, Option, question_for
from crew_solver.analysis.advice.racing import Tried, race
from crew_solver.analysis.advice.trials import trials_of
from crew_solver.budget import Budget
from crew_solver.engines.search.restarts import COMPILED
from crew_solver.game.cards import Card
from crew_solver.game.setup import JARVIS
from crew_solver.knowledge.deals import FittingDeals
from crew_solver.knowledge.knowledge import Knowledge

DEFAULT_EFFORT = 400 if COMPILED else 8
"""The most deals in which an option is played out."""

_SHARE_FOR_A_QUESTION = 0.25
"""Of the effort. The commander's questions are many, and each tries every seat."""


@dataclass(frozen=True)
class Choice:
    decision: Decision
    option: Option
    tried: Sequence[Tried]
    """The best first. For the commander's question their options are seats."""


class Chooser:
    """Each decision draws its deals afresh from the seed, so none depends on another."""

    def __init__(self, known: Knowledge, seed: int, effort: int, budget: Budget) -> None:
        self.known = known
        self._seed, self._effort, self._budget = seed, effort, budget

    @cached_property
    def deals(self) -> FittingDeals:
        return FittingDeals(self.known)

    @cached_property
    def chances(self) -> Chances:
        return chances_of(self.deals, self._effort, self._random("chances"), self._budget)

    def rough_chances(self) -> Chances:
        """From a sample even of few deals, if they are hard to solve."""
        return chances_of(self.deals, self._effort, self._random("chances"), self._budget, few=0)

    def choose(self, decision: Decision) -> Choice:
        if decision.kind in (Kind.ANSWER, Kind.ASSIGN):
            return self._about_a_job(decision)
        tried = self.compare(decision)
        if decision.kind is Kind.CARD and len(tried) > 1 and not tried[0].rate():
            # No playout wins, so the solver may know better.
            shares = self.chances.shares
            tried.sort(key=lambda each: -shares.get(Card(str(each.option)), 0))
        return Choice(decision, tried[0].option, tried)

    def leanings(self, decision: Decision) -> dict[Option, float]:
        """How much the instinct likes each option. That takes no playout."""
        trials = trials_of(self.deals, decision, self._random(decision.kind))
        return dict(zip(decision.options, trials.leanings(decision.options), strict=True))

    def compare(self, decision: Decision, keep: Sequence[Option] = ()) -> list[Tried]:
        """The options in `keep` are tried in as many deals as the best."""
        return self._race(decision, decision.options, self._effort, keep)

    def _race(
        self, decision: Decision, options: Sequence[Option], effort: int, keep: Sequence[Option]
    ) -> list[Tried]:
        random = self._random(decision.kind)
        trials = trials_of(self.deals, decision, random)
        return race(trials, options, self.deals.numbers(effort, random), self._budget, keep)

    def _about_a_job(self, decision: Decision) -> Choice:
        """A seat says yes if it does better than the others do on average.

        The commander asks the same of its own hand and of JARVIS's, and names the best yes.
        """
        question = question_for(self.known)
        seats = question.candidates if question else decision.options
        effort = max(1, round(_SHARE_FOR_A_QUESTION * self._effort))
        tried = self._race(decision, seats, effort, keep=seats)
        average = mean(each.worth for each in tried)
        able = [each.option for each in tried if each.worth >= average]
        if decision.kind is Kind.ANSWER:
            return Choice(decision, decision.seat in able, tried)
        willing = {*decision.volunteers, *(s for s in able if s in (decision.seat, JARVIS))}
        if not willing:
            return Choice(decision, tried[0].option, tried)
        return Choice(decision, next(t.option for t in tried if t.option in willing), tried)

    def _random(self, purpose: str) -> Random:
        return Random(f"{self._seed} {purpose} {len(self.known.played)}")

"""Finds the best option with few playouts: one that has fallen clearly behind gets no more.

All options are tried in the same deals, so that the luck of the deal cancels out. The numbers here
are tuned.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt

from crew_solver.analysis.advice.decisions import Option
from crew_solver.analysis.advice.trials import Trials
from crew_solver.budget import Budget
from crew_solver.engines.search.blind.terms import WIN

_BATCH = 24
_WORTH_OF_A_LEANING = 1.5
"""A point of the instinct's score counts as so many won playouts."""
_DOUBT_OF_THE_INSTINCT = 12
"""As the variance of so many playouts in which two options end differently."""
_DEVIATIONS = 2.0
_SMALL_GAIN = 0.01
"""An option is given up when it cannot be better by this share of the games."""


@dataclass
class Tried:
    """An option, and its outcome in each deal that it was tried in."""

    option: Option
    leaning: float
    outcomes: list[int] = field(default_factory=list)

    @property
    def worth(self) -> float:
        return sum(self.outcomes) / WIN + _WORTH_OF_A_LEANING * self.leaning

    def rate(self, deals: int | None = None) -> float:
        """The share of playouts won, in the first so many deals."""
        outcomes = self.outcomes[:deals]
        return outcomes.count(WIN) / max(1, len(outcomes))


def race(
    trials: Trials,
    options: Sequence[Option],
    numbers: Iterator[int],
    budget: Budget,
    keep: Sequence[Option] = (),
) -> list[Tried]:
    """The best first. The options in `keep` are never given up, nor are the best two at once."""
    everyone = [Tried(*pair) for pair in zip(options, trials.leanings(options), strict=True)]
    running = sorted(everyone, key=lambda tried: -tried.worth)
    running = _still_running(running, [*keep, *(tried.option for tried in running[:2])])
    while batch := list(islice(numbers, _BATCH)):
        for outcomes in trials.outcomes([tried.option for tried in running], batch):
            for tried, outcome in zip(running, outcomes, strict=True):
                tried.outcomes.append(outcome)
        running = _still_running(sorted(running, key=lambda tried: -tried.worth), keep)
        if len(running) == 1 or budget.is_spent:
            break
    return sorted(everyone, key=lambda tried: (-len(tried.outcomes), -tried.worth))


def _still_running(best_first: Sequence[Tried], keep: Sequence[Option]) -> list[Tried]:
    best, *others = best_first
    return [best, *(tried for tried in others if tried.option in keep or _may_beat(tried, best))]


def _may_beat(other: Tried, best: Tried) -> bool:
    pairs = zip(other.outcomes, best.outcomes, strict=True)
    variance = sum((a - b) ** 2 for a, b in pairs) / WIN**2
    deals = len(best.outcomes)
    doubt = _DOUBT_OF_THE_INSTINCT * _BATCH / (_BATCH + deals)
    return other.worth - best.worth + _DEVIATIONS * sqrt(variance + doubt) > _SMALL_GAIN * deals

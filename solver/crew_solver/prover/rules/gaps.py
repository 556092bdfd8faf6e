"""The rule that counts a trick between two tasks, where the first one's taker cannot lead on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, permutations, product
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import cards_of
from crew_solver.prover.proof import Step, Support, all_steps_of
from crew_solver.prover.rules.counts import (
    mask_of_tricks,
    most_to_shed,
    not_earlier,
    separate_tricks,
)
from crew_solver.prover.rules.entries import why_no_lead
from crew_solver.prover.rules.shedding import shortfall
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Store, Trick

_MOST_TASKS = 5
"""A reader cannot go through the orders of more."""

_Pairs = frozenset[tuple[int, int]]
"""Of tasks: an earlier one, and a later one."""


class _Lack(NamedTuple):
    fact: facts.TooFewTricks | facts.TooManyRounds
    why_before: Support = ()
    """Why so much has to go before the first of the tasks."""
    why_later: Support = ()
    """Why none of the tasks can."""


def the_lead_takes_tricks_to_pass(store: Store) -> None:
    for first in store.tricks.values():
        later, _ = not_earlier(store, first)
        if 2 <= len(later) <= _MOST_TASKS and _Sequence(store, first, later).is_too_long():
            _conclude(store, first, later)


def _conclude(store: Store, first: Trick, later: list[Trick]) -> None:
    for task in list(later):
        fewer = [other for other in later if other is not task]
        if _Sequence(store, first, fewer).is_too_long():
            later = fewer
    sequence = _Sequence(store, first, later)
    sequence.drop_what_is_needless()
    store.contradictions.append(sequence.contradiction())


class _Sequence:
    """Tasks that need a trick each, none of them before that of `first`."""

    def __init__(self, store: Store, first: Trick, tasks: Sequence[Trick]) -> None:
        self._store, self._first, self._tasks = store, first, tasks
        self._finders = [
            WayFinder(store, task, task.taker)
            for task in tasks
            if task.taker is not None and task.winners
        ]
        self._order = frozenset(
            (one.card, two.card) for one, two in permutations(tasks, 2) if one.card in two.by
        )
        self._blocked = frozenset(
            (task.card, finder.trick.card)
            for task, finder in product(tasks, self._finders)
            if _cannot_lead_on(task, finder)
        )

    @property
    def _gaps(self) -> int:
        return _fewest_gaps(tuple(task.card for task in self._tasks), self._order, self._blocked)

    def is_too_long(self) -> bool:
        return self._lack_of_tricks() is not None

    def _lack_of_tricks(self) -> _Lack | None:
        """The plainest count that fails. One that fails with no gap is left to the other rules."""
        gaps = self._gaps
        if not gaps:
            return None
        store, first, left = self._store, self._first, self._store.situation.tricks_left
        mask, available = mask_of_tricks(self._tasks), left - len(self._tasks) - gaps
        tasks = cards_of(mask)
        if available < 0:
            return _Lack(facts.TooFewTricks(tasks, left, gaps=gaps))
        seat, cards = most_to_shed(store, first)
        if cards.bit_count() > available:
            name = store.situation.names[seat]
            few = facts.TooFewTricks(tasks, left, name, cards_of(cards), gaps)
            return _Lack(few, first.before.why(cards), first.kept.why(mask))
        if short := shortfall(store, first, available):
            many = facts.TooManyRounds(FULL_DECK[first.card], short.shedding, tasks, left, gaps)
            return _Lack(many, short.why, first.kept.why(mask))
        return None

    def drop_what_is_needless(self) -> None:
        for pair in sorted(self._order, key=lambda pair: -len(self._why_in_order(*pair))):
            self._order -= {pair}
            if not self.is_too_long():
                self._order |= {pair}
        for pair in sorted(self._blocked):
            self._blocked -= {pair}
            if not self.is_too_long():
                self._blocked |= {pair}

    def _why_in_order(self, early: int, late: int) -> Support:
        return self._store.tricks[late].by.why(1 << early)

    def _missing_leads(self) -> Iterator[tuple[facts.CannotLead, Support]]:
        for finder in self._finders:
            task = finder.trick
            takers = {one.taker for one in self._tasks if (one.card, task.card) in self._blocked}
            if seats := [seat for seat in self._store.situation.seats if seat in takers]:
                fact, why = why_no_lead(finder, seats, task.winners)
                yield fact, why if fact.aim.is_own_colour_card else task.why_these_ways + why

    def contradiction(self) -> Step:
        store, lack, leads = self._store, self._lack_of_tricks(), list(self._missing_leads())
        assert lack
        tasks = cards_of(mask_of_tricks(self._tasks))
        gaps = facts.Gaps(tasks, tuple(fact for fact, _ in leads), self._gaps)
        why = separate_tricks(store, self._tasks)[1] + all_steps_of(why for _, why in leads)
        why += all_steps_of(self._why_in_order(*pair) for pair in sorted(self._order))
        needs = (*lack.why_before, store.step(gaps, why), *lack.why_later)
        return Step(lack.fact, needs, store.level)


def _cannot_lead_on(task: Trick, finder: WayFinder) -> bool:
    """From the task, to the trick of the finder."""
    if task.taker is None or task is finder.trick:
        return False
    return finder.ways_not_started_by([task.taker]) == finder.trick.winners


@lru_cache(maxsize=1 << 12)
def _fewest_gaps(tasks: tuple[int, ...], order: _Pairs, blocked: _Pairs) -> int:
    if not blocked:
        return 0
    allowed = (
        each
        for each in permutations(tasks)
        if all(each.index(early) < each.index(late) for early, late in order)
    )
    return min((len(blocked.intersection(pairwise(each))) for each in allowed), default=0)

"""The rule that counts a trick between two tasks, where the first one's taker cannot lead on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, permutations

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
        pairs = list(permutations(tasks, 2))
        self._order = frozenset((one.card, two.card) for one, two in pairs if one.card in two.by)
        self._blocked = frozenset(
            (one.card, two.card) for one, two in pairs if self._cannot_lead_on(one, two)
        )

    def _cannot_lead_on(self, one: Trick, two: Trick) -> bool:
        if one.taker is None or two.taker is None or not two.winners:
            return False
        finder = WayFinder(self._store, two, two.taker)
        return finder.ways_not_started_by([one.taker]) == two.winners

    @property
    def _gaps(self) -> int:
        return _fewest_gaps(tuple(task.card for task in self._tasks), self._order, self._blocked)

    @property
    def _tricks_before(self) -> int:
        return self._store.situation.tricks_left - len(self._tasks) - self._gaps

    def is_too_long(self) -> bool:
        if not self._gaps:
            return False
        available = self._tricks_before
        _, cards = most_to_shed(self._store, self._first)
        if cards.bit_count() > available:
            return True
        return shortfall(self._store, self._first, available) is not None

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
        for task in self._tasks:
            takers = {
                self._store.tricks[one].taker for one, two in self._blocked if two == task.card
            }
            if seats := [seat for seat in self._store.situation.seats if seat in takers]:
                fact, why = why_no_lead(self._store, task, seats)
                yield fact, why if fact.aim.is_own_colour_card else task.why_these_ways + why

    def contradiction(self) -> Step:
        store, first, situation = self._store, self._first, self._store.situation
        mask, left = mask_of_tricks(self._tasks), situation.tricks_left
        leads = list(self._missing_leads())
        gaps = facts.Gaps(cards_of(mask), tuple(fact for fact, _ in leads), self._gaps)
        why = separate_tricks(store, self._tasks)[1] + all_steps_of(why for _, why in leads)
        why += all_steps_of(self._why_in_order(*pair) for pair in sorted(self._order))
        why = (store.step(gaps, why),)
        if self._tricks_before < 0:
            return Step(facts.TooFewTricks(gaps.tasks, left, gaps=gaps.count), why, store.level)
        why += first.kept.why(mask)
        seat, cards = most_to_shed(store, first)
        if cards.bit_count() > self._tricks_before:
            name = situation.names[seat]
            few = facts.TooFewTricks(gaps.tasks, left, name, cards_of(cards), gaps.count)
            return Step(few, first.before.why(cards) + why, store.level)
        short = shortfall(store, first, self._tricks_before)
        assert short
        fact = facts.TooManyRounds(
            FULL_DECK[first.card], short.shedding, gaps.tasks, left, gaps.count
        )
        return Step(fact, short.why + why, store.level)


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

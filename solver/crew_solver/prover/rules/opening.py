"""Rules on the seats that cannot get the lead before a task: at all, or after an earlier task."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.facts import Flaw, Trouble
from crew_solver.prover.masks import ALL_SUITS, BEATS, ROCKETS, SUIT, cards_of, each, is_single
from crew_solver.prover.proof import Support, all_steps_of
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import rounds_before
from crew_solver.prover.rules.entries import leave_the_lead_to
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Count, Store, Trick, for_each_trick
from crew_solver.prover.tallies import Rounds


@for_each_trick
def the_lead_may_be_stuck(store: Store, trick: Trick) -> None:
    if store.situation.late:
        return
    if trick.taker is not None and trick.winners:
        _Opening(store, trick).apply()


def the_lead_may_be_stuck_after_a_task(store: Store) -> None:
    if store.situation.late:
        return
    tricks = [trick for trick in store.tricks.values() if trick.winners]
    for earlier, trick in permutations(tricks, 2):
        if earlier.card in trick.before:
            _AfterATask(store, trick, earlier).apply()


class _Opening:
    """The tricks before one trick."""

    def __init__(self, store: Store, trick: Trick) -> None:
        self._store, self._trick, self._situation = store, trick, store.situation
        counter = ChanceCounter(store, trick)
        self._limits = [rounds_before(counter, trick, suit) for suit in ALL_SUITS]
        self._free = [cards & ~trick.kept.mask for cards in store.situation.may_hold]
        self._tasks = sum(1 << card for card in store.tricks)
        self._first_leaders = store.situation.leaders

    def apply(self) -> None:
        store, trick = self._store, self._trick
        keepers = self._keepers()
        if len(keepers) == len(self._situation.seats):
            return
        rounds = self._rounds(keepers)
        step = store.step(*self._as_a_fact(keepers, rounds))
        for suit, limit in enumerate(self._limits):
            if rounds[suit] < limit.most:
                store.limit_rounds_before(trick, suit, Count(rounds[suit], (step,)))
        for other in store.tricks.values():
            if other.taker is None or other.card in trick.kept:
                continue
            if other.taker not in keepers:
                name = self._situation.names[other.taker]
                waits = facts.HasToWait(name, FULL_DECK[other.card], FULL_DECK[trick.card])
                store.add_kept(trick, 1 << other.card, (store.step(waits, (step,)),))
        leave_the_lead_to(store, trick, keepers, step)

    def _keepers(self) -> list[int]:
        """The seats that can be on lead: the first ones, and all that can take over from them."""
        keepers = set(self._first_leaders)
        while True:
            rounds = self._rounds(keepers)
            leads = sum(self._free[keeper] for keeper in keepers)
            others = set(self._situation.seats) - keepers
            takers = {
                seat for seat in others if self._can_take_over(seat, leads, rounds, self._tasks)
            }
            if not takers:
                return sorted(keepers)
            keepers |= takers

    def _rounds(self, keepers: Collection[int]) -> list[int]:
        """The seat that leads the last round of a suit has followed to all the others."""
        return [
            min(limit.most, max((self._free[seat] & SUIT[suit]).bit_count() for seat in keepers))
            for suit, limit in enumerate(self._limits)
        ]

    def _can_run_out(self, seat: int, suit: int, rounds: Sequence[int]) -> bool:
        """While the suit can still be led."""
        if self._situation.may_hold[seat] & SUIT[suit] & self._trick.kept.mask:
            return False
        discards = self._situation.most_discards(seat, suit, rounds)
        return self._situation.fewest[seat][suit] < rounds[suit] + discards

    def _can_take_over(
        self, seat: int, leads: int, rounds: Sequence[int], tasks: int, or_with: int = 0
    ) -> bool:
        """Without spoiling any of these tasks. It may use the kept cards in `or_with` too."""
        usable = self._free[seat] | or_with
        spoilers = self._store.tasks_of_others(seat) & tasks
        must_win = self._store.must_win & tasks
        others = [other for other in self._situation.seats if other != seat]
        for suit in (suit for suit in ALL_SUITS if rounds[suit]):
            cards = usable & SUIT[suit]
            if self._can_run_out(seat, suit, rounds):
                cards |= usable & SUIT[ROCKETS]
            for card in each(cards & ~spoilers):
                lower = SUIT[suit] & ~BEATS[card] & ~spoilers & ~must_win
                if leads & lower and all(
                    self._free[other] & lower or self._can_run_out(other, suit, rounds)
                    for other in others
                ):
                    return True
        return False

    def _tasks_in_the_way(self, keepers: Sequence[int], rounds: Sequence[int]) -> int:
        """But for these, another seat could take over."""
        leads = sum(self._free[keeper] for keeper in keepers)
        others = [seat for seat in self._situation.seats if seat not in keepers]

        def are_enough(tasks: int) -> bool:
            return not any(self._can_take_over(seat, leads, rounds, tasks) for seat in others)

        needed = 0 if are_enough(0) else self._tasks
        for card in each(needed):
            if are_enough(needed & ~(1 << card)):
                needed &= ~(1 << card)
        return needed

    def _flaws(self, keepers: Sequence[int], rounds: Sequence[int]) -> Iterator[Flaw]:
        """Why the other seats cannot use the cards with which they seem able to take over."""
        yield from map(self._flaw, each(self._tasks_in_the_way(keepers, rounds)))
        leads = sum(self._free[keeper] for keeper in keepers)
        kept = self._trick.kept.mask & ~(1 << self._trick.card)
        for seat in (seat for seat in self._situation.seats if seat not in keepers):
            for card in each(self._situation.may_hold[seat] & kept):
                if self._can_take_over(seat, leads, rounds, self._tasks, or_with=1 << card):
                    yield Flaw(Trouble.NEEDED_LATER, (FULL_DECK[card],))

    def _as_a_fact(
        self, keepers: Sequence[int], rounds: Sequence[int]
    ) -> tuple[facts.KeepsTheLead, Support]:
        situation, trick = self._situation, self._trick
        hands = sum(situation.may_hold[seat] for seat in keepers)
        suits = [suit for suit in ALL_SUITS if rounds[suit]]
        why = trick.kept.why(hands | sum(SUIT[suit] for suit in suits))
        for suit, limit in enumerate(self._limits):
            if limit.most == rounds[suit] and hands & SUIT[suit]:
                why += limit.why
        rockets = sum(situation.may_hold) & ~hands & SUIT[ROCKETS]
        fact = facts.KeepsTheLead(
            FULL_DECK[trick.card],
            situation.named(keepers),
            situation.named(seat for seat in situation.seats if seat not in keepers),
            tuple(SUITS[suit] for suit in suits),
            tuple(self._flaws(keepers, rounds)),
            tuple(self._drawn_by_other_leads(keepers)),
        )
        return fact, why + trick.kept.why(rockets)

    def _drawn_by_other_leads(self, keepers: Sequence[int]) -> Iterator[tuple[str, facts.Cards]]:
        situation, leads = self._situation, sum(self._free[keeper] for keeper in keepers)
        for suit, (most, seat, kept, *_) in enumerate(self._limits):
            if most or seat is None or not leads & SUIT[suit]:
                continue
            if kept == situation.may_hold[seat] & SUIT[suit]:
                yield situation.names[seat], cards_of(kept)

    def _flaw(self, task: int) -> Flaw:
        taker, cards = self._store.tricks[task].taker, (FULL_DECK[task],)
        if taker is None or self._store.must_win >> task & 1:
            return Flaw(Trouble.HAS_TO_WIN, cards)
        return Flaw(Trouble.TASK_OF_ANOTHER, cards, self._situation.names[taker])


class _AfterATask(_Opening):
    """The tricks between an earlier task and this one. The seat that wins the task leads first."""

    def __init__(self, store: Store, trick: Trick, earlier: Trick) -> None:
        super().__init__(store, trick)
        assert earlier.taker is not None
        self._earlier, self._first_leaders = earlier, (earlier.taker,)
        self._led_earlier = earlier.led
        self._unkept = self._free
        self._set_gone(earlier.by.mask | self._drawn_singletons())

    def apply(self) -> None:
        keepers = self._keepers()
        if not self._cannot_start_some_way(keepers):
            return
        why = self._trick.before.why(1 << self._earlier.card) + self._leave_out_premises(keepers)
        fact, why_stuck = self._as_a_fact(keepers, self._rounds(keepers))
        gone = cards_of(self._gone & ~(1 << self._earlier.card))
        flaws = (Flaw(Trouble.GONE_BY_THEN, gone), *fact.flaws) if gone else fact.flaws
        after = self._situation.aim(self._earlier.card, self._first_leaders[0])
        step = self._store.step(replace(fact, flaws=flaws, after=after), why + why_stuck)
        leave_the_lead_to(self._store, self._trick, keepers, step)

    def _drawn_singletons(self) -> int:
        if self._earlier.led is None:
            return 0
        holdings = (cards & SUIT[self._earlier.led] for cards in self._situation.may_hold)
        return sum(filter(is_single, holdings))

    def _set_gone(self, cards: int) -> None:
        self._gone, self._free = cards, [free & ~cards for free in self._unkept]

    def _rounds(self, keepers: Collection[int]) -> list[int]:
        leads = sum(self._free[seat] for seat in keepers)
        return [
            max(limit.most - (suit == self._led_earlier), 0) if leads & SUIT[suit] else 0
            for suit, limit in enumerate(self._limits)
        ]

    def _can_run_out(self, seat: int, suit: int, rounds: Sequence[int]) -> bool:
        """The rounds up to the earlier task count as well."""
        return super()._can_run_out(seat, suit, [limit.most for limit in self._limits])

    def _cannot_start_some_way(self, keepers: Sequence[int]) -> bool:
        trick = self._trick
        assert trick.taker is not None
        closed = WayFinder(self._store, trick, trick.taker).ways_not_started_by(keepers)
        return any(way not in trick.ruled_out for way in closed)

    def _leave_out_premises(self, keepers: Sequence[int]) -> Support:
        """Those without which the same seats keep the lead. It gives the reasons for the rest."""
        earlier = self._earlier
        for card in each(self._gone & ~(1 << earlier.card)):
            self._set_gone(self._gone & ~(1 << card))
            if self._keepers() != keepers:
                self._set_gone(self._gone | 1 << card)
        for suit, limit in enumerate(self._limits):
            self._limits[suit] = Rounds(self._store.plain_rounds[suit])
            if self._keepers() != keepers:
                self._limits[suit] = limit
        self._led_earlier = None
        if self._keepers() != keepers:
            self._led_earlier = earlier.led
        why = earlier.by.why(self._gone) + all_steps_of(limit.why for limit in self._limits)
        if self._led_earlier is not None or self._gone & ~earlier.by.mask:
            why += earlier.why_these_ways
        return why

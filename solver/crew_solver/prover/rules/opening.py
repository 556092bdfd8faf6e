"""Rules on the seats that cannot get the lead before a task: at all, or after an earlier task."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.facts import Flaw, Trouble
from crew_solver.prover.masks import (
    ALL_SUITS,
    BEATS,
    ROCKETS,
    SUIT,
    SUIT_OF,
    cards_of,
    each,
    is_single,
)
from crew_solver.prover.proof import Support, all_steps_of
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import rounds_before
from crew_solver.prover.rules.entries import as_kept, leave_the_lead_to
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Count, Store, Trick, for_each_trick
from crew_solver.prover.tallies import Rounds

_MOST_FOLLOWERS_TO_TELL = 4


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


class _Spell(NamedTuple):
    """The tricks in which some seats keep the lead, and the one in which another takes it."""

    leads: int
    rounds: Sequence[int]
    """How often each suit can be led in all of them."""
    earlier: Sequence[int]
    """How many of those rounds can come before the last, and give discards."""
    followed: Sequence[int]
    """How many can come before the last, if that is a round of the suit too."""
    tasks: int
    """Those that are taken into account."""
    waiting: int
    """Those of them that cannot fall before the last, since other seats have to win them."""


class _Opening:
    """The tricks before one trick."""

    def __init__(self, store: Store, trick: Trick) -> None:
        self._store, self._trick, self._situation = store, trick, store.situation
        counter = ChanceCounter(store, trick)
        self._limits = [rounds_before(counter, trick, suit) for suit in ALL_SUITS]
        self._free = [cards & ~trick.kept.mask for cards in store.situation.may_hold]
        self._tasks = sum(1 << card for card in store.tricks)
        self._first_leaders = store.situation.leaders
        self._reserved = dict(trick.reserved)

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
        while takers := set(self._takers(keepers, self._tasks)):
            keepers |= takers
        return sorted(keepers)

    def _takers(self, keepers: Collection[int], tasks: int) -> Iterator[int]:
        spell = self._spell(keepers, tasks)
        others = (seat for seat in self._situation.seats if seat not in keepers)
        return (seat for seat in others if self._can_take_over(seat, spell))

    def _rounds(self, keepers: Collection[int]) -> list[int]:
        """The seat that leads the last round of a suit has followed to all the others."""
        return [
            min(limit.most, max((self._free[seat] & SUIT[suit]).bit_count() for seat in keepers))
            for suit, limit in enumerate(self._limits)
        ]

    def _spell(self, keepers: Collection[int], tasks: int) -> _Spell:
        """The holder of a task that has to wait follows each round of its suit with another."""
        situation, rounds = self._situation, self._rounds(keepers)
        takers = {card: self._store.tricks[card].taker for card in each(tasks)}
        waiting = sum(1 << card for card, seat in takers.items() if seat not in (None, *keepers))
        earlier = list(rounds)
        for card in each(waiting):
            seat, suit = situation.holder[card], SUIT_OF[card]
            held = situation.holds[seat] & SUIT[suit] & waiting
            earlier[suit] = min(earlier[suit], situation.most[seat][suit] - held.bit_count())
        followed = [min(rounds[suit] - 1, earlier[suit]) for suit in ALL_SUITS]
        return _Spell(self._leads(keepers), rounds, earlier, followed, tasks, waiting)

    def _leads(self, keepers: Collection[int]) -> int:
        return sum(self._free[seat] for seat in keepers)

    def _can_run_out(self, seat: int, suit: int, spell: _Spell) -> bool:
        """While the suit can still be led."""
        situation = self._situation
        kept = situation.may_hold[seat] & SUIT[suit] & (self._trick.kept.mask | spell.waiting)
        if kept or (seat, suit) in self._reserved:
            return False
        discards = situation.most_discards(seat, suit, spell.earlier)
        return situation.fewest[seat][suit] <= spell.followed[suit] + discards

    def _can_take_over(self, seat: int, spell: _Spell) -> bool:
        return any(spoiler is None for _, spoiler in self._tries(seat, spell))

    def _tries(self, seat: int, spell: _Spell) -> Iterator[tuple[int, int | None]]:
        """Each card that beats a harmless lead, and a seat that has to spoil its trick, if any."""
        usable = self._free[seat]
        spoilers = self._store.tasks_of_others(seat) & spell.tasks
        must_win = self._store.must_win & spell.tasks
        others = [other for other in self._situation.seats if other != seat]
        for suit in (suit for suit in ALL_SUITS if spell.rounds[suit]):
            cards = usable & SUIT[suit]
            if self._can_run_out(seat, suit, spell):
                cards |= usable & SUIT[ROCKETS]
            for card in each(cards & ~spoilers):
                lower = SUIT[suit] & ~BEATS[card] & ~spoilers & ~must_win
                if spell.leads & lower:
                    stuck = (
                        other
                        for other in others
                        if not self._free[other] & lower
                        and not self._can_run_out(other, suit, spell)
                    )
                    yield card, next(stuck, None)

    def _tasks_in_the_way(self, keepers: Sequence[int]) -> int:
        """But for these, another seat could take over."""
        needed = 0 if self._keep_the_lead(keepers, 0) else self._tasks
        for card in each(needed):
            if self._keep_the_lead(keepers, needed & ~(1 << card)):
                needed &= ~(1 << card)
        return needed

    def _keep_the_lead(self, keepers: Sequence[int], tasks: int) -> bool:
        return next(self._takers(keepers, tasks), None) is None

    def _leave_out_reserves(self, keepers: Sequence[int]) -> Support:
        """Those without which these seats keep the lead too. It gives the reasons for the rest."""
        for holding, kept in list(self._reserved.items()):
            del self._reserved[holding]
            if not self._keep_the_lead(keepers, self._tasks):
                self._reserved[holding] = kept
        return all_steps_of(kept.why for kept in self._reserved.values())

    def _flaws(self, keepers: Sequence[int]) -> Iterator[Flaw]:
        """Why the other seats cannot use the cards with which they seem able to take over."""
        yield from map(self._flaw, each(self._tasks_in_the_way(keepers)))
        yield from self._kept_in_the_way(keepers)
        spell = self._spell(keepers, self._tasks)
        others = [seat for seat in self._situation.seats if seat not in keepers]
        overtaken = list(self._overtaken(others, spell))
        if len({flaw.spoilers for flaw in overtaken}) <= _MOST_FOLLOWERS_TO_TELL:
            yield from overtaken
        yield from self._too_long_to_trump(others, spell)

    def _kept_in_the_way(self, keepers: Sequence[int]) -> Iterator[Flaw]:
        """If any one of these cards were free, another seat could take over."""
        situation, trick = self._situation, self._trick
        for card in each(trick.kept.mask & ~(1 << trick.card) & sum(situation.may_hold)):
            seat = situation.holder[card]
            self._free[seat] |= 1 << card
            matters = not self._keep_the_lead(keepers, self._tasks)
            self._free[seat] &= ~(1 << card)
            if matters:
                yield as_kept(self._store, card)

    def _overtaken(self, others: Sequence[int], spell: _Spell) -> Iterator[Flaw]:
        """The best colour cards of the other seats that beat some lead, and yet cannot win."""
        situation = self._situation
        for seat in others:
            best = {SUIT_OF[card]: (card, spoiler) for card, spoiler in self._tries(seat, spell)}
            for suit, (card, spoiler) in best.items():
                if suit != ROCKETS and spoiler is not None:
                    name, held = situation.names[spoiler], situation.may_hold[spoiler] & SUIT[suit]
                    yield Flaw(Trouble.CANNOT_DUCK, (FULL_DECK[card],), name, cards_of(held))

    def _too_long_to_trump(self, others: Sequence[int], spell: _Spell) -> Iterator[Flaw]:
        """The other seats that have a rocket to spare, and have to follow every colour lead."""
        colours = [suit for suit in ALL_SUITS if suit != ROCKETS and spell.rounds[suit]]
        for seat in others:
            could_trump = colours and self._free[seat] & SUIT[ROCKETS]
            if could_trump and not any(self._can_run_out(seat, suit, spell) for suit in colours):
                yield Flaw(Trouble.CANNOT_TRUMP, (), self._situation.names[seat])

    def _as_a_fact(
        self, keepers: Sequence[int], rounds: Sequence[int]
    ) -> tuple[facts.KeepsTheLead, Support]:
        situation, trick = self._situation, self._trick
        hands = sum(situation.may_hold[seat] for seat in keepers)
        suits = [suit for suit in ALL_SUITS if rounds[suit]]
        why = trick.kept.why(hands | sum(SUIT[suit] for suit in suits))
        why += self._leave_out_reserves(keepers)
        for suit, limit in enumerate(self._limits):
            if limit.most == rounds[suit] and hands & SUIT[suit]:
                why += limit.why
        rockets = sum(situation.may_hold) & ~hands & SUIT[ROCKETS]
        fact = facts.KeepsTheLead(
            FULL_DECK[trick.card],
            situation.named(keepers),
            situation.named(seat for seat in situation.seats if seat not in keepers),
            tuple(SUITS[suit] for suit in suits),
            tuple(self._flaws(keepers)),
            tuple(self._drawn_by_other_leads(keepers)),
        )
        return fact, why + trick.kept.why(rockets)

    def _drawn_by_other_leads(self, keepers: Sequence[int]) -> Iterator[tuple[str, facts.Cards]]:
        situation, leads = self._situation, self._leads(keepers)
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
        leads = self._leads(keepers)
        return [
            max(limit.most - (suit == self._led_earlier), 0) if leads & SUIT[suit] else 0
            for suit, limit in enumerate(self._limits)
        ]

    def _spell(self, keepers: Collection[int], tasks: int) -> _Spell:
        """A seat runs out in the rounds up to the earlier task too, and any task may fall there.

        But the keeper that leads a round has followed to all those before it.
        """
        earlier = [limit.most for limit in self._limits]
        longest = [max(self._situation.most[seat][suit] for seat in keepers) for suit in ALL_SUITS]
        followed = [min(earlier[suit], longest[suit]) - 1 for suit in ALL_SUITS]
        return _Spell(self._leads(keepers), self._rounds(keepers), earlier, followed, tasks, 0)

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

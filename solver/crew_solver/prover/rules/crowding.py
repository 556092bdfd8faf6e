"""Rules for a game in which the tasks, and the rockets of one seat, take every trick."""

from collections.abc import Iterator
from typing import NamedTuple

from propcache import cached_property

from crew_solver.game.cards import FULL_DECK
from crew_solver.prover import facts
from crew_solver.prover.masks import BEATS, ROCKETS, SUIT, cards_of, each
from crew_solver.prover.proof import Step, Support, all_steps_of
from crew_solver.prover.rules.counts import are_all_plainly_apart, mask_of_tricks, separate_tricks
from crew_solver.prover.rules.entries import leave_the_lead_to, why_not_the_next_trick
from crew_solver.prover.rules.ways import WayFinder
from crew_solver.prover.store import Store, Trick


class _Rockets(NamedTuple):
    """Some that one seat is sure to play, each to a trick of its own."""

    seat: int | None = None
    cards: int = 0
    higher: int = 0
    """The rockets that beat one of them."""


def rockets_need_tricks_too(store: Store) -> None:
    for crowd in _crowds(store, store.situation.tricks_left + 1):
        store.contradictions.append(crowd.step)


def every_trick_may_be_taken(store: Store) -> None:
    crowds = _crowds(store, store.situation.tricks_left)
    if full := min(crowds, key=lambda crowd: len(crowd.step.facts), default=None):
        full.draw_conclusions()


def _crowds(store: Store, size: int) -> Iterator["_Crowd"]:
    """Those that take at least so many tricks."""
    tasks = [trick for trick in store.tricks.values() if trick.taker is not None and trick.winners]
    for rockets in _sure_rockets(store):
        needed = max(size - rockets.cards.bit_count(), 1)
        if len(tasks) >= needed:
            crowd = _Crowd(store, tasks, rockets)
            if len(crowd.tricks) >= needed:
                yield crowd


def _sure_rockets(store: Store) -> Iterator[_Rockets]:
    """None; and of each seat that plays all its cards, the highest few."""
    situation = store.situation
    yield _Rockets()
    for seat in situation.seats:
        held = 0 if situation.spare[seat] else situation.holds[seat] & SUIT[ROCKETS]
        for lowest in reversed(each(held)):
            yield _Rockets(seat, held & (BEATS[lowest] | 1 << lowest), BEATS[lowest])


class _Crowd:
    """Tasks that need a trick each, in none of which the rockets can fall."""

    def __init__(self, store: Store, tasks: list[Trick], rockets: _Rockets) -> None:
        self._store, self._situation, self._rockets = store, store.situation, rockets
        self._without_rockets = {
            trick: why for trick in tasks if (why := self._why_no_rocket(trick)) is not None
        }
        self.tricks, self._why_apart = separate_tricks(store, list(self._without_rockets))

    def _why_no_rocket(self, trick: Trick) -> Support | None:
        """None if one of the rockets may fall in the trick."""
        assert trick.taker is not None
        seat, cards, higher = self._rockets
        holder = self._situation.holder[trick.card]
        if holder == seat:
            return None if cards >> trick.card & 1 else ()
        winners = cards if seat == trick.taker else higher
        possible = (
            1 << trick.card if holder == trick.taker else self._situation.may_hold[trick.taker]
        )
        if not winners & possible:
            return ()
        return None if winners & trick.winning_cards else trick.why_these_ways

    @cached_property
    def step(self) -> Step:
        seat, cards, _ = self._rockets
        fact = facts.TricksTaken(
            cards_of(mask_of_tricks(self.tricks)),
            None if seat is None else self._situation.names[seat],
            cards_of(cards),
            self._situation.tricks_left,
            are_all_plainly_apart(self._store, self.tricks),
        )
        why = all_steps_of(self._without_rockets[trick] for trick in self.tricks)
        return Step(fact, self._why_apart + why, self._store.level)

    def draw_conclusions(self) -> None:
        """For when these tasks and the rockets leave no other trick."""
        full = self._store.step(self.step.fact, tuple(self.step.needs))
        for trick in self._without_rockets:
            if trick in self.tricks:
                self._keep_seats_off_lead(trick, full)
            else:
                self._find_a_trick_to_share(trick, full)

    def _find_a_trick_to_share(self, guest: Trick, full: Step) -> None:
        store = self._store
        apart = {trick: store.why_apart(guest, trick) for trick in self.tricks}
        hosts = [trick for trick, why in apart.items() if why is None]
        if len(hosts) == 1:
            (host,) = hosts
            why = all_steps_of(apart.values())
            fact = facts.SharesATrick(FULL_DECK[guest.card], FULL_DECK[host.card])
            step = store.step(fact, (full, *self._without_rockets[guest], *why))
            store.add_together(host, 1 << guest.card, (step,))
            store.add_together(guest, 1 << host.card, (step,))

    def _keep_seats_off_lead(self, trick: Trick, full: Step) -> None:
        """That closes each way to win the trick that only those seats could start."""
        assert trick.taker is not None
        situation, finder = self._situation, WayFinder(self._store, trick, trick.taker)
        reasons = {seat: self._why_off_lead(seat, trick) for seat in situation.seats}
        off_lead: set[int] = set()
        for way, cards in trick.winners.items():
            starters = [seat for seat in situation.seats if finder.can_follow(seat, way, cards)]
            if way not in trick.ruled_out and all(reasons[seat] is not None for seat in starters):
                off_lead.update(starters)
        leaders = [seat for seat in situation.seats if seat not in off_lead]
        if off_lead and leaders:
            others = [task for task in self.tricks if task.taker in off_lead and task is not trick]
            tasks = mask_of_tricks(others)
            fact = facts.OffLead(
                FULL_DECK[trick.card],
                situation.named(sorted(off_lead)),
                earlier=cards_of(tasks & ~trick.kept.mask),
                later=cards_of(tasks & trick.kept.mask),
            )
            why = all_steps_of(reasons[seat] for seat in sorted(off_lead))
            leave_the_lead_to(self._store, trick, leaders, self._store.step(fact, (full, *why)))

    def _why_off_lead(self, seat: int, trick: Trick) -> Support | None:
        """None if the seat may be on lead for the trick."""
        situation, rockets = self._situation, self._rockets
        if seat == rockets.seat or situation.may_hold[seat] & rockets.higher:
            return None
        reasons = [
            self._why_not_just_before(task, trick)
            for task in self.tricks
            if task.taker == seat and task is not trick
        ]
        if seat in situation.leaders:
            reasons.append(why_not_the_next_trick(self._store, trick))
        return None if None in reasons else all_steps_of(reasons)

    def _why_not_just_before(self, task: Trick, trick: Trick) -> Support | None:
        if task.card in trick.kept:
            return trick.kept.why(1 << task.card)
        for between in self.tricks:
            if task.card in between.before and between.card in trick.before:
                return between.before.why(1 << task.card) + trick.before.why(1 << between.card)
        return None

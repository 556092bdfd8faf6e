"""The rule that closes a way for which the other tasks leave no round, or too few tricks."""

from collections.abc import Iterator, Sequence

from crew_solver.game.cards import FULL_DECK, SUITS, mask_of
from crew_solver.prover import facts
from crew_solver.prover.masks import SUIT, cards_of, is_single
from crew_solver.prover.proof import Step, Support, shortest
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import (
    mask_of_tricks,
    not_earlier,
    rounds_before,
    separate_tricks,
    why_their_ways,
)
from crew_solver.prover.rules.shedding import shortfall
from crew_solver.prover.rules.ways import WayFinder, as_a_way
from crew_solver.prover.store import Store, Trick, WayKey
from crew_solver.prover.tallies import Rounds

_FEW_TRICKS = 4
"""If more can come first, counting them for each way takes long and hardly ever closes one."""


def each_way_needs_room(store: Store) -> None:
    """A card with only one way is left to the rules that count for its trick."""
    for trick in store.tricks.values():
        if trick.taker is None or len(trick.winners) < 2:
            continue
        finder = WayFinder(store, trick, trick.taker)
        later, why_later = not_earlier(store, trick)
        for way in trick.winners:
            if way in trick.ruled_out:
                continue
            room = _Way(finder, way)
            if step := shortest([*room.lack_of_rounds(), *room.lack_of_tricks(later, why_later)]):
                store.rule_out(trick, way, (step,))


class _Way:
    def __init__(self, finder: WayFinder, way: WayKey) -> None:
        self._finder, self._store, self._trick = finder, finder.store, finder.trick
        self._way, self._led, self._winners = way, way[0], finder.trick.winners[way]

    def lack_of_rounds(self) -> Iterator[Step]:
        most, why = self._store.most_rounds[self._led]
        yield from self._too_few_rounds(Rounds(most), None, why)
        for later in self._store.tricks.values():
            if self._trick.card in later.before:
                why = later.before.why(1 << self._trick.card)
            elif not self._winners & ~later.before.mask:
                why = later.before.why(self._winners) + self._finder.why_these_winners(self._way)
            else:
                continue
            rounds = rounds_before(ChanceCounter(self._store, later), later, self._led)
            yield from self._too_few_rounds(rounds, later, why + rounds.why)

    def _too_few_rounds(self, rounds: Rounds, later: Trick | None, why: Support) -> Iterator[Step]:
        """Other tasks need every round that there is: before a later trick, or at all."""
        store, trick = self._store, self._trick
        rivals = [
            other
            for other in store.tricks.values()
            if (not later or other.card in later.before)
            and other is not trick
            and other.led == self._led
            and store.why_apart(trick, other) is not None
        ]
        rivals, why_apart = separate_tricks(store, rivals)
        if len(rivals) < rounds.most:
            return
        cards = mask_of_tricks(rivals)
        why += why_apart + why_their_ways(rivals) + (later.before.why(cards) if later else ())
        for rival in rivals:
            why += store.why_apart(trick, rival) or ()
        obstacle = facts.TooFewRounds(
            SUITS[self._led],
            cards_of(cards | 1 << trick.card),
            FULL_DECK[later.card] if later else None,
            ChanceCounter(store, trick).as_a_fact(rounds),
        )
        yield self._closed_by(obstacle, (), why)

    def lack_of_tricks(self, later: Sequence[Trick], why: Support) -> Iterator[Step]:
        """For the seats that have to run out of the led suit, while `later` need a trick each."""
        finder, situation = self._finder, self._store.situation
        available = situation.tricks_left - len(later)
        if available > _FEW_TRICKS:
            return
        supposed = self._supposed()
        short = shortfall(self._store, supposed, available)
        if not short:
            return
        shed = mask_of(short.shedding.cards) & ~self._trick.before.mask
        voids = tuple(
            facts.MustShed(
                finder.aim,
                situation.names[seat],
                SUITS[self._led],
                finder.why_void(seat, self._way, self._winners)[0],
            )
            for seat in situation.seats
            if situation.may_hold[seat] & shed
        )
        card, tasks = FULL_DECK[supposed.card], cards_of(mask_of_tricks(later))
        obstacle = facts.TooManyRounds(card, short.shedding, tasks, situation.tricks_left)
        yield self._closed_by(obstacle, voids, supposed.why_these_ways + why + short.why)

    def _supposed(self) -> Trick:
        """A copy of the trick, with what follows at once if it is won in this way."""
        finder, situation, trick = self._finder, self._store.situation, self._trick.copy()
        trick.leave_only({self._way: self._winners}, finder.why_these_winners(self._way))
        if is_single(self._winners):
            trick.kept.add(self._winners, trick.why_these_ways)
        for seat in situation.seats:
            if not finder.can_follow(seat, self._way, self._winners):
                in_hand = situation.may_hold[seat] & SUIT[self._led] & ~situation.late
                trick.before.add(in_hand, finder.why_void(seat, self._way, self._winners)[1])
        return trick

    def _closed_by(
        self,
        obstacle: facts.TooFewRounds | facts.TooManyRounds,
        voids: tuple[facts.MustShed, ...],
        why: Support,
    ) -> Step:
        way, winners = as_a_way(self._way), cards_of(self._winners)
        fact = facts.NoRoom(self._finder.aim, way, winners, voids, obstacle)
        return Step(fact, why, self._store.level)

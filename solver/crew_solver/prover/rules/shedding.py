"""How many rounds the seats need, taken together, to shed all that goes before a trick."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from crew_solver.game.cards import SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT, cards_of
from crew_solver.prover.proof import Support
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import (
    cards_to_shed,
    mask_of_tricks,
    rounds_before,
    separate_tricks,
    why_their_ways,
)
from crew_solver.prover.store import NO_COUNT, Store, Trick
from crew_solver.prover.tallies import Rounds

Numbers = tuple[int, ...]
"""One for each suit."""

_Burden = tuple[tuple[int, int, int], ...]
"""For each suit, the three counts of a `_Shedder`."""


class Shortfall(NamedTuple):
    """This cannot all happen in time."""

    shedding: facts.Shedding
    why: Support


class _Shedder(NamedTuple):
    """What one seat has to play. The lists are by suit."""

    seat: int
    to_shed: list[int]
    must_discard: list[int]
    """How many cannot fall on their own suit."""
    length: list[int]
    """After so many rounds it can discard."""

    @property
    def burden(self) -> _Burden:
        return tuple(zip(self.to_shed, self.must_discard, self.length, strict=True))


def shortfall(store: Store, trick: Trick, available: int) -> Shortfall | None:
    """Why so few tricks before this one will not do, if they will not."""
    if available < 0 or not trick.before.mask:
        return None
    counter = ChanceCounter(store, trick)
    limits = [rounds_before(counter, trick, suit) for suit in ALL_SUITS]
    if sum(limit.most for limit in limits) <= available:
        return None
    return _Shedding(store, trick, available, limits).shortfall()


class _Shedding:
    def __init__(
        self, store: Store, trick: Trick, available: int, limits: Sequence[Rounds]
    ) -> None:
        self._store, self._trick, self._available = store, trick, available
        self._limits = limits
        self._most = [limit.most for limit in self._limits]
        self._earlier_tasks = [self._tasks_led_in(suit) for suit in ALL_SUITS]
        self._fewest = [tasks.bit_count() for tasks, _ in self._earlier_tasks]
        shedders = map(self._shedder, store.situation.seats)
        self._shedders = [each for each in shedders if any(each.to_shed + each.must_discard)]

    def _tasks_led_in(self, suit: int) -> tuple[int, Support]:
        """Earlier ones, each of which needs a round of its own."""
        before = self._trick.before
        tricks = self._store.tricks.values()
        earlier = [other for other in tricks if other.card in before and other.led == suit]
        tasks, why = separate_tricks(self._store, earlier)
        cards = mask_of_tricks(tasks)
        return cards, why + why_their_ways(tasks) + before.why(cards)

    def _shedder(self, seat: int) -> _Shedder:
        store, trick = self._store, self._trick
        to_shed = [cards_to_shed(store, trick, seat, suit) for suit in ALL_SUITS]
        must_discard = [trick.discards.get((seat, suit), NO_COUNT).number for suit in ALL_SUITS]
        # A face-down card that has to go takes a round or a discard, as one in the hand does.
        length = list(map(max, store.situation.fewest[seat], to_shed))
        return _Shedder(seat, to_shed, must_discard, length)

    def shortfall(self) -> Shortfall | None:
        if self._rounds_that_do(self._available):
            return None
        self._leave_out_seats()
        cards, why = self._leave_out_cards()
        tasks, in_the_way = 0, []
        for suit in ALL_SUITS:
            if self._is_needed(self._most, suit, weaker=self._store.plain_rounds[suit]):
                why += self._limits[suit].why
                in_the_way += self._limits[suit].kept_sets
            if self._is_needed(self._fewest, suit, weaker=0):
                of_this_suit, why_these = self._earlier_tasks[suit]
                tasks, why = tasks | of_this_suit, why + why_these
        for total in range(self._available + 1, sum(self._most) + 1):
            if rounds := self._example(total):
                in_one_hand = max((sum(each.to_shed) for each in self._shedders), default=0)
                shedding = facts.Shedding(
                    cards_of(cards),
                    cards_of(tasks),
                    tuple(self._stint(suit, count) for suit, count in enumerate(rounds) if count),
                    in_one_hand,
                    tuple(map(cards_of, in_the_way)),
                    is_of_one_seat=len(self._shedders) == 1,
                )
                return Shortfall(shedding, why) if cards else None
        return None

    def _stint(self, suit: int, rounds: int) -> facts.Stint:
        names = self._store.situation.names
        discards = tuple(
            (names[shedder.seat], gained)
            for shedder in self._shedders
            if (gained := _discards(*shedder.burden[suit], rounds)[0])
        )
        return facts.Stint(SUITS[suit], rounds, discards)

    def _example(self, total: int) -> Numbers | None:
        """If it can, it also keeps to the limits that the argument does not cite."""
        if not (rounds := self._rounds_that_do(total)):
            return None
        return self._rounds_that_do(total, [limit.most for limit in self._limits]) or rounds

    # The argument names only the seats, and cites only the counts, that it cannot do without.

    def _leave_out_seats(self) -> None:
        for shedder in list(self._shedders):
            with_it = self._shedders
            self._shedders = [other for other in with_it if other is not shedder]
            if self._rounds_that_do(self._available):
                self._shedders = with_it

    def _leave_out_cards(self) -> tuple[int, Support]:
        """The cards that remain, and why they have to go."""
        trick, needed = self._trick, 0
        why: Support = ()
        for seat, to_shed, must_discard, _ in self._shedders:
            for suit in ALL_SUITS:
                cards = trick.before.mask & self._store.situation.may_hold[seat] & SUIT[suit]
                if self._is_needed(must_discard, suit, weaker=0):
                    needed, why = needed | cards, why + trick.discards[seat, suit].why
                if self._is_needed(to_shed, suit, weaker=0):
                    needed, why = needed | cards, why + trick.before.why(cards)
        return needed, why

    def _is_needed(self, counts: list[int], suit: int, weaker: int) -> bool:
        """If the tricks are too few even with a weaker count, that one stays in its place."""
        count, counts[suit] = counts[suit], weaker
        if count == weaker or not self._rounds_that_do(self._available):
            return False
        counts[suit] = count
        return True

    def _rounds_that_do(self, total: int, most: Sequence[int] = ()) -> Numbers | None:
        """Rounds of each suit, no more than `total` in all, with which every seat manages."""
        seats = tuple(shedder.burden for shedder in self._shedders)
        return _first_choice(seats, tuple(self._fewest), tuple(most or self._most), total)


@lru_cache(maxsize=1 << 12)
def _first_choice(
    seats: tuple[_Burden, ...], fewest: Numbers, most: Numbers, total: int
) -> Numbers | None:
    """The cases of an argument ask this again and again."""

    def choices(chosen: Numbers, left: int) -> Iterator[Numbers]:
        suit = len(chosen)
        # More rounds never do harm, so a choice that fails with all the rest at their most is out.
        hopeful = [*chosen, *(min(limit, left) for limit in most[suit:])]
        if not all(_manages(burden, hopeful) for burden in seats):
            return
        if suit == len(ALL_SUITS):
            yield chosen
            return
        for rounds in range(min(most[suit], left), fewest[suit] - 1, -1):
            yield from choices((*chosen, rounds), left - rounds)

    return next(choices((), total), None)


def _manages(burden: _Burden, rounds_by_suit: Sequence[int]) -> bool:
    spare = 0
    for counts, rounds in zip(burden, rounds_by_suit, strict=True):
        gained, needed = _discards(*counts, rounds)
        spare += gained - needed
    return spare >= 0


def _discards(to_shed: int, must_discard: int, length: int, rounds: int) -> tuple[int, int]:
    """Those that so many rounds of a suit give a seat, and those that it needs for that suit."""
    needed = max(must_discard, to_shed - rounds)
    # What it discards of a suit makes it run out of that suit sooner.
    return max(0, rounds - length + needed), needed

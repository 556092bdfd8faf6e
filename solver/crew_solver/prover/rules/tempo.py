"""The rule that all the rounds which the seats need, taken together, fit into the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK, SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT_OF, cards_of
from crew_solver.prover.proof import Support
from crew_solver.prover.rules.chances import ChanceCounter
from crew_solver.prover.rules.counts import (
    cards_to_shed,
    mask_of_tricks,
    rounds_before,
    separate_tricks,
    why_their_ways,
)
from crew_solver.prover.store import Store, Trick


class _Shedder(NamedTuple):
    """What one seat has to play before a trick. The lists are by suit."""

    seat: int
    to_shed: list[int]
    must_discard: list[int]
    """How many of those are tasks that cannot fall on their own suit."""
    length: list[int]
    """After so many rounds it can discard."""
    why: Support

    def manages_with(self, rounds: Sequence[int]) -> bool:
        discards = 0
        for suit in ALL_SUITS:
            # What it discards of a suit makes it run out of that suit sooner.
            needed = max(self.must_discard[suit], self.to_shed[suit] - rounds[suit])
            discards += max(0, rounds[suit] - self.length[suit] + needed) - needed
        return discards >= 0


def the_rounds_have_to_fit(store: Store) -> None:
    for trick in store.tricks.values():
        if trick.before.mask:
            _count_the_rounds_before(store, trick)


def _count_the_rounds_before(store: Store, trick: Trick) -> None:
    situation, counter = store.situation, ChanceCounter(store, trick)
    limits = [rounds_before(counter, trick, suit) for suit in ALL_SUITS]
    most = [limit.most for limit in limits]
    not_earlier = [other for other in store.tricks.values() if other.card in trick.kept]
    later, why_later = separate_tricks(store, not_earlier)
    available = situation.tricks_left - len(later)
    if sum(most) <= available or available < 0:
        return
    shedders = [_shedder(store, trick, seat) for seat in situation.seats]
    shedders = [shedder for shedder in shedders if any(shedder.to_shed)]
    fewest, why_fewest = _rounds_of_earlier_tasks(store, trick)
    if _rounds_that_do(shedders, fewest, most, available):
        return
    # The argument names only the seats, and cites only the limits, that it cannot do without.
    for shedder in list(shedders):
        others = [other for other in shedders if other is not shedder]
        if not _rounds_that_do(others, fewest, most, available):
            shedders = others
    why = why_later + trick.kept.why(mask_of_tricks(later))
    for suit in ALL_SUITS:
        loose = [*most[:suit], store.most_rounds[suit], *most[suit + 1 :]]
        if limits[suit].why and not _rounds_that_do(shedders, fewest, loose, available):
            most = loose
        else:
            why += limits[suit].why
    for total in range(available + 1, sum(most) + 1):
        if cheapest := _rounds_that_do(shedders, fewest, most, total):
            fact = facts.TooManyRounds(
                FULL_DECK[trick.card],
                tuple(
                    (
                        situation.names[each.seat],
                        cards_of(trick.before.mask & situation.may_hold[each.seat]),
                    )
                    for each in shedders
                ),
                tuple((SUITS[suit], cheapest[suit]) for suit in ALL_SUITS if cheapest[suit]),
                cards_of(mask_of_tricks(later)),
                situation.tricks_left,
            )
            why += why_fewest + tuple(step for shedder in shedders for step in shedder.why)
            store.contradict(fact, why)
            return


def _shedder(store: Store, trick: Trick, seat: int) -> _Shedder:
    situation = store.situation
    hand = situation.may_hold[seat]
    why = trick.before.why(hand)
    must_discard = [0 for _ in ALL_SUITS]
    for other in store.tricks.values():
        suit = SUIT_OF[other.card]
        is_earlier = (hand & trick.before.mask) >> other.card & 1
        if is_earlier and other.winners and all(led != suit for led, _ in other.winners):
            must_discard[suit] += 1
            why += other.why_these_ways
    to_shed = [cards_to_shed(store, trick, seat, suit) for suit in ALL_SUITS]
    if hand & situation.late:
        # A card that comes late may fall anywhere, so only the sure ones are counted.
        must_discard = [0 for _ in ALL_SUITS]
    return _Shedder(seat, to_shed, must_discard, situation.fewest[seat], why)


def _rounds_of_earlier_tasks(store: Store, trick: Trick) -> tuple[list[int], Support]:
    fewest = []
    why: Support = ()
    earlier = [other for other in store.tricks.values() if other.card in trick.before]
    for suit in ALL_SUITS:
        tasks, why_separate = separate_tricks(store, [each for each in earlier if each.led == suit])
        fewest.append(len(tasks))
        why += why_separate + why_their_ways(tasks) + trick.before.why(mask_of_tricks(tasks))
    return fewest, why


def _rounds_that_do(
    shedders: Sequence[_Shedder], fewest: Sequence[int], most: Sequence[int], total: int
) -> tuple[int, ...] | None:
    """Rounds of each suit, no more than `total` in all, with which every seat manages."""

    def choices(chosen: tuple[int, ...], left: int) -> Iterator[tuple[int, ...]]:
        suit = len(chosen)
        # More rounds never do harm, so a choice that fails with all the rest at their most is out.
        hopeful = [*chosen, *(min(limit, left) for limit in most[suit:])]
        if not all(shedder.manages_with(hopeful) for shedder in shedders):
            return
        if suit == len(most):
            yield chosen
            return
        for rounds in range(min(most[suit], left), fewest[suit] - 1, -1):
            yield from choices((*chosen, rounds), left - rounds)

    return next(choices((), total), None)

"""Rules on the cards that a seat has to set aside for the tricks of some tasks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from propcache import cached_property

from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT, cards_of, each
from crew_solver.prover.proof import Support, all_steps_of
from crew_solver.prover.rules.counts import mask_of_tricks, separate_tricks, why_their_ways
from crew_solver.prover.rules.harmless import Hand, hands_face_up
from crew_solver.prover.rules.reserves import is_a_new_reserve
from crew_solver.prover.store import NO_COUNT, Count, Kept, Store, Trick, Use

_MOST_TASKS = 4
"""A reader cannot go through more."""


class _Share(NamedTuple):
    """So many of the cards go to the tricks of some tasks, given by their places in a list."""

    places: tuple[int, ...]
    cards: int
    needed: int


def some_cards_are_set_aside(store: Store) -> None:
    for hand in hands_face_up(store):
        claims = list(_claims(store, hand))
        for claim in claims:
            for trick in store.tricks.values():
                claim.keep_for(trick)
                claim.withhold_from(trick)
        for suit in ALL_SUITS:
            _count_discards(store, hand.seat, suit, [c for c in claims if c.is_discarded(suit)])


class _Claim:
    """The seat plays so many of the cards to the tricks of these tasks."""

    def __init__(
        self, store: Store, hand: Hand, tricks: Sequence[Trick], cards: int, needed: int
    ) -> None:
        self._store, self._hand = store, hand
        self.tricks, self.tasks = tricks, mask_of_tricks(tricks)
        self.cards, self.needed = cards, needed
        self._needs_all = needed == cards.bit_count()

    @cached_property
    def why(self) -> Support:
        if len(self.tricks) == 1:
            return self._hand.why_only_these(self.tricks[0])
        _, why_apart = separate_tricks(self._store, self.tricks)
        playable, why = self._hand.playable_to(self.tricks, why_apart)
        fact = facts.SetAside(playable, cards_of(self.cards), self.needed)
        return (self._store.step(fact, why),)

    def keep_for(self, trick: Trick) -> None:
        """If none of the tasks comes before it."""
        if self.tasks & ~trick.kept.mask:
            return
        store, seat, cards = self._store, self._hand.seat, self.cards
        if not self._needs_all:
            if is_a_new_reserve(store, trick, seat, cards):
                store.reserve(trick, seat, Kept(cards, self.why + trick.kept.why(self.tasks)))
        elif self.tricks == [trick] and cards & ~trick.together:
            store.add_together(trick, cards, self.why)
        elif cards & ~trick.kept.mask:
            store.add_kept(trick, cards, self.why + trick.kept.why(self.tasks))

    def withhold_from(self, trick: Trick) -> None:
        """If all the cards are needed, and it is none of the tricks that they are needed for."""
        cards = self.cards & self._hand.options.get(trick, 0)
        if not (self._needs_all and cards and len(self.tricks) > 1) or trick in self.tricks:
            return
        reasons = [self._store.why_apart(trick, other) for other in self.tricks]
        if None not in reasons:
            use = Use(self.tasks, self.why + all_steps_of(reasons))
            for card in each(cards):
                self._store.add_elsewhere(trick, card, use)

    def is_discarded(self, suit: int) -> bool:
        """Whether it has cards of the suit, and none of the tasks can be won on a lead of that."""
        leads = (led for trick in self.tricks for led, _ in trick.winners)
        return self.cards & SUIT[suit] != 0 and suit not in leads

    def needed_of(self, suit: int) -> int:
        return min(self.needed, (self.cards & SUIT[suit]).bit_count())


def _claims(store: Store, hand: Hand) -> Iterator[_Claim]:
    tricks = list(hand.options)
    for places, cards, needed in _shares(tuple(hand.options.values()), _apart(store, tricks)):
        yield _Claim(store, hand, [tricks[place] for place in places], cards, needed)


def _apart(store: Store, tricks: Sequence[Trick]) -> frozenset[tuple[int, int]]:
    return frozenset(
        (first, second)
        for second, other in enumerate(tricks)
        for first, one in enumerate(tricks[:second])
        if store.why_apart(one, other) is not None
    )


@lru_cache(maxsize=1 << 12)
def _shares(options: tuple[int, ...], apart: frozenset[tuple[int, int]]) -> list[_Share]:
    """The smallest first. The cases of an argument ask this again and again."""

    def union(places: Sequence[int]) -> int:
        return reduce(or_, (options[place] for place in places), 0)

    def needed(places: Sequence[int], suit: int) -> int:
        return max(len(places) - (union(places) & ~suit).bit_count(), 0)

    def needs_each(places: Sequence[int], suit: int) -> bool:
        fewer = ([other for other in places if other != place] for place in places)
        return all(needed(rest, suit) < needed(places, suit) for rest in fewer)

    shares = []
    groups: list[tuple[int, ...]] = [(place,) for place, cards in enumerate(options) if cards]
    for group in groups:
        cards = union(group)
        if cards.bit_count() <= len(group):
            shares.append(_Share(group, cards, cards.bit_count()))
            continue
        for suit in SUIT:
            if needed(group, suit) and needs_each(group, suit):
                shares.append(_Share(group, cards & suit, needed(group, suit)))
        may_grow = any((cards & ~suit).bit_count() < _MOST_TASKS for suit in SUIT)
        if may_grow and len(group) < _MOST_TASKS:
            groups += [
                (*group, place)
                for place in range(group[-1] + 1, len(options))
                if options[place].bit_count() > 1 and all((one, place) in apart for one in group)
            ]
    return shares


def _count_discards(store: Store, seat: int, suit: int, claims: Sequence[_Claim]) -> None:
    if not claims:
        return
    _add_discards(store, None, seat, suit, claims)
    for trick in store.tricks.values():
        earlier = [claim for claim in claims if not claim.tasks & ~trick.before.mask]
        _add_discards(store, trick, seat, suit, earlier)


def _add_discards(
    store: Store, trick: Trick | None, seat: int, suit: int, claims: Sequence[_Claim]
) -> None:
    """Before the trick, or with none, at any time."""
    chosen = _without_overlap(claims, suit)
    count = sum(claim.needed_of(suit) for claim in chosen)
    if count <= (trick or store).discards.get((seat, suit), NO_COUNT).number:
        return
    why: Support = ()
    for claim in chosen:
        why += claim.why + why_their_ways(claim.tricks)
        why += trick.before.why(claim.tasks) if trick else ()
    store.add_discards(trick, (seat, suit), Count(count, why))


def _without_overlap(claims: Sequence[_Claim], suit: int) -> list[_Claim]:
    """No card counts for two of them."""
    chosen, taken = [], 0
    for claim in sorted(claims, key=lambda claim: -claim.needed_of(suit)):
        if not claim.cards & SUIT[suit] & taken:
            chosen.append(claim)
            taken |= claim.cards
    return chosen

"""Counting the rounds and the discards that can come before a trick.

The counts are generous: they let any seat lead any suit at any time.
"""

from collections.abc import Mapping
from typing import NamedTuple

from crew_solver.game.cards import SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, SUIT, cards_of
from crew_solver.prover.proof import Support
from crew_solver.prover.store import Store, Trick


class Rounds(NamedTuple):
    most: int
    keeper: int | None = None
    kept: int = 0
    why: Support = ()


class Discards(NamedTuple):
    total: int
    suits: tuple[int, ...]
    why: Support


class ChanceCounter:
    """For the tricks before one trick, as the store knows it now."""

    def __init__(self, store: Store, trick: Trick) -> None:
        self._store, self._trick = store, trick
        self._rounds: dict[int, Rounds] = {}

    def rounds(self, suit: int) -> Rounds:
        """A seat that keeps a card of the suit has to follow every round with another."""
        if suit not in self._rounds:
            situation, trick = self._store.situation, self._trick
            best = Rounds(self._store.most_rounds[suit])
            for seat in situation.seats:
                kept = trick.kept.mask & situation.may_hold[seat] & SUIT[suit]
                count = situation.most[seat][suit] - kept.bit_count()
                if kept & ~situation.late and count < best.most:
                    best = Rounds(max(count, 0), seat, kept, trick.kept.why(kept))
            self._rounds[suit] = best
        return self._rounds[suit]

    def rounds_of_the_led_suit(
        self, suit: int, followers: Mapping[int, tuple[int, Support]]
    ) -> Rounds:
        """The trick itself is one more round. Each follower keeps one of its cards for it."""
        situation = self._store.situation
        best = self.rounds(suit)
        if self._store.most_rounds[suit] - 1 <= best.most:
            best = Rounds(max(self._store.most_rounds[suit] - 1, 0))
        for seat, (cards, why) in followers.items():
            count = max(situation.most[seat][suit] - 1, 0)
            is_better = count < best.most or (count == best.most and best.why and not why)
            if is_better and not cards & situation.late:
                best = Rounds(count, seat, cards, why)
        return best

    def discards(self, seat: int, except_suits: int) -> Discards:
        """A seat discards only on the rounds of a suit that come after it has run out."""
        situation, trick = self._store.situation, self._trick
        total, suits = 0, []
        why: Support = ()
        for suit in ALL_SUITS:
            length = situation.fewest[seat][suit]
            at_most = self._store.most_rounds[suit] - length
            if except_suits >> suit & 1 or at_most <= 0:
                continue
            kept = trick.kept.mask & situation.may_hold[seat] & SUIT[suit] & ~situation.late
            if kept:
                why += trick.kept.why(kept & -kept)
                continue
            rounds = self.rounds(suit)
            why += rounds.why
            if rounds.most > length:
                total += rounds.most - length
                suits.append(suit)
        return Discards(total, tuple(suits), why)

    def as_a_fact(self, rounds: Rounds, discards: Discards | None = None) -> facts.Chances:
        keeper = None if rounds.keeper is None else self._store.situation.names[rounds.keeper]
        suits = tuple(SUITS[suit] for suit in discards.suits) if discards else ()
        total = discards.total if discards else 0
        return facts.Chances(rounds.most, keeper, cards_of(rounds.kept), total, suits)

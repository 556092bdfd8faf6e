"""Counting the rounds and the discards that can come before a trick.

The counts are generous: they let any seat lead any suit at any time.
"""

from collections.abc import Mapping

from crew_solver.game.cards import SUITS
from crew_solver.prover import facts
from crew_solver.prover.masks import ALL_SUITS, ROCKETS, SUIT, cards_of
from crew_solver.prover.proof import Support
from crew_solver.prover.store import NO_COUNT, Kept, Store, Trick
from crew_solver.prover.tallies import Discards, Rounds


class ChanceCounter:
    """For the tricks before one trick, as the store knows it now."""

    def __init__(self, store: Store, trick: Trick) -> None:
        self._store, self._trick = store, trick
        self._rounds, self._discards = trick.tallies.rounds, trick.tallies.discards

    def kept(self, seat: int, suit: int) -> Kept | None:
        """Cards of the suit that the seat has now and has to keep one of, if there are any."""
        situation, trick = self._store.situation, self._trick
        cards = trick.kept.mask & situation.may_hold[seat] & SUIT[suit] & ~situation.late
        lowest = cards & -cards
        return Kept(lowest, trick.kept.why(lowest)) if cards else trick.reserved.get((seat, suit))

    def rounds(self, suit: int) -> Rounds:
        """A seat that keeps a card of the suit has to follow every round with another."""
        if suit not in self._rounds:
            situation, trick = self._store.situation, self._trick
            most, why = self._store.most_rounds[suit]
            if suit in trick.few_rounds and trick.few_rounds[suit].number < most:
                most, why = trick.few_rounds[suit]
            best = Rounds(most, why=why)
            kept_cards = trick.kept.mask & SUIT[suit]
            if hidden := kept_cards & situation.late:
                without_them = situation.most_rounds(suit, never_played=hidden)
                best = _better(best, Rounds(without_them, why=trick.kept.why(hidden)))
            for seat, hand in enumerate(situation.may_hold):
                cards = kept_cards & hand
                if cards & ~situation.late:
                    kept = Kept(cards, trick.kept.why(cards), cards.bit_count())
                    best = _better(best, self._rounds_of(seat, suit, kept))
                elif reserved := trick.reserved.get((seat, suit)):
                    best = _better(best, self._rounds_of(seat, suit, reserved))
            self._rounds[suit] = best
        return self._rounds[suit]

    def rounds_of_the_led_suit(self, suit: int, followers: Mapping[int, Kept]) -> Rounds:
        """The trick itself is one more round. Each follower keeps a card for it."""
        best = self.rounds(suit)
        most, why = self._store.most_rounds[suit]
        if most - 1 < best.most or (most - 1 == best.most and not why):
            best = Rounds(max(most - 1, 0), why=why, is_one_fewer=most > 0)
        for seat, kept in followers.items():
            if kept.at_least > 1 or not kept.cards & self._store.situation.late:
                best = _better(best, self._rounds_of(seat, suit, kept))
        return best

    def _rounds_of(self, seat: int, suit: int, kept: Kept) -> Rounds:
        """Those that a seat can follow to, and yet keep its cards of the suit."""
        most, why = max(self._store.situation.most[seat][suit] - kept.at_least, 0), kept.why
        discards = most > 0 and (seat, suit) in self._trick.discards
        if discards:
            discarded, why_discarded = self._trick.discards[seat, suit]
            most, why = max(most - discarded, 0), why + why_discarded
        return Rounds(most, seat, kept.cards, why, kept.at_least, keeper_discards=discards)

    def discards(self, seat: int, except_suits: int) -> Discards:
        """A seat discards only on the rounds of a suit that come after it has run out."""
        if (seat, except_suits) not in self._discards:
            self._discards[seat, except_suits] = self._count_discards(seat, except_suits)
        return self._discards[seat, except_suits]

    def _count_discards(self, seat: int, except_suits: int) -> Discards:
        situation = self._store.situation
        outlets, spent, spent_on = {}, 0, []
        long_suits, limited_suits = [], []
        in_the_way: list[int] = []
        why: Support = ()
        for suit in ALL_SUITS:
            length = situation.fewest[seat][suit]
            if except_suits >> suit & 1:
                continue
            needed, why_needed = self._trick.discards.get((seat, suit), NO_COUNT)
            if needed and self.rounds(suit).most < length:
                # A discard costs nothing if it lets the seat run out of that suit a round sooner.
                spent += min(needed, length - self.rounds(suit).most)
                spent_on.append(suit)
                why += why_needed + self.rounds(suit).why
            elif self._store.plain_rounds[suit] <= length:
                if length:
                    long_suits.append(SUITS[suit])
            elif kept := self.kept(seat, suit):
                why += kept.why
                in_the_way.append(kept.cards)
            else:
                rounds = self.rounds(suit)
                why += rounds.why
                if rounds.most > length:
                    drawn = cards_of(rounds.kept)
                    outlets[suit] = facts.Outlet(SUITS[suit], rounds.most, length, drawn)
                elif rounds.kept:
                    in_the_way += rounds.kept_sets
                else:
                    limited_suits.append(SUITS[suit])
        barren = facts.BarrenSuits(tuple(long_suits), tuple(limited_suits))
        return Discards(outlets, why, spent, tuple(spent_on), None, tuple(in_the_way), barren)

    def discards_before_a_ruff(self, seat: int, led: int, ruffer: int) -> Discards:
        """The ruffer keeps a rocket, so it has to follow each rocket lead with another."""
        discards, situation = self.discards(seat, except_suits=1 << led), self._store.situation
        outlets = dict(discards.outlets)
        rockets = outlets.pop(ROCKETS, None)
        rounds = situation.most[ruffer][ROCKETS] - 1
        if not rockets or rockets.rounds <= rounds or situation.late & SUIT[ROCKETS]:
            return discards
        if rounds > rockets.held:
            outlets[ROCKETS] = rockets._replace(rounds=rounds, kept=())
        return discards._replace(outlets=outlets, ruffer=ruffer)

    def as_a_fact(self, rounds: Rounds, discards: Discards | None = None) -> facts.Chances:
        names = self._store.situation.names
        keeper = None if rounds.keeper is None else names[rounds.keeper]
        outlets, _, spent, spent_on, ruffer, in_the_way, barren = discards or Discards({}, ())
        return facts.Chances(
            rounds.most,
            keeper,
            cards_of(rounds.kept),
            tuple(outlets.values()),
            spent,
            tuple(SUITS[suit] for suit in spent_on),
            None if ruffer is None else names[ruffer],
            tuple(map(cards_of, in_the_way)),
            rounds.keeps,
            rounds.is_one_fewer,
            one_is_to_follow=rounds.keeps > 1 and rounds.kept & ~self._trick.kept.mask != 0,
            keeper_discards=rounds.keeper_discards,
            barren=barren,
        )


def _better(one: Rounds, other: Rounds) -> Rounds:
    """The lower limit; or of two equal ones, that which needs no argument."""
    is_plainer = other.most == one.most and one.why and not other.why
    return other if other.most < one.most or is_plainer else one

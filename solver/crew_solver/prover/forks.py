"""Looks for one question whose answers all fail by the rules alone.

There are too many such questions for the search, which would get lost among them.
"""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from crew_solver.budget import Budget
from crew_solver.game.cards import FULL_DECK, mask_of
from crew_solver.prover import facts
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.masks import ROCKETS, SUIT, cards_of, each, highest, is_single
from crew_solver.prover.proof import ByCases, Proof, Split
from crew_solver.prover.store import Kept, Trick

_MOST_WINNERS = 9
_MOST_HARMLESS_CARDS = 5
"""So many cases make a short argument only if most are twins, which are told as one."""


class Breadth(NamedTuple):
    """Little follows from keeping one of many cards, or from a task of which little is known."""

    tasks: int
    cards: int


NARROW, WIDE = Breadth(tasks=3, cards=2), Breadth(tasks=5, cards=3)


class Forks(BetweenTricks):
    """The root of an argument, with those questions beside the usual cases."""

    @classmethod
    def at(cls, root: BetweenTricks) -> "Forks":
        """The same place, with nothing derived yet."""
        return cls(root.situation, root.level, stages=root.stages)

    def proofs(self, breadth: Breadth, budget: Budget) -> Iterator[Proof]:
        for split in self.questions(breadth):
            if proof := split.refuted(budget):
                yield proof

    def questions(self, breadth: Breadth) -> Iterator[Split]:
        if self.plain_contradiction:
            return
        _ = self.contradiction  # The deeper rules add to the store, and the cases build on that.
        yield from self._on_single_cards()
        yield from self._on_keeping(breadth)

    def splits_like(self, model: ByCases) -> Iterator[Split]:
        supposed = model.cases[0].supposition
        if not isinstance(supposed, facts.IfKeeps):
            return chain(super().splits_like(model), self._on_single_cards())
        trick = self.store.tricks.get(supposed.task.number)  # The task may have been dropped.
        return iter([self._by_keeping(trick, mask_of(supposed.cards))] if trick else [])

    def _on_single_cards(self) -> Iterator[Split]:
        """Which card wins a task, gives the lead for it, is played to it, or first wins a trick."""
        for trick in self.store.tricks.values():
            if trick.taker is not None:
                yield from self._by_rocket(trick, trick.taker)
                yield from self._by_winner(trick, trick.taker)
                yield from self._by_entry(trick, _MOST_WINNERS)
                yield from self._by_card_played(trick)
        for seat in self.situation.seats:
            yield from self._by_first_win(seat, _MOST_WINNERS)

    def _on_keeping(self, breadth: Breadth) -> Iterator[Split]:
        tricks = sorted(self.store.tricks.values(), key=_cards_placed, reverse=True)
        for trick in tricks[: breadth.tasks]:
            for cards in self._undecided_holdings(trick):
                if cards.bit_count() <= breadth.cards:
                    yield self._by_keeping(trick, cards)

    def _undecided_holdings(self, trick: Trick) -> Iterator[int]:
        """The cards of one suit of which a seat may or may not still have one at the trick."""
        situation = self.situation
        for seat, hand in enumerate(situation.may_hold):
            for suit, of_the_suit in enumerate(SUIT):
                cards = hand & of_the_suit & ~trick.before.mask
                is_kept = cards & trick.kept.mask or (seat, suit) in trick.reserved
                if cards and not is_kept and not hand & of_the_suit & situation.late:
                    yield cards

    def _by_keeping(self, trick: Trick, cards: int) -> Split:
        seat = self.situation.holder[highest(cards)]
        keeps, plays = self._case(), self._case()
        if is_single(cards):
            keeps.store.add_kept(keeps.store.tricks[trick.card], cards, ())
        else:
            keeps.store.reserve(keeps.store.tricks[trick.card], seat, Kept(cards, ()))
        plays.store.add_before(plays.store.tricks[trick.card], cards, ())
        about = FULL_DECK[trick.card], self.situation.names[seat], cards_of(cards)
        return Split(
            (), [(facts.IfKeeps(*about, True), keeps), (facts.IfKeeps(*about, False), plays)]
        )

    def _by_rocket(self, trick: Trick, taker: int) -> Iterator[Split]:
        """For a task with several ways in which a rocket wins it, and another way as well."""
        with_a_rocket = {way for way, cards in trick.winners.items() if cards & SUIT[ROCKETS]}
        if not 1 < len(with_a_rocket) < len(trick.winners):
            return
        aim, cases = self.situation.aim(trick.card, taker), []
        for by_rocket in (True, False):
            case = self._case()
            for way in trick.winners:
                if (way in with_a_rocket) != by_rocket:
                    case.store.rule_out(case.store.tricks[trick.card], way, ())
            cases.append((facts.IfRocket(aim, by_rocket), case))
        yield Split((), cases)

    def _by_winner(self, trick: Trick, taker: int) -> Iterator[Split]:
        """For a task with one way left, and two cards that can win in it."""
        winners = each(trick.winning_cards)
        if len(trick.winners) == 1 and len(winners) == 2:
            cases = [self._if_it_saves(trick, taker, 1 << card) for card in reversed(winners)]
            yield Split(trick.why_these_ways, cases)

    def _by_card_played(self, trick: Trick) -> Iterator[Split]:
        """For a seat that has few cards with which it would not spoil the trick."""
        for finder, seat, cards in self._harmless_cards(trick):
            if 1 < cards.bit_count() <= _MOST_HARMLESS_CARDS:
                yield self._by_saving(finder, seat, [1 << card for card in each(cards)])


def _cards_placed(trick: Trick) -> int:
    """How many cards are known to be played before it, or to be kept for it or later."""
    return (trick.before.mask | trick.kept.mask).bit_count()

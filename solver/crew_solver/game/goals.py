"""The primitives that every task, token and special rule comes down to.

Each goal says what the finished tricks have made of it. That is the referee's statement of the
rule; the search and the model each have their own.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.position import Position


class Fate(NamedTuple):
    """A goal is kept or broken for good, from this trick on."""

    kept: bool
    trick: int


def _at_the_end(position: Position, kept: bool) -> Fate | None:
    return Fate(kept, position.last_trick) if position.over else None


@dataclass(frozen=True)
class Take:
    """The seat wins the trick that holds the card. None: any seat that the share-out allows."""

    card: Card
    seat: str | None

    def fate(self, position: Position) -> Fate | None:
        if trick := position.trick_of.get(self.card):
            return Fate(self.seat is None or self.seat == position.tricks[trick - 1].winner, trick)
        return _at_the_end(position, False)


@dataclass(frozen=True)
class NoLater:
    """`late` does not fall in an earlier trick than `early`. Other goals have both played."""

    early: Card
    late: Card

    def fate(self, position: Position) -> Fate | None:
        early, late = position.trick_of.get(self.early), position.trick_of.get(self.late)
        if late and (not early or late < early):
            return Fate(False, late)
        return Fate(True, early) if early else None


@dataclass(frozen=True)
class CardsWin:
    """At least `count` of these cards each win their trick."""

    cards: tuple[Card, ...]
    count: int

    def still_needed(self, position: Position) -> int:
        return self.count - sum(trick.winning_card in self.cards for trick in position.tricks)

    def fate(self, position: Position) -> Fate | None:
        needed, unplayed = self.count, len(self.cards)
        if not 0 < needed <= unplayed:
            return Fate(needed == 0, 0)
        for number, trick in enumerate(position.tricks, 1):
            needed -= trick.winning_card in self.cards
            unplayed -= sum(card in self.cards for card in trick.cards)
            if not 0 < needed <= unplayed:
                return Fate(needed == 0, number)
        return _at_the_end(position, False)


@dataclass(frozen=True)
class NeverWins:
    """The card does not win its trick. It may be left over."""

    card: Card

    def fate(self, position: Position) -> Fate | None:
        if trick := position.trick_of.get(self.card):
            return Fate(position.tricks[trick - 1].winning_card is not self.card, trick)
        return _at_the_end(position, True)


@dataclass(frozen=True)
class InLastTrick:
    card: Card

    def fate(self, position: Position) -> Fate | None:
        if trick := position.trick_of.get(self.card):
            return Fate(trick == position.last_trick, trick)
        return _at_the_end(position, False)


@dataclass(frozen=True)
class WinsTricks:
    """The seat wins the `first` so many tricks and perhaps the `last`; if `only`, no others."""

    seat: str
    first: int = 0
    last: bool = False
    only: bool = True

    def must_win(self, trick: int, last_trick: int) -> bool:
        return trick <= self.first or (self.last and trick == last_trick)

    def fate(self, position: Position) -> Fate | None:
        for number, trick in enumerate(position.tricks, 1):
            must, did = self.must_win(number, position.last_trick), trick.winner == self.seat
            if must != did and (must or self.only):
                return Fate(False, number)
        return _at_the_end(position, True)


@dataclass(frozen=True)
class TrickCount:
    """The seat wins exactly so many tricks."""

    seat: str
    count: int

    def fate(self, position: Position) -> Fate | None:
        won = [n for n, trick in enumerate(position.tricks, 1) if trick.winner == self.seat]
        if len(won) > self.count:
            return Fate(False, won[self.count])
        return _at_the_end(position, len(won) == self.count)


@dataclass(frozen=True)
class NoRocketWin:
    """The seat wins no trick with a rocket."""

    seat: str

    def fate(self, position: Position) -> Fate | None:
        for number, trick in enumerate(position.tricks, 1):
            if trick.winner == self.seat and trick.winning_card.suit is ROCKET:
                return Fate(False, number)
        return _at_the_end(position, True)


@dataclass(frozen=True)
class Balance:
    """No seat is ever two tricks ahead of another."""

    def fate(self, position: Position) -> Fate | None:
        won: Counter[str] = Counter()
        for number, trick in enumerate(position.tricks, 1):
            won[trick.winner] += 1
            if won[trick.winner] - min(won[seat] for seat in position.seats) > 1:
                return Fate(False, number)
        return _at_the_end(position, True)


Goal = (
    Take
    | NoLater
    | CardsWin
    | NeverWins
    | InLastTrick
    | WinsTricks
    | TrickCount
    | NoRocketWin
    | Balance
)


def cards_named(goal: Goal) -> tuple[Card, ...]:
    """The cards whose identity matters to a goal, so that no engine may swap them for others."""
    match goal:
        case Take(card=card) | NeverWins(card=card) | InLastTrick(card=card):
            return (card,)
        case NoLater(early=early, late=late):
            return (early, late)
        case CardsWin(cards=cards):
            return cards
    return ()


LASTING = (InLastTrick, WinsTricks, TrickCount, NoRocketWin, Balance)
"""The goals that are not kept before the final trick."""

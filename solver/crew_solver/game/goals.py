"""The goals: the few simple conditions that every task, token and special rule comes down to.

Here each goal says whether the finished tricks have kept or broken it. That is the referee's
statement of the rule. The search and the model each have their own.
"""

from abc import abstractmethod
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.position import Position


class Fate(NamedTuple):
    """Whether a goal was kept or broken, and the trick that decided it for good."""

    kept: bool
    trick: int


class GoalBase:
    """What every goal has to say about itself. None of it has a default.

    It is no `ABC`, which would slow every `match` on a goal. mypy still refuses a goal with a gap.
    """

    @property
    @abstractmethod
    def named_cards(self) -> tuple[Card, ...]:
        """The cards that it singles out. No engine may treat them as alike to their neighbours."""
        raise NotImplementedError

    @property
    @abstractmethod
    def lasts_to_the_end(self) -> bool:
        """Whether it cannot be kept before the final trick, so that the game is played out."""
        raise NotImplementedError

    @abstractmethod
    def fate(self, position: Position) -> Fate | None:
        """None while the finished tricks leave it undecided."""
        raise NotImplementedError


def _at_the_end(position: Position, kept: bool) -> Fate | None:
    """For a goal that the final trick decides, if nothing has before."""
    return Fate(kept, position.last_trick) if position.over else None


@dataclass(frozen=True)
class Take(GoalBase):
    """The seat wins the trick that holds the card. With no seat, the share-out is still open."""

    card: Card
    seat: str | None

    lasts_to_the_end = False

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def fate(self, position: Position) -> Fate | None:
        if trick := position.trick_of.get(self.card):
            return Fate(self.seat is None or self.seat == position.tricks[trick - 1].winner, trick)
        return _at_the_end(position, False)


@dataclass(frozen=True)
class NoLater(GoalBase):
    """`late` is not played in an earlier trick than `early`. The two may share a trick.

    This does not ask that either is played at all. The goals that come with it do.
    """

    early: Card
    late: Card

    lasts_to_the_end = False

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return self.early, self.late

    def fate(self, position: Position) -> Fate | None:
        early, late = position.trick_of.get(self.early), position.trick_of.get(self.late)
        if late and (not early or late < early):
            return Fate(False, late)
        return Fate(True, early) if early else None


@dataclass(frozen=True)
class CardsWin(GoalBase):
    """At least `count` of these cards each win their trick."""

    cards: tuple[Card, ...]
    count: int

    lasts_to_the_end = False

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return self.cards

    def still_needed(self, position: Position) -> int:
        return self.count - sum(trick.winning_card in self.cards for trick in position.tricks)

    def fate(self, position: Position) -> Fate | None:
        needed, unplayed = self.count, len(self.cards)
        if not 0 < needed <= unplayed:
            return Fate(needed == 0, 0)
        for number, trick in enumerate(position.tricks, 1):
            if trick.winning_card in self.cards:
                needed -= 1
            unplayed -= sum(card in self.cards for card in trick.cards)
            if not 0 < needed <= unplayed:
                return Fate(needed == 0, number)
        return _at_the_end(position, False)


@dataclass(frozen=True)
class NeverWins(GoalBase):
    """The card does not win its trick. It may be left over."""

    card: Card

    lasts_to_the_end = False

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def fate(self, position: Position) -> Fate | None:
        if trick := position.trick_of.get(self.card):
            return Fate(position.tricks[trick - 1].winning_card is not self.card, trick)
        return _at_the_end(position, True)


@dataclass(frozen=True)
class InLastTrick(GoalBase):
    """The card is played in the final trick."""

    card: Card

    lasts_to_the_end = True

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def fate(self, position: Position) -> Fate | None:
        if trick := position.trick_of.get(self.card):
            return Fate(trick == position.last_trick, trick)
        return _at_the_end(position, False)


@dataclass(frozen=True)
class WinsTricks(GoalBase):
    """The seat wins certain tricks, named by their place in the game."""

    seat: str
    first: int = 0
    """How many tricks it wins from trick 1 on."""
    last: bool = False
    """Whether it wins the final trick."""
    only: bool = True
    """Whether it may win no other trick."""

    lasts_to_the_end = True

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return ()

    def must_win(self, trick: int, last_trick: int) -> bool:
        return trick <= self.first or (self.last and trick == last_trick)

    def fate(self, position: Position) -> Fate | None:
        for number, trick in enumerate(position.tricks, 1):
            has_won = trick.winner == self.seat
            if self.must_win(number, position.last_trick):
                if not has_won:
                    return Fate(False, number)
            elif has_won and self.only:
                return Fate(False, number)
        return _at_the_end(position, True)


@dataclass(frozen=True)
class TrickCount(GoalBase):
    """The seat wins exactly so many tricks."""

    seat: str
    count: int

    lasts_to_the_end = True

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return ()

    def fate(self, position: Position) -> Fate | None:
        won = [n for n, trick in enumerate(position.tricks, 1) if trick.winner == self.seat]
        if len(won) > self.count:
            return Fate(False, won[self.count])
        return _at_the_end(position, len(won) == self.count)


@dataclass(frozen=True)
class NoRocketWin(GoalBase):
    """The seat wins no trick with a rocket."""

    seat: str

    lasts_to_the_end = True

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return ()

    def fate(self, position: Position) -> Fate | None:
        for number, trick in enumerate(position.tricks, 1):
            if trick.winner == self.seat and trick.winning_card.suit is ROCKET:
                return Fate(False, number)
        return _at_the_end(position, True)


@dataclass(frozen=True)
class Balance(GoalBase):
    """No seat is ever two tricks ahead of another."""

    lasts_to_the_end = True

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return ()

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
"""Listing them lets mypy see whether a `match` handles every goal."""

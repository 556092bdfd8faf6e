"""Statements about a line of play that an explanation may ask the model to prove or refute."""

from dataclasses import dataclass

from crew_solver.game.cards import Card, Suit
from crew_solver.game.position import Position


@dataclass(frozen=True)
class Earlier:
    """`card` is played, and all of `cards` fall in earlier tricks."""

    cards: tuple[Card, ...]
    card: Card

    def holds(self, end: Position) -> bool:
        trick = end.trick_of.get(self.card, 0)
        return all(end.trick_of.get(card, trick) < trick for card in self.cards)


@dataclass(frozen=True)
class WonWith:
    """One of `cards` wins the trick that holds `card`."""

    cards: tuple[Card, ...]
    card: Card

    def holds(self, end: Position) -> bool:
        trick = end.trick_of.get(self.card)
        return trick is not None and end.tricks[trick - 1].winning_card in self.cards


@dataclass(frozen=True)
class Winners:
    """At least `count` of `cards` win a trick."""

    cards: tuple[Card, ...]
    count: int

    def holds(self, end: Position) -> bool:
        return sum(trick.winning_card in self.cards for trick in end.tricks) >= self.count


@dataclass(frozen=True)
class RoundsBefore:
    """`card` is played, and the suit is led at least `count` times before that."""

    suit: Suit
    count: int
    card: Card

    def holds(self, end: Position) -> bool:
        before = end.tricks[: end.trick_of.get(self.card, 1) - 1]
        return sum(trick.cards[0].suit is self.suit for trick in before) >= self.count


@dataclass(frozen=True)
class FallsOn:
    """`card` is played on a trick in which this suit is led."""

    suit: Suit
    card: Card

    def holds(self, end: Position) -> bool:
        trick = end.trick_of.get(self.card)
        return trick is not None and end.tricks[trick - 1].cards[0].suit is self.suit


Statement = Earlier | WonWith | Winners | RoundsBefore | FallsOn


def cards_about(statement: Statement) -> tuple[Card, ...]:
    if isinstance(statement, RoundsBefore | FallsOn):
        return (statement.card,)
    return statement.cards if isinstance(statement, Winners) else (*statement.cards, statement.card)

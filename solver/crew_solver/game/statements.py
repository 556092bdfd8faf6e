"""Statements about a line of play that an explanation may ask the model to prove or refute."""

from dataclasses import dataclass

from crew_solver.game.cards import Card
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


Statement = Earlier | WonWith | Winners


def cards_in(statement: Statement) -> tuple[Card, ...]:
    return statement.cards if isinstance(statement, Winners) else (*statement.cards, statement.card)

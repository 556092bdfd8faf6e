"""Variables for who holds which card, when a distress signal or the draw moves cards."""

from collections import defaultdict
from typing import NamedTuple

from crew_solver.engines.model.formula import FALSE, TRUE, Formula, Literal
from crew_solver.game.cards import ROCKET, SUITS, Card, Suit, in_order, of_suit
from crew_solver.game.problem import Problem
from crew_solver.game.setup import Direction

Holding = defaultdict[Card, Literal]
"""A literal for each card. It is FALSE for a card that is not listed."""


class Length(NamedTuple):
    """How many cards of a suit a seat has, once all have changed hands."""

    dealt: int
    one_more: list[Literal]
    one_fewer: list[Literal]

    @property
    def most(self) -> int:
        return self.dealt + sum(literal != FALSE for literal in self.one_more)


def _holding(literals: dict[Card, Literal] | None = None) -> Holding:
    return defaultdict(lambda: FALSE, literals or {})


class Holdings:
    """With no cards to move, every literal here is a constant."""

    def __init__(self, formula: Formula, problem: Problem, direction: Direction | None) -> None:
        """With a direction, there is a distress signal that goes that way."""
        self._formula, self._problem = formula, problem
        position = problem.position
        seats = position.seats
        self.direction = direction
        self._suits_moved: dict[tuple[Literal, ...], Literal] = {}
        self.passes = {seat: _holding() for seat in seats}
        self.at_first = {
            seat: _holding(dict.fromkeys(position.cards_of(seat), TRUE)) for seat in seats
        }
        """What a seat has when the first trick starts."""
        if direction:
            self._signal(direction)
        self.loses = {seat: _holding() for seat in seats}
        self.draws = {seat: _holding() for seat in seats}
        self.keeps = self.at_first
        """What a seat has after the draw, counting the card that it played to the first trick."""
        if position.draw_ahead:
            self._draw()
        self.lengths = {seat: {suit: self._length(seat, suit) for suit in SUITS} for seat in seats}

    def _signal(self, direction: Direction) -> None:
        """Each seat passes a face-up card that is no rocket."""
        formula, problem = self._formula, self._problem
        for seat, hand in problem.position.hands.items():
            colours = [card for card in in_order(hand) if card.suit is not ROCKET]
            for card, passed in zip(colours, formula.one_of(len(colours)), strict=True):
                self.passes[seat][card] = passed
                self.at_first[seat][card] = ~passed
                self.at_first[problem.game.neighbour(seat, direction.step)][card] = passed
            formula.exactly_one(self._any_of_suit(self.passes[seat], suit) for suit in SUITS)

    def _draw(self) -> None:
        """Each seat loses one of its cards to its left neighbour."""
        formula, position = self._formula, self._problem.position
        undrawable = self._problem.game.undrawable
        for seat in position.seats:
            cards = [card for card in self.at_first[seat] if card not in undrawable]
            cards = [position.draws[seat]] if position.draws else cards
            for card, lost in zip(cards, formula.one_of(len(cards)), strict=True):
                formula.add_clause(~lost, self.at_first[seat][card])
                self.loses[seat][card] = lost
                self.draws[self._problem.game.neighbour(seat)][card] = lost
        self.keeps = {seat: _holding() for seat in position.seats}
        for seat, keeps in self.keeps.items():
            for card in in_order({*self.at_first[seat], *self.draws[seat]}):
                stays = formula.all_of(self.at_first[seat][card], ~self.loses[seat][card])
                keeps[card] = formula.any_of([stays, self.draws[seat][card]])

    def _length(self, seat: str, suit: Suit) -> Length:
        """Most refutations turn on the suit that a seat passes, so that gets literals too."""
        formula, problem = self._formula, self._problem
        exchanges = [(self.draws[seat], self.loses[seat])]
        if self.direction:
            giver = problem.game.neighbour(seat, -self.direction.step)
            exchanges.append((self.passes[giver], self.passes[seat]))
        length = Length(len(of_suit(problem.position.cards_of(seat), suit)), [], [])
        for comes, goes in exchanges:
            gains, loses = self._any_of_suit(comes, suit), self._any_of_suit(goes, suit)
            length.one_more.append(formula.all_of(gains, ~loses))
            length.one_fewer.append(formula.all_of(loses, ~gains))
        return length

    def _any_of_suit(self, moves: Holding, suit: Suit) -> Literal:
        literals = tuple(moves[card] for card in of_suit(moves, suit))
        if literals not in self._suits_moved:
            self._suits_moved[literals] = self._formula.any_of_exclusive(literals)
        return self._suits_moved[literals]

    def may_keep(self, seat: str) -> tuple[Card, ...]:
        return in_order(card for card, keeps in self.keeps[seat].items() if keeps != FALSE)

    def card_in_column(self, seat: str, top: Card) -> Holding:
        """Which card is played from the column on which `top` was dealt, after any exchanges."""
        formula = self._formula
        dealt = self._problem.position.cards_of(seat)
        lying_there = {top: ~self.passes[seat][top]}
        for card, held in self.at_first[seat].items():
            if card not in dealt:
                lying_there[card] = formula.all_of(self.passes[seat][top], held)
        loses = self.loses[seat]
        drawn = formula.any_of(
            formula.all_of(lies_there, loses[c]) for c, lies_there in lying_there.items()
        )
        final = _holding(
            {c: formula.all_of(lies_there, ~loses[c]) for c, lies_there in lying_there.items()}
        )
        for card, received in self.draws[seat].items():
            final[card] = formula.any_of([final[card], formula.all_of(drawn, received)])
        return final

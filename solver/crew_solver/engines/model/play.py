"""What the goals need to know of the variables of play, whichever way they name the tricks."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping

from crew_solver.engines.model.formula import FALSE, Assignment, Formula, Literal
from crew_solver.engines.model.holdings import Holdings
from crew_solver.game.cards import Card, Suit, of_suit
from crew_solver.game.fouls import FoulKind
from crew_solver.game.problem import Problem
from crew_solver.game.setup import JARVIS, Direction

Row = list[Literal]
"""A literal for each slot."""


class Play(ABC):
    """Each trick that is still to come lies in one *slot*."""

    slots: range
    used: Row
    """Whether a trick lies in the slot."""
    first: Row
    last: Row
    before: list[Row]
    """`before[a][b]`: the trick in slot a is played before that in slot b."""
    plays: dict[str, dict[Card, Row]]
    plays_suit: dict[str, dict[Suit, Row]]
    wins: dict[str, Row]
    on_lead: dict[str, Row]
    """The seat has won the trick before this one, or is the first to lead."""
    led_out_of_turn: Row
    fails_to_follow: dict[str, Row]

    def __init__(self, formula: Formula, problem: Problem, direction: Direction | None) -> None:
        self.formula, self.problem = formula, problem
        self.position = problem.position
        self.seats = problem.position.seats
        self.holdings = Holdings(formula, problem, direction)
        self.cards = {seat: self.holdings.may_keep(seat) for seat in self.seats}
        self._falls: dict[Card, Row] = {}
        self._fallen_by: dict[Card, Row] = {}

    def falls(self, card: Card) -> Row:
        """In which slot a card that a goal names is played, by anyone."""
        if card not in self._falls:
            self._falls[card] = self.merge([p[card] for p in self.plays.values() if card in p])
        return self._falls[card]

    def fallen_by(self, card: Card) -> Row:
        """False for each slot whose trick comes before the card is played."""
        if card not in self._fallen_by:
            self._fallen_by[card] = self.so_far(self.falls(card))
        return self._fallen_by[card]

    @property
    def fouls(self) -> list[Row]:
        """A row for each foul that a trick may have."""
        return [self.led_out_of_turn, *self.fails_to_follow.values()]

    def has_columns(self, seat: str) -> bool:
        return seat == JARVIS and bool(self.position.face_down)

    def add_up(self, seat: str, suit: Suit, left_over: Mapping[Card, Literal]) -> None:
        """The seat plays, or has left over, as many cards of the suit as it gets."""
        dealt, one_more, one_fewer = self.holdings.lengths[seat][suit]
        unplayed = [left_over[card] for card in of_suit(self.cards[seat], suit)]
        gone = [*self.plays_suit[seat][suit], *unplayed, *one_fewer]
        self.formula.add_count(gone, dealt, dealt, minus=one_more)

    def merge(self, rows: Collection[Row]) -> Row:
        """For rows of which at most one holds in any slot."""
        return [self.formula.any_of_exclusive(row[slot] for row in rows) for slot in self.slots]

    def new_row(self) -> Row:
        return [self.formula.new() for _ in self.slots]

    def _fouls(self, kind: FoulKind) -> Row:
        return self.new_row() if self.problem.foul is kind else [FALSE for _ in self.slots]

    @abstractmethod
    def is_open_to(self, problem: Problem) -> bool:
        """Whether the variables also suit this problem, which differs only in what it asks for."""

    @abstractmethod
    def card_wins(self, card: Card) -> Row:
        """In which slot the card is the winning one."""

    @abstractmethod
    def so_far(self, row: Row) -> Row:
        """For a row that holds in one slot at most: false for the tricks before that one."""

    @abstractmethod
    def up_to(self, trick: int) -> Row:
        """For each slot that is used, whether it has this trick of the game or an earlier one."""

    @abstractmethod
    def line(self, holds: Assignment) -> list[Card]:
        """The cards of a solution, in playing order."""

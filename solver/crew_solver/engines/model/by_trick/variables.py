"""The variables of play. Slot 0 has the next trick, slot 1 the one after it, and so on."""

from itertools import accumulate

from crew_solver.engines.model.formula import FALSE, TRUE, Assignment, Formula, Literal
from crew_solver.engines.model.play import Play, Row
from crew_solver.game.cards import SUITS, Card, in_order, of_suit
from crew_solver.game.fouls import FoulKind
from crew_solver.game.problem import Problem
from crew_solver.game.setup import Direction


class ByTrick(Play):
    def __init__(self, formula: Formula, problem: Problem, direction: Direction | None) -> None:
        super().__init__(formula, problem, direction)
        position = self.position
        self.slots = range(position.tricks_left)
        self.used = [TRUE for _ in self.slots]
        self.first = [_constant(slot == 0) for slot in self.slots]
        self.last = self.first[::-1]
        self.before = [[_constant(a < b) for b in self.slots] for a in self.slots]

        self.led = {suit: self.new_row() for suit in SUITS}
        self.wins = {seat: self.new_row() for seat in self.seats}
        self.on_lead = {
            seat: [_constant(seat == position.leader), *wins[:-1]]
            for seat, wins in self.wins.items()
        }
        self.plays = {
            seat: {card: self.new_row() for card in cards} for seat, cards in self.cards.items()
        }
        self.plays_suit = {
            seat: {suit: self.merge([plays[c] for c in of_suit(plays, suit)]) for suit in SUITS}
            for seat, plays in self.plays.items()
        }
        self.is_best = {card: self.new_row() for card in in_order(position.holders())}
        self.led_out_of_turn = self._fouls(FoulKind.LEAD)
        self.fails_to_follow = {seat: self._fouls(FoulKind.FOLLOW) for seat in self.seats}

    def is_open_to(self, problem: Problem) -> bool:
        return True

    def card_wins(self, card: Card) -> Row:
        return self.is_best.get(card, [FALSE for _ in self.slots])

    def so_far(self, row: Row) -> Row:
        """Here it is also true from that trick on, and only then."""
        return list(accumulate(row, lambda *either: self.formula.any_of_exclusive(either)))

    def up_to(self, trick: int) -> Row:
        return [_constant(len(self.position.tricks) + slot < trick) for slot in self.slots]

    def line(self, holds: Assignment) -> list[Card]:
        line = []
        for slot in self.slots:
            suit = next(suit for suit in SUITS if holds(self.led[suit][slot]))
            followers = [seat for seat in self.seats if holds(self.plays_suit[seat][suit][slot])]
            # If the seat on lead is not among them, another leads out of turn.
            leader = max(followers, key=lambda seat: holds(self.on_lead[seat][slot]))
            for seat in self.position.from_seat(leader):
                line.append(next(c for c, row in self.plays[seat].items() if holds(row[slot])))
        return line


def _constant(holds: bool) -> Literal:
    return TRUE if holds else FALSE

"""The variables of play. A trick is named by its suit, as "the second round of pink".

Each round is a slot. They are numbered from 0, suit after suit, whatever the order of play.
"""

from itertools import combinations

from crew_solver.engines.model.formula import FALSE, TRUE, Assignment, Formula, Literal
from crew_solver.engines.model.going_first import cards_to_track
from crew_solver.engines.model.play import Play, Row
from crew_solver.game.cards import ROCKET, SUITS, Card, Suit, of_suit
from crew_solver.game.fouls import FoulKind
from crew_solver.game.goals import Take
from crew_solver.game.problem import Problem
from crew_solver.game.setup import JARVIS, Direction


class ByRound(Play):
    """Most are lists with a literal for each round.

    Which card a seat discards in which round rarely matters, and is a costly symmetry.

    So only a *tracked* card has a variable for every round. Any other has one for each round of
    its own suit and one for being `discarded`, and a round knows just the suit of its discard.
    """

    def __init__(self, formula: Formula, problem: Problem, direction: Direction | None) -> None:
        super().__init__(formula, problem, direction)
        self.named = cards_to_track(problem) | problem.named_later

        # The rounds.
        self.suit_of = [suit for suit in SUITS for _ in range(self._most_rounds(suit))]
        self.rounds = self.slots = range(len(self.suit_of))
        self.rounds_of = {s: [r for r in self.rounds if self.suit_of[r] is s] for s in SUITS}
        self.index = [r - self.rounds_of[self.suit_of[r]][0] for r in self.rounds]
        """How many rounds of its suit come before each round."""
        self.used = self.new_row()
        self.first = [formula.new() if self.index[r] == 0 else FALSE for r in self.rounds]
        self.last = self.new_row()
        self.before = self._order()

        self.plays = {seat: {} for seat in self.seats}
        self.discarded: dict[str, dict[Card, Literal]] = {seat: {} for seat in self.seats}
        self.left_over: dict[str, dict[Card, Literal]] = {seat: {} for seat in self.seats}
        self.discards: dict[str, dict[Suit, Row]] = {seat: {} for seat in self.seats}
        """The seat discards some card of this suit that is not tracked."""
        for seat in self.seats:
            self._add_cards(seat)
        self.plays_suit = {
            seat: {suit: self._plays_suit(seat, suit) for suit in SUITS} for seat in self.seats
        }
        self.follows = {
            seat: [self.plays_suit[seat][self.suit_of[r]][r] for r in self.rounds]
            for seat in self.seats
        }
        self.led_out_of_turn = self._fouls(FoulKind.LEAD)
        self.fails_to_follow = {seat: self._fouls(FoulKind.FOLLOW) for seat in self.seats}
        self.need_not_be_void = {
            seat: [formula.any_of(either) for either in zip(self.follows[seat], fouls, strict=True)]
            for seat, fouls in self.fails_to_follow.items()
        }
        """The seat follows, or commits the foul. With no foul allowed, this is `follows`."""
        self.may_lead = {
            seat: [formula.any_of(pair) for pair in zip(row, self.led_out_of_turn, strict=True)]
            for seat, row in self.follows.items()
        }
        self.on_lead = {
            seat: [FALSE if may == FALSE else formula.new() for may in row]
            for seat, row in self.may_lead.items()
        }
        self.wins_with = {
            seat: {card: self._may_win(card, row) for card, row in self.plays[seat].items()}
            for seat in self.seats
        }
        self.wins = {seat: self.merge(self.wins_with[seat].values()) for seat in self.seats}
        self.early: dict[int, Row] = {}
        """For some numbers n, whether each round is among the next n tricks."""

    def is_open_to(self, problem: Problem) -> bool:
        """Any other card lacks variables: it is not tracked, or is tracked only as an own task."""
        return self.named | cards_to_track(problem) <= self.problem.named_later

    def card_wins(self, card: Card) -> Row:
        return self.merge([rows[card] for rows in self.wins_with.values() if card in rows])

    def so_far(self, row: Row) -> Row:
        by = self.new_row()
        self.formula.add_clauses(
            (~by[b], ~row[a], self.before[a][b]) for a in self.rounds for b in self.rounds if a != b
        )
        return by

    def up_to(self, trick: int) -> Row:
        formula, count = self.formula, trick - len(self.position.tricks)
        if count <= 0 or count >= self.position.tricks_left:
            return [FALSE if count <= 0 else TRUE] * len(self.rounds)
        if count == 1:
            return self.first
        if count not in self.early:
            early = [formula.new() if self.index[r] < count else FALSE for r in self.rounds]
            formula.add_count(early, count, count)
            for a in self.rounds:
                formula.add_clause(~early[a], self.used[a])
                formula.add_clauses((~early[a], early[b], ~self.before[b][a]) for b in self.rounds)
            self.early[count] = early
        return self.early[count]

    def line(self, holds: Assignment) -> list[Card]:
        discards = {
            seat: [card for card, discarded in cards.items() if holds(discarded)]
            for seat, cards in self.discarded.items()
        }
        used = [r for r in self.rounds if holds(self.used[r])]
        line, leader = [], self.position.leader
        for r in sorted(used, key=lambda r: sum(holds(self.before[a][r]) for a in used)):
            if not holds(self.follows[leader][r]):  # Another seat leads out of turn.
                leader = next(seat for seat in self.seats if holds(self.follows[seat][r]))
            for seat in self.position.from_seat(leader):
                card = next((c for c, row in self.plays[seat].items() if holds(row[r])), None)
                if card is None:
                    card = next(c for c in discards[seat] if holds(self.discards[seat][c.suit][r]))
                    discards[seat].remove(card)
                line.append(card)
            leader = next(seat for seat in self.seats if holds(self.wins[seat][r]))
        return line

    def comes_late(self, seat: str, card: Card) -> bool:
        """Whether the seat may get hold of this card only after the first trick."""
        hidden = seat == JARVIS and card in self.position.face_down.values()
        return hidden or self.holdings.draws[seat].get(card, FALSE) != FALSE

    def has_a_fixed_hand(self, seat: str) -> bool:
        """The seat has all its cards from the start, and follows with them until they run out."""
        if self.problem.foul is FoulKind.FOLLOW:
            return False
        return not self.position.draw_ahead and not self.has_columns(seat)

    def _most_rounds(self, suit: Suit) -> int:
        position = self.position
        longest = max(len(of_suit(hand, suit)) for hand in position.hands.values())
        hidden = len(of_suit(position.face_down.values(), suit))
        moved = 0
        if self.problem.with_signal and suit is not ROCKET:
            moved += 1
        if position.draw_ahead:
            moved += 1
        if self.problem.foul is FoulKind.FOLLOW:
            moved += 1
        cards = len(of_suit(position.holders(), suit))
        return min(longest + hidden + moved, cards, position.tricks_left)

    def _order(self) -> list[Row]:
        """Rounds of one suit keep their order. Unused rounds come after all the others."""
        before = [[FALSE] * len(self.rounds) for _ in self.rounds]
        for a, b in combinations(self.rounds, 2):
            before[a][b] = TRUE if self.suit_of[a] is self.suit_of[b] else self.formula.new()
            before[b][a] = ~before[a][b]
        return before

    def _add_cards(self, seat: str) -> None:
        new, position = self.formula.new, self.position
        has_spare = len(position.cards_of(seat)) > position.tricks_left
        covers = {*position.face_down, *position.face_down.values()}
        track_all = seat == JARVIS and position.draw_ahead
        asked = [set(variant.goals) for variant in self.problem.variants]
        for suit in SUITS:
            cards = of_suit(self.cards[seat], suit)
            most = self.holdings.lengths[seat][suit].most
            own = self.rounds_of[suit][: most if self.has_a_fixed_hand(seat) else None]
            for card in cards:
                tracked = (
                    track_all
                    or suit is ROCKET
                    or card in self.named
                    or card in covers
                    or (
                        seat == JARVIS and self.problem.with_signal and card in position.hands[seat]
                    )
                    or self.comes_late(seat, card)
                )
                # A seat cannot win its own task card by discarding it.
                is_own_task = all(Take(card, seat) in each for each in asked)
                anywhere = tracked and (not is_own_task or card in self.problem.named_later)
                self.plays[seat][card] = [
                    new() if r in own or (anywhere and self.suit_of[r] is not suit) else FALSE
                    for r in self.rounds
                ]
                self.discarded[seat][card] = FALSE if tracked else new()
                self.left_over[seat][card] = new() if has_spare else FALSE
            loose = any(self.discarded[seat][card] != FALSE for card in cards)
            self.discards[seat][suit] = [
                new() if loose and led is not suit else FALSE for led in self.suit_of
            ]

    def _plays_suit(self, seat: str, suit: Suit) -> Row:
        rows = [row for card, row in self.plays[seat].items() if card.suit is suit]
        return self.merge([*rows, self.discards[seat][suit]])

    def _may_win(self, card: Card, played: Row) -> Row:
        return [
            self.formula.new() if literal != FALSE and card.suit in (led, ROCKET) else FALSE
            for literal, led in zip(played, self.suit_of, strict=True)
        ]

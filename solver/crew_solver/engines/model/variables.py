"""The variables of play. A trick is named by its suit, as "the second round of pink".

Rounds are numbered from 0, suit after suit; the numbers say nothing about the order of play.
"""

from collections.abc import Collection
from itertools import combinations

from crew_solver.engines.model.formula import FALSE, TRUE, Formula, Literal
from crew_solver.engines.model.holdings import Holdings
from crew_solver.game.cards import ROCKET, SUITS, Card, Suit, of_suit
from crew_solver.game.fouls import FoulKind
from crew_solver.game.goals import Take
from crew_solver.game.problem import Problem
from crew_solver.game.setup import JARVIS, Direction

ByRound = list[Literal]


class Variables:
    """Most are lists with a literal for each round.

    Which card a seat discards in which round rarely matters, and is a costly symmetry.

    So only a *tracked* card has a variable for every round. Any other has one for each round of
    its own suit and one for being `discarded`, and a round knows just the suit of its discard.
    """

    def __init__(self, formula: Formula, problem: Problem, direction: Direction | None) -> None:
        self.formula, self.problem = formula, problem
        self.position = position = problem.position
        self.seats = position.seats
        self.holdings = Holdings(formula, problem, direction)
        self.cards = {seat: self.holdings.may_keep(seat) for seat in self.seats}
        self.named = {*problem.table, *(card for pair in problem.strictly_before for card in pair)}
        for variant in problem.variants:
            self.named.update(card for goal in variant.goals for card in goal.named_cards)

        # The rounds.
        self.suit_of = [suit for suit in SUITS for _ in range(self._most_rounds(suit))]
        self.rounds = range(len(self.suit_of))
        self.rounds_of = {s: [r for r in self.rounds if self.suit_of[r] is s] for s in SUITS}
        self.index = [r - self.rounds_of[self.suit_of[r]][0] for r in self.rounds]
        """How many rounds of its suit come before each round."""
        self.used = self._by_round()
        """Whether a round is played at all."""
        self.first = [formula.new() if self.index[r] == 0 else FALSE for r in self.rounds]
        self.last = self._by_round()
        self.before = self._order()
        """`before[a][b]`: round a is played before round b."""

        self.plays: dict[str, dict[Card, ByRound]] = {seat: {} for seat in self.seats}
        self.discarded: dict[str, dict[Card, Literal]] = {seat: {} for seat in self.seats}
        self.left_over: dict[str, dict[Card, Literal]] = {seat: {} for seat in self.seats}
        self.discards: dict[str, dict[Suit, ByRound]] = {seat: {} for seat in self.seats}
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
        """The seat has won the trick before this round, or is the first to lead."""
        self.wins_with = {
            seat: {card: self._may_win(card, row) for card, row in self.plays[seat].items()}
            for seat in self.seats
        }
        self.wins = {seat: self.merge(self.wins_with[seat].values()) for seat in self.seats}
        self._falls: dict[Card, ByRound] = {}

    def falls(self, card: Card) -> ByRound:
        """In which round a tracked card is played, by anyone."""
        if card not in self._falls:
            self._falls[card] = self.merge([p[card] for p in self.plays.values() if card in p])
        return self._falls[card]

    def merge(self, rows: Collection[ByRound]) -> ByRound:
        """For rows of which at most one holds in any round."""
        return [self.formula.any_of_exclusive(row[r] for row in rows) for r in self.rounds]

    def card_wins(self, card: Card) -> list[Literal]:
        return [won for seat in self.seats for won in self.wins_with[seat].get(card, ())]

    def comes_late(self, seat: str, card: Card) -> bool:
        """Whether the seat may get hold of this card only after the first trick."""
        hidden = seat == JARVIS and card in self.position.face_down.values()
        return hidden or self.holdings.draws[seat].get(card, FALSE) != FALSE

    def has_a_fixed_hand(self, seat: str) -> bool:
        """The seat has all its cards from the start, and follows with them until they run out."""
        if self.problem.foul is FoulKind.FOLLOW:
            return False
        return not self.position.draw_ahead and not (seat == JARVIS and self.position.face_down)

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

    def _by_round(self) -> ByRound:
        return [self.formula.new() for _ in self.rounds]

    def _fouls(self, kind: FoulKind) -> ByRound:
        return self._by_round() if self.problem.foul is kind else [FALSE] * len(self.rounds)

    def _order(self) -> list[ByRound]:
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
                anywhere = tracked and not all(Take(card, seat) in each for each in asked)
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

    def _plays_suit(self, seat: str, suit: Suit) -> ByRound:
        rows = [row for card, row in self.plays[seat].items() if card.suit is suit]
        return self.merge([*rows, self.discards[seat][suit]])

    def _may_win(self, card: Card, played: ByRound) -> ByRound:
        return [
            self.formula.new() if literal != FALSE and card.suit in (led, ROCKET) else FALSE
            for literal, led in zip(played, self.suit_of, strict=True)
        ]

"""Counting rounds and discards up to the trick in which a card is played."""

from collections.abc import Mapping

from crew_solver.analysis.reasons.facts import Discards, Rounds, Step, Way
from crew_solver.game.cards import SUITS, Card, Suit, of_suit
from crew_solver.game.position import Position

Support = tuple[Step, ...]


class Layout:
    """The hands by suit. The trick in progress counts as a round that is still to come.

    A card that will be drawn can be played only by its next holder, so it counts as a face-down
    card of that seat. JARVIS's columns and open draws are beyond this.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.seats = position.seats
        draws = position.draws if position.draw_ahead else None
        self.drawn = {card: position.from_seat(seat)[1] for seat, card in (draws or {}).items()}
        self.holder = position.holders() | self.drawn
        self.late = {*position.face_down.values(), *self.drawn}
        """The cards that reach their hand during play."""
        self.cards = {
            (seat, suit): of_suit((c for c, holder in self.holder.items() if holder == seat), suit)
            for seat in self.seats
            for suit in SUITS
        }
        self.face_up = {
            key: tuple(c for c in cards if c not in self.late) for key, cards in self.cards.items()
        }
        played = position.from_seat(position.leader)[: len(position.table)]
        self._on_table = {(seat, position.table[0].suit) for seat in played}

    def spent(self, seat: str, suit: Suit) -> int:
        """1 if the trick in progress is a round of this suit, and the seat has played to it."""
        return int((seat, suit) in self._on_table)

    def length(self, seat: str, suit: Suit) -> int:
        return len(self.face_up[seat, suit]) + self.spent(seat, suit)

    def most_rounds(self, suit: Suit) -> int:
        hidden = len(of_suit(self.late, suit))
        later = max(len(self.face_up[seat, suit]) + self.spent(seat, suit) for seat in self.seats)
        return later + hidden


class Counting:
    """What can happen before `card`, given the cards that cannot be played before it."""

    def __init__(self, layout: Layout, card: Card, frozen: Mapping[Card, Support]) -> None:
        self.layout, self.card, self.frozen = layout, card, frozen

    def rounds(self, suit: Suit, way: Way | None = None, winners: tuple[Card, ...] = ()) -> Step:
        """With a `way`, the card's own trick is a round of this suit too."""
        layout, card = self.layout, self.card
        bounds = [Step(Rounds(suit, layout.most_rounds(suit) - bool(way), card, None, (), way))]
        for seat in layout.seats:
            total = len(layout.cards[seat, suit]) + layout.spent(seat, suit)
            kept = tuple(held for held in layout.face_up[seat, suit] if held in self.frozen)
            if card in kept:
                bounds.append(Step(Rounds(suit, total - 1, card, seat, (card,))))
            if kept:
                support = tuple(step for held in kept for step in self.frozen[held])
                bounds.append(Step(Rounds(suit, total - len(kept), card, seat, kept), support))
            if way is Way.HIGHER and set(winners) <= set(layout.face_up[seat, suit]):
                bounds.append(Step(Rounds(suit, total - 1, card, seat, winners, way)))
        return min(bounds, key=most)

    def chances(
        self, seat: str, suit: Suit, this_trick_too: bool = False
    ) -> tuple[dict[Suit, int], Support]:
        """How often the seat can fail to follow each other suit, and the limits that say so."""
        layout = self.layout
        chances: dict[Suit, int] = {}
        support: list[Step] = []
        for other in SUITS:
            spare = layout.most_rounds(other) - layout.length(seat, other)
            if other is suit or spare <= 0:
                continue
            if held := [card for card in layout.face_up[seat, other] if card in self.frozen]:
                total = len(layout.cards[seat, other]) + layout.spent(seat, other)
                fact = Rounds(other, total - 1, self.card, seat, (held[0],))
                support.append(Step(fact, self.frozen[held[0]]))
                continue
            limit = self.rounds(other)
            limited = most(limit) + this_trick_too - layout.length(seat, other)
            if limited < spare:
                support.append(limit)
            if limited > 0:
                chances[other] = min(spare, limited)
        return chances, tuple(support)

    def discards(self, seat: str, suit: Suit) -> Step:
        chances, support = self.chances(seat, suit)
        return Step(Discards(seat, suit, sum(chances.values()), self.card, tuple(chances)), support)


def most(step: Step) -> int:
    assert isinstance(step.fact, Rounds | Discards)
    return step.fact.most

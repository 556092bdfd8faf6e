"""The rules of a single trick: following suit, and who wins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crew_solver.game.cards import Card, Suit


class Trick(NamedTuple):
    leader: str
    cards: tuple[Card, ...]
    """In playing order."""
    winner: str

    @property
    def winning_card(self) -> Card:
        return best_of(self.cards)


def best_of(cards: Sequence[Card]) -> Card:
    """The card that wins: the highest rocket, or else the highest card of the led suit."""
    best = cards[0]
    for card in cards:
        if card.bit & best.beaten_by:
            best = card
    return best


def players_of(cards: Sequence[Card], leader: int, seats: int) -> list[int]:
    """The seat, by its number, of each card in playing order, and then that of the next card."""
    players = []
    for start in range(0, len(cards) + 1, seats):
        players += [(leader + turn) % seats for turn in range(seats)]
        if trick := cards[start : start + seats]:
            leader = (leader + trick.index(best_of(trick))) % seats
    return players[: len(cards) + 1]


def may_follow_with(card: Card, hand: Iterable[Card], led: Suit) -> bool:
    """A seat has to play the led suit if its hand has any."""
    if card.suit is not led:
        for held in hand:
            if held.suit is led:
                return False
    return True

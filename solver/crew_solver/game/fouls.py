"""Lines that break the rules of play, which a near miss does once."""

from enum import StrEnum
from typing import NamedTuple

from crew_solver.game.cards import Card
from crew_solver.game.position import Position
from crew_solver.game.trick import may_follow_with


class FoulKind(StrEnum):
    LEAD = "lead"
    """A seat leads though it did not win the trick before."""
    FOLLOW = "follow"
    """A seat does not follow suit though it could."""


class Foul(NamedTuple):
    kind: FoulKind
    trick: int
    seat: str
    card: Card


def play_even_a_foul(position: Position, card: Card) -> Foul | None:
    """Plays the card, and returns the foul if it is one. Any other fault raises `IllegalPlay`."""
    trick, seat = len(position.tricks) + 1, position.turn
    holder, hand = position.holders().get(card), position.hands[seat]
    if position.tricks and not position.table and holder and holder != seat:
        position.leader = position.turn = holder
        position.play(card)
        return Foul(FoulKind.LEAD, trick, holder, card)
    if position.table and card in hand and not may_follow_with(card, hand, position.table[0].suit):
        position.put_on_the_table(card)
        return Foul(FoulKind.FOLLOW, trick, seat, card)
    position.play(card)
    return None

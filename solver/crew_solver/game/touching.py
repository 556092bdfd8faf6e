"""Touching cards: two in one hand that are alike, since no live card ranks between them."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from crew_solver.game.cards import SUITS, Card, of_suit
from crew_solver.game.position import Position


def touching_pairs(position: Position, named: Collection[Card]) -> Iterator[tuple[Card, Card]]:
    """Each pair, the lower card first. Swapping the two in a line changes no trick's winner.

    A card is never alike to another if a goal has `named` it, if it is part of one of JARVIS's
    columns, or if it may be drawn.
    """
    singled_out = {*named, *position.face_down, *position.face_down.values()}
    if position.draw_ahead:
        if not position.draws:
            return
        singled_out.update(position.draws.values())
    holders = position.holders()
    for suit in SUITS:
        for low, high in pairwise(of_suit([*holders, *position.table], suit)):
            in_one_hand = low in holders and holders[low] == holders.get(high)
            if in_one_hand and low not in singled_out and high not in singled_out:
                yield low, high

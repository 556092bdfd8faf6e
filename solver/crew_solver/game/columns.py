"""JARVIS's columns as they lie on the table. Each keeps its place through the whole game."""

from collections.abc import Collection
from typing import NamedTuple

from crew_solver.game.cards import Card
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS


class Column(NamedTuple):
    face_up: Card | None
    has_one_face_down: bool = False
    face_down: Card | None = None
    """None if there is none, or if it is not known."""


def columns_of(
    game: GameRecord, in_tricks: Collection[Card], table: Collection[Card], tops: Collection[Card]
) -> list[Column]:
    """`tops` are the cards that were dealt on top of another.

    A card stays face down until the trick that holds its cover is over.
    """
    exchanges = game.given_and_received(JARVIS, is_draw_past=bool(in_tricks))
    columns = []
    for top in game.hands[JARVIS]:
        cover: Card | None = top
        under = game.face_down.get(top)
        for given, received in exchanges:
            cover = received if cover is given else cover
            under = received if under is given else under
        if cover not in in_tricks:
            columns.append(Column(None if cover in table else cover, top in tops, under))
        else:
            columns.append(Column(None if under in in_tricks or under in table else under))
    return columns

"""The ways that a card can take from the deal to the hand that plays it."""

from itertools import product
from typing import NamedTuple

from crew_solver.game.cards import Card
from crew_solver.game.setup import JARVIS
from crew_solver.knowledge.knowledge import Knowledge


class Route(NamedTuple):
    """With no distress signal, draw or JARVIS, there is just one for each seat."""

    dealt_to: str
    under: Card | None
    """For a card that is dealt face down, the card that is dealt on top of it."""
    first_holder: str
    """After any distress signal."""
    last_holder: str
    """After any draw."""
    in_hand_from: float
    """The first trick in which it is not face down."""

    @property
    def is_passed(self) -> bool:
        return self.first_holder != self.dealt_to

    @property
    def is_drawn(self) -> bool:
        return self.last_holder != self.first_holder

    def holder_in(self, trick: int) -> str | None:
        """None while it is face down."""
        if trick < self.in_hand_from:
            return None
        return self.first_holder if trick == 1 else self.last_holder


def routes_of(known: Knowledge) -> list[Route]:
    places: list[tuple[str, Card | None]] = [(seat, None) for seat in known.seats]
    places += [(JARVIS, top) for top in (*known.face_down, *known.unknown_columns)]
    passes = [0, known.distress.direction.step] if known.distress else [0]
    draws = [0] if known.draws is None else [0, 1]
    routes = []
    for (seat, top), passed, drawn in product(places, passes, draws):
        in_hand_from = known.turned_up_for(top) if top else 1
        if top and drawn and not known.tricks:
            in_hand_from = 2  # The draws are stated ahead, and its cover has to be played.
        if not top or not (passed or (drawn and in_hand_from > 2)):
            first_holder = known.neighbour(seat, passed)
            last_holder = known.neighbour(first_holder, drawn)
            routes.append(Route(seat, top, first_holder, last_holder, in_hand_from))
    return routes

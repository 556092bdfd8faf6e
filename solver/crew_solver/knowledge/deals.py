"""The deals that fit what is known. All are equally likely."""

from collections.abc import Iterator
from random import Random
from typing import Any

from propcache import cached_property

from crew_solver.game.cards import Card, cards_of_mask, mask_of
from crew_solver.game.game import Game
from crew_solver.game.setup import JARVIS, Distress
from crew_solver.knowledge.counting import Placings, barred_by, cards_on, open_routes
from crew_solver.knowledge.facts import FactFinder
from crew_solver.knowledge.knowledge import Knowledge, record_fields
from crew_solver.knowledge.routes import Route, routes_of

FEW = 2000
"""With no more fitting deals than this, an answer rests on all of them."""

Layout = tuple[list[int], list[tuple[int, int]]]
"""A mask for each seat's hand, and the numbers of each face-down card and of its cover."""


class FittingDeals:
    """They are numbered from 0. Where cards change hands, each way that they can is a deal."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.routes = routes_of(known)
        self.facts = list(FactFinder(known, self.routes).facts())
        self._placings = Placings(known, self.routes, self.facts)
        self.count = self._placings.count

    def numbers(self, wanted: int, random: Random) -> Iterator[int]:
        """So many different ones in random order, or all if there are no more."""
        if self.count <= 2 * wanted:
            yield from random.sample(range(self.count), min(wanted, self.count))
            return
        drawn: set[int] = set()
        while len(drawn) < wanted:
            number = random.randrange(self.count)
            if number not in drawn:
                drawn.add(number)
                yield number

    def routes_in(self, number: int) -> dict[Card, Route]:
        placing = self._placings[number]
        return {
            card: route
            for index, route in enumerate(self.routes)
            for card in cards_of_mask(cards_on(placing, index))
        }

    def game(self, number: int) -> Game:
        """Without any task that is still hidden."""
        known = self.known
        routes = sorted(self.routes_in(number).items(), key=lambda pair: pair[0].number)
        hands = {
            seat: hand if seat == JARVIS else tuple(c for c, r in routes if r.dealt_to == seat)
            for seat, hand in known.hands.items()
        }
        passes = {route.dealt_to: card for card, route in routes if route.is_passed}
        changed: dict[str, Any] = {
            "hands": hands,
            "face_down": {route.under: card for card, route in routes if route.under},
            "distress": known.distress and Distress(known.distress.direction, passes),
            "draws": {route.first_holder: card for card, route in routes if route.is_drawn} or None,
        }
        return Game(**record_fields(known) | changed)

    def layout(self, number: int) -> Layout:
        """Where the cards are at the start of the trick in progress, for the engines."""
        placing, left = self._placings[number], self._cards_left
        hands, columns = [0] * len(self.known.hands), []
        for route, (seat, cover) in enumerate(self._places_now):
            cards = cards_on(placing, route) & left
            if cover is None:
                hands[seat] |= cards
            else:
                columns.append((cards.bit_length() - 1, cover))
        return hands, columns

    @cached_property
    def _cards_left(self) -> int:
        return ~mask_of(card for trick in self.known.tricks for card in trick.cards)

    @cached_property
    def _places_now(self) -> list[tuple[int, int | None]]:
        """For each route, its seat's number, and its cover's if it is still face down."""
        known, now = self.known, len(self.known.tricks) + 1
        places: list[tuple[int, int | None]] = []
        for route in self.routes:
            holder = route.holder_in(now)
            cover = known.cover_of(route.under).number if route.under and not holder else None
            places.append((known.seats.index(holder or JARVIS), cover))
        return places

    def possible_cards(self, only_public: bool = False) -> dict[str, set[Card]]:
        """What no fact rules out for each seat now, played cards included. Sizes are left aside."""
        facts = [fact for fact in self.facts if fact.is_public or not only_public]
        barred, now = barred_by(facts, len(self.routes)), len(self.known.tricks) + 1
        possible: dict[str, set[Card]] = {seat: set() for seat in self.known.seats}
        for card in self.known.in_play:
            for route in open_routes(card, barred):
                possible[self.routes[route].holder_in(now) or JARVIS].add(card)
        return possible

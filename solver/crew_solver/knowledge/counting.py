"""Numbers the ways to put every card on a route, so that a random number is a uniform deal.

The cards are placed one by one. How the rest can be placed depends only on the *state*: the room
that is left in each hand, and which of the facts about "some card" have come true. So each state is
counted once. A *placing* is one integer, with a mask of cards for each route.
"""

from bisect import bisect
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK, Card
from crew_solver.game.errors import InputError
from crew_solver.knowledge.facts import Fact, Some
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.knowledge.routes import Route
from crew_solver.wording import say

_CARDS = len(FULL_DECK)
_ALL_CARDS = (1 << _CARDS) - 1
_MOST_STATES = 500_000
"""One seat's knowledge never needs as many, and they take some seconds."""
_BITS_A_COUNT = 6
_GUARD = 1 << _BITS_A_COUNT - 1
"""The counts of a state are packed into one integer. One that goes below 0 loses this bit."""


class _Option(NamedTuple):
    """One route for one card."""

    cost: int
    makes_true: int
    placing: int


class _Step(NamedTuple):
    options: list[_Option]
    needed: int
    """The flags that have to be true once this card is placed."""
    not_both: list[int]
    """The pairs of flags that must not be."""


class _Node(NamedTuple):
    """The placings from one state on. Those of its nth branch are numbered from `starts[n]`."""

    total: int
    starts: list[int]
    branches: list[tuple[int, "_Node"]]


_DONE, _DEAD_END = _Node(1, [], []), _Node(0, [], [])


def cards_on(placing: int, route: int) -> int:
    return placing >> _CARDS * route & _ALL_CARDS


def open_routes(card: Card, barred: Sequence[int]) -> list[int]:
    return [route for route, cards in enumerate(barred) if not cards >> card.number & 1]


def barred_by(facts: Iterable[Fact], routes: int) -> list[int]:
    barred = [0] * routes
    for fact in facts:
        barred = [before | more for before, more in zip(barred, fact.barred, strict=True)]
    return barred


class Placings:
    """Making it raises `InputError` if there are too many states."""

    def __init__(self, known: Knowledge, routes: Sequence[Route], facts: Sequence[Fact]) -> None:
        room = _room_of(known, routes)
        unit = {place: 1 << _BITS_A_COUNT * index for index, place in enumerate(room)}
        self._guards = _GUARD * sum(unit.values())
        self._may_stay_free = sum(unit[seat] for seat in known.seats if seat not in known.sizes)
        self._costs = [sum(unit[place] for place in _places_taken(route)) for route in routes]
        self._first_flag = 1 << _BITS_A_COUNT * len(room)
        self._steps = self._steps_for(known.in_play, barred_by(facts, len(routes)), facts)
        self._nodes: list[dict[int, _Node]] = [{} for _ in self._steps]
        self._states = 0
        start = self._guards + sum(count * unit[place] for place, count in room.items())
        self._root, self._settled = self._node(0, start), 0
        while len(self._root.branches) == 1:
            placing, self._root = self._root.branches[0]
            self._settled += placing
        self.count = self._root.total

    def __getitem__(self, number: int) -> int:
        placing, (_, starts, branches) = self._settled, self._root
        while branches:
            branch = bisect(starts, number) - 1
            number -= starts[branch]
            card, (_, starts, branches) = branches[branch]
            placing += card
        return placing

    def _steps_for(
        self, cards: Sequence[Card], barred: Sequence[int], facts: Sequence[Fact]
    ) -> list[_Step]:
        """The cards with no choice come first, while there is only one state."""
        choices = {card: open_routes(card, barred) for card in cards}
        cards = sorted(cards, key=lambda card: len(choices[card]) > 1)
        needs = [fact.needs for fact in facts if fact.needs]
        pairs = [fact.not_both for fact in facts if fact.not_both]
        somes = [*needs, *(some for pair in pairs for some in pair)]
        flag = {some: self._first_flag << index for index, some in enumerate(somes)}

        def last_card_of(*somes: Some) -> Card:
            named = [c for c in cards if any(some.cards >> c.number & 1 for some in somes)]
            return named[-1] if named else cards[0]

        def option(card: Card, route: int) -> _Option:
            true = [some for some in flag if some.cards >> card.number & 1 and route in some.routes]
            placing = 1 << _CARDS * route + card.number
            return _Option(self._costs[route], sum(flag[some] for some in true), placing)

        needs_after = {some: last_card_of(some) for some in needs}
        pairs_after = {pair: last_card_of(*pair) for pair in pairs}
        return [
            _Step(
                [option(card, route) for route in choices[card]],
                sum(flag[some] for some, last in needs_after.items() if last is card),
                [flag[a] | flag[b] for (a, b), last in pairs_after.items() if last is card],
            )
            for card in cards
        ]

    def _node(self, depth: int, state: int) -> _Node:
        if depth == len(self._steps):
            return _DEAD_END if state & ~self._guards & ~self._may_stay_free else _DONE
        known = self._nodes[depth].get(state)
        if known:
            return known
        self._states += 1
        if self._states > _MOST_STATES:
            message = say("too little is known to count the deals that fit; give a whole hand")
            raise InputError.of("limit", message)
        options, needed, not_both = self._steps[depth]
        guards, total, starts, branches = self._guards, 0, [], []
        for cost, makes_true, placing in options:
            after = state - cost | makes_true
            if after & guards != guards:
                continue
            if needed or not_both:
                if after & needed != needed or any(after & pair == pair for pair in not_both):
                    continue
                after &= ~needed & ~sum(not_both)
            child = self._node(depth + 1, after)
            if child.total:
                starts.append(total)
                branches.append((placing, child))
                total += child.total
        node = self._nodes[depth][state] = _Node(total, starts, branches)
        return node


def _places_taken(route: Route) -> list[Hashable]:
    """A card takes room where it is dealt, and as the one card that a seat passes or loses."""
    places: list[Hashable] = [(route.under,) if route.under else route.dealt_to]
    if route.is_passed:
        places.append(("passed by", route.dealt_to))
    if route.is_drawn:
        places.append(("drawn from", route.first_holder))
    return places


def _room_of(known: Knowledge, routes: Sequence[Route]) -> dict[Hashable, int]:
    room = {place: 1 for route in routes for place in _places_taken(route)}
    longest = len(known.in_play) // len(known.seats) + 1
    for seat in known.seats:
        columns = {route.under for route in routes if route.dealt_to == seat and route.under}
        room[seat] = known.sizes.get(seat, longest) - len(columns)
    return room

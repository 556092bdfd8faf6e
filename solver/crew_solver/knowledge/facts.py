"""All that is on record about where the cards are, as separate facts that can each be named."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crew_solver.game.cards import FULL_DECK, ROCKET, SUITS, Card, mask_of, of_suit
from crew_solver.game.setup import JARVIS, Call, Claim
from crew_solver.knowledge.knowledge import Knowledge, Move
from crew_solver.knowledge.routes import Route
from crew_solver.wording import Phrase, say

_OF_SUIT = {suit: mask_of(of_suit(FULL_DECK, suit)) for suit in SUITS}


class Some(NamedTuple):
    """At least one of these cards takes one of these routes."""

    cards: int
    routes: frozenset[int]


@dataclass(frozen=True)
class Fact:
    text: Phrase
    key: str
    """The key of the game file under which it stands."""
    barred: Sequence[int]
    """For each route, the cards that cannot have taken it."""
    is_public: bool = True
    is_about_a_suit: bool = False
    needs: Some | None = None
    not_both: tuple[Some, Some] | None = None


class FactFinder:
    def __init__(self, known: Knowledge, routes: Sequence[Route]) -> None:
        self._known, self._routes = known, routes

    def facts(self) -> Iterator[Fact]:
        yield from self._of_the_deal()
        yield from self._of_the_exchanges()
        played = 0
        for move in self._known.moves:
            played |= mask_of([move.card])
            yield from self._of_a_move(move, played)
        for call in self._known.radio:
            if call.before <= len(self._known.tricks) + 1:
                yield self._of_a_call(call)

    def _only_on(self, cards: Iterable[Card], is_open: Callable[[Route], bool]) -> list[int]:
        mask = mask_of(cards)
        return [0 if is_open(route) else mask for route in self._routes]

    def _alone_on(self, card: Card, is_its_route: Callable[[Route], bool]) -> list[int]:
        """The card takes one of these routes, and no other card does."""
        mask = mask_of([card])
        return [~mask if is_its_route(route) else mask for route in self._routes]

    def _not_held(self, cards: int, seat: str, trick: int) -> list[int]:
        return [cards if route.holder_in(trick) == seat else 0 for route in self._routes]

    def _of_the_deal(self) -> Iterator[Fact]:
        known = self._known
        for card, seat in known.announced.items():
            yield self._announced(card, seat)
        for seat, hand in known.hands.items():
            for card in hand:
                yield self._dealt(card, seat, None)
        for top, card in known.face_down.items():
            yield self._dealt(card, JARVIS, top)

    def _announced(self, card: Card, seat: str) -> Fact:
        text = say("{seat} was dealt {card:code}", seat=seat, card=card)
        return Fact(text, "hands", self._only_on([card], lambda route: route.dealt_to == seat))

    def _dealt(self, card: Card, seat: str, top: Card | None) -> Fact:
        text = say("{seat} was dealt {card:code}", seat=seat, card=card)
        if top:
            text = say("{card:code} lay under {top:code}", card=card, top=top)
        barred = self._only_on([card], lambda route: (route.dealt_to, route.under) == (seat, top))
        return Fact(text, "hands", barred, is_public=seat == JARVIS)

    def _of_the_exchanges(self) -> Iterator[Fact]:
        known = self._known
        if known.distress:
            barred = self._only_on(of_suit(FULL_DECK, ROCKET), lambda route: not route.is_passed)
            yield Fact(say("no rocket may be passed"), "distress", barred)
            for seat, card in known.distress.cards.items():
                yield self._passed(card, seat)
        for seat, card in (known.draws or {}).items():
            yield self._drawn(card, seat)

    def _passed(self, card: Card, seat: str) -> Fact:
        barred = self._alone_on(card, lambda route: route.is_passed and route.dealt_to == seat)
        text = say("{seat} passed {card:code}", seat=seat, card=card)
        return Fact(text, "distress", barred, is_public=False)

    def _drawn(self, card: Card, seat: str) -> Fact:
        barred = self._alone_on(card, lambda route: route.is_drawn and route.first_holder == seat)
        text = say("{card:code} was drawn from {seat}", seat=seat, card=card)
        return Fact(text, "draws", barred, is_public=False)

    def _of_a_move(self, move: Move, played: int) -> Iterator[Fact]:
        """`played` are the cards up to this one."""
        trick, seat, card, lead = move
        text = say("{seat} played {card:code} in trick {trick}", seat=seat, card=card, trick=trick)
        yield Fact(text, "played", self._in_hand(card, seat, trick))
        if card.suit is not lead.suit:
            text = say(
                "{seat} did not follow {suit:all} in trick {trick}",
                seat=seat,
                suit=lead.suit,
                trick=trick,
            )
            barred = self._not_held(_OF_SUIT[lead.suit] & ~played, seat, trick)
            yield Fact(text, "played", barred, is_about_a_suit=True)

    def _in_hand(self, card: Card, seat: str, trick: int) -> list[int]:
        """A card that is played or shown before the draw is not drawn."""
        return self._only_on(
            [card], lambda route: route.holder_in(trick) == seat == route.last_holder
        )

    def _of_a_call(self, call: Call) -> Fact:
        seat, card, trick = call.seat, call.card, call.before
        earlier = self._known.played[: (trick - 1) * len(self._known.hands)]
        suit = _OF_SUIT[card.suit] & ~mask_of(earlier)
        held = frozenset(i for i, r in enumerate(self._routes) if r.holder_in(trick) == seat)
        lower = Some(suit & (mask_of([card]) - 1), held)
        higher = Some(suit & ~lower.cards & ~mask_of([card]), held)
        denied = {
            Claim.HIGHEST: higher.cards,
            Claim.LOWEST: lower.cards,
            Claim.ONLY: higher.cards | lower.cards,
            None: 0,
        }
        shown, not_held = self._in_hand(card, seat, trick), denied[call.claim]
        return Fact(
            describe_call(call),
            "radio",
            [a | b for a, b in zip(shown, self._not_held(not_held, seat, trick), strict=True)],
            is_about_a_suit=True,
            needs={Claim.HIGHEST: lower, Claim.LOWEST: higher}[call.claim]
            if call.claim in (Claim.HIGHEST, Claim.LOWEST)
            else None,
            not_both=None if call.claim else (lower, higher),
        )


def describe_call(call: Call) -> Phrase:
    return say(
        "{seat} showed {what} before trick {trick}",
        seat=call.seat,
        what=describe_shown(call),
        trick=call.before,
    )


def describe_shown(call: Call) -> Phrase:
    card = call.card
    return {
        Claim.HIGHEST: say("{card} as its highest {suit}", card=card, suit=card.suit),
        Claim.LOWEST: say("{card} as its lowest {suit}", card=card, suit=card.suit),
        Claim.ONLY: say("{card} as its only {suit}", card=card, suit=card.suit),
        None: say("{card}", card=card),
    }[call.claim]

"""Samples the cards that change hands: those of a distress signal, and those of an open draw."""

from collections.abc import Collection, Mapping
from math import log
from random import Random

from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS, Direction, Distress

# Both tuned.
_TOLERANCE = 0.2
_TRIES_BEFORE_A_FRESH_START = 20


class Signals:
    """A signal with which the search gets far is often close to one that wins.

    So this climbs: it changes one seat's card, and keeps the change if that promises about as much.
    """

    def __init__(self, position: Position, random: Random) -> None:
        self._random = random
        self._colours = {
            seat: [card for card in hand if card.suit is not ROCKET]
            for seat, hand in position.hands.items()
        }
        self._current: Distress | None = None
        self._score = 0.0
        self._tries = 0
        self._scores: dict[tuple[str, ...], float] = {}

    @property
    def are_possible(self) -> bool:
        """Every seat has a card that it may pass."""
        return all(self._colours.values())

    def propose(self, is_climbing: bool) -> Distress:
        """One that has been tried comes again only if nothing new turns up."""
        for _ in range(_TRIES_BEFORE_A_FRESH_START):
            signal = self._neighbour() if is_climbing else self._fresh()
            if _key(signal) not in self._scores:
                break
            self._consider(signal)
        return signal

    def note(self, signal: Distress, promise: int) -> None:
        """It has not won."""
        self._scores[_key(signal)] = log(promise + 1)
        self._consider(signal)

    def _fresh(self) -> Distress:
        direction = self._random.choice(list(Direction))
        return Distress(direction, {s: self._random.choice(c) for s, c in self._colours.items()})

    def _neighbour(self) -> Distress:
        if not self._current:
            return self._fresh()
        seat = self._random.choice(list(self._colours))
        cards = {**self._current.cards, seat: self._random.choice(self._colours[seat])}
        return Distress(self._current.direction, cards)

    def _consider(self, signal: Distress) -> None:
        score = self._scores[_key(signal)]
        self._tries = 0 if score > self._score else self._tries + 1
        if score > self._score - _TOLERANCE * self._random.expovariate(1):
            self._current, self._score = signal, score
        if self._tries > _TRIES_BEFORE_A_FRESH_START:
            self._current, self._score, self._tries = None, 0, 0


def _key(signal: Distress) -> tuple[str, ...]:
    return signal.direction, *signal.cards.values()


def random_draws(position: Position, excluded: Collection[Card], random: Random) -> dict[str, Card]:
    draws = {}
    for seat, hand in position.hands.items():
        cards = [card for card in hand if card not in excluded]
        if seat == JARVIS:
            cards += position.face_down.values()
        draws[seat] = random.choice(cards)
    return draws


def can_be_drawn(position: Position, draws: Mapping[str, Card] | None) -> bool:
    """Stated draws may name a card that reaches its seat only by a particular distress signal."""
    if not position.draw_ahead or not draws:
        return True
    return all(card in position.cards_of(seat) for seat, card in draws.items())

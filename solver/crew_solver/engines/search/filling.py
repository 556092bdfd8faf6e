"""From the tricks that the lazy search has found to real cards.

It leaves open which plain cards were played. It has made sure that some choice fits.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from crew_solver.engines.search.bits import BIT, COLOURS, SUIT, SUIT_OF, FoundTrick
from crew_solver.game.position import Position
from crew_solver.game.setup import JARVIS


def filled(position: Position, line: Sequence[FoundTrick], named: int) -> list[int]:
    """The cards of each trick. No seat plays a `named` card unless the search says so."""
    hands = [sum(BIT[card.number] for card in position.cards_of(seat)) for seat in position.seats]
    return _Filler(position.seats, hands, named, line).fill()


class _Filler:
    def __init__(
        self, seats: Sequence[str], hands: list[int], named: int, line: Sequence[FoundTrick]
    ) -> None:
        self._hands, self._line = hands, line
        explicit = named | ~sum(SUIT[:COLOURS])
        for _, cards, _, _ in line:
            explicit |= cards
        self._plain = [
            0 if seat == JARVIS else hand & ~explicit
            for seat, hand in zip(seats, hands, strict=True)
        ]

    def fill(self) -> list[int]:
        """The cards of each trick."""
        played = [cards for _, cards, _, _ in self._line]
        for suit in range(COLOURS):
            rounds = [index for index, (led, _, _, _) in enumerate(self._line) if led == suit]
            for index, cards in zip(rounds, next(self._follow(rounds, SUIT[suit])), strict=True):
                played[index] |= cards
        for seat, hand in enumerate(self._hands):
            discards = iter(self._to_discard(seat, self._plain[seat] & ~sum(played)))
            played = [cards if cards & hand else cards | next(discards) for cards in played]
        return played

    def _follow(self, rounds: Sequence[int], left: int) -> Iterator[list[int]]:
        """Each way to choose plain cards for these rounds, so that the right seats win them."""
        if not rounds:
            yield []
            return
        suit, cards, best, shedders = self._line[rounds[0]]
        choices = []
        for seat, hand in enumerate(self._hands):
            if shedders >> seat & 1:
                left &= ~hand
            elif self._plain[seat] & left and not cards & hand:
                choices.append(_each(self._plain[seat] & left))
        winner = next(hand for hand in self._hands if hand & BIT[best])
        for chosen in map(sum, product(*choices)):
            highest = BIT[((cards | chosen) & SUIT[suit]).bit_length() - 1]
            if SUIT_OF[best] != suit or highest & winner:
                yield from ([chosen, *later] for later in self._follow(rounds[1:], left ^ chosen))

    def _to_discard(self, seat: int, cards: int) -> list[int]:
        """First those that the seat sheds, in that order."""
        shed = [SUIT[suit] for suit, _, _, shedders in self._line if shedders >> seat & 1]
        return [card for suit in (*shed, ~sum(shed)) for card in _each(cards & suit)]


def _each(cards: int) -> list[int]:
    return [bit for bit in BIT if cards & bit]

"""Inside the prover a card is its number, a suit or a seat its index, and a set of cards a mask."""

from functools import lru_cache

from crew_solver.game.cards import FULL_DECK, ROCKET, SUITS, Card, mask_of

ALL_SUITS = range(len(SUITS))
ROCKETS = SUITS.index(ROCKET)


SUIT_OF = [SUITS.index(card.suit) for card in FULL_DECK]
SUIT = [mask_of(card for card in FULL_DECK if card.suit is suit) for suit in SUITS]
BEATS = [card.beaten_by for card in FULL_DECK]
"""For each card, the cards that take a trick from it."""


@lru_cache(maxsize=1 << 14)
def each(mask: int) -> tuple[int, ...]:
    """The numbers of the cards, rising."""
    numbers = []
    while mask:
        numbers.append(highest(mask & -mask))
        mask &= mask - 1
    return tuple(numbers)


def cards_of(mask: int) -> tuple[Card, ...]:
    return tuple(FULL_DECK[number] for number in each(mask))


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def is_single(mask: int) -> bool:
    return mask.bit_count() == 1

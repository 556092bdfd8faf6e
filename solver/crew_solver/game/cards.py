"""The 40 cards."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from operator import attrgetter

from crew_solver.wording import Phrase, say


class Suit(StrEnum):
    PINK = "P"
    BLUE = "B"
    GREEN = "G"
    YELLOW = "Y"
    ROCKET = "R"

    def worded(self, style: str = "") -> str:
        """The suit's name in the language in force.

        The style `code` gives its letter, and `all` the name of all its cards: "pink", "rockets".
        """
        if style == "all" and self is Suit.ROCKET:
            return str(say("rockets"))
        if style == "code":
            return str(say("PBGYR"))[SUITS.index(self)]
        names = say("pink"), say("blue"), say("green"), say("yellow"), say("rocket")
        return str(names[SUITS.index(self)])


SUITS = tuple(Suit)
ROCKET = Suit.ROCKET
COLOURS = SUITS[:-1]


class Card(StrEnum):
    """A card is its short name: `Card("G5")`, `Card.G5` and `"G5"` are equal."""

    __slots__ = ("beaten_by", "bit", "number", "rank", "suit")  # These are much quicker to read.

    suit: Suit
    rank: int
    number: int
    """The place in the sorted deck, from 0."""
    bit: int
    """The card in a mask of cards."""
    beaten_by: int
    """A mask of the cards that take a trick which this one is winning."""

    def __init__(self, name: str) -> None:
        self.suit = Suit(name[0])
        self.rank = int(name[1])
        self.number = 9 * SUITS.index(self.suit) + self.rank - 1
        self.bit = 1 << self.number

    P1 = "P1"
    P2 = "P2"
    P3 = "P3"
    P4 = "P4"
    P5 = "P5"
    P6 = "P6"
    P7 = "P7"
    P8 = "P8"
    P9 = "P9"
    B1 = "B1"
    B2 = "B2"
    B3 = "B3"
    B4 = "B4"
    B5 = "B5"
    B6 = "B6"
    B7 = "B7"
    B8 = "B8"
    B9 = "B9"
    G1 = "G1"
    G2 = "G2"
    G3 = "G3"
    G4 = "G4"
    G5 = "G5"
    G6 = "G6"
    G7 = "G7"
    G8 = "G8"
    G9 = "G9"
    Y1 = "Y1"
    Y2 = "Y2"
    Y3 = "Y3"
    Y4 = "Y4"
    Y5 = "Y5"
    Y6 = "Y6"
    Y7 = "Y7"
    Y8 = "Y8"
    Y9 = "Y9"
    R1 = "R1"
    R2 = "R2"
    R3 = "R3"
    R4 = "R4"

    def __repr__(self) -> str:
        return self.value

    def beats(self, best: "Card") -> bool:
        """Whether this card takes a trick that `best` is winning."""
        return self.rank > best.rank if self.suit is best.suit else self.suit is ROCKET

    def worded(self, style: str = "") -> str:
        """`green 5`, or with the style `code` `G5`, in the language in force."""
        return f"{self.suit.worded(style)}{'' if style == 'code' else ' '}{self.rank}"


FULL_DECK = tuple(Card)
for _card in FULL_DECK:
    _card.beaten_by = sum(other.bit for other in FULL_DECK if other.beats(_card))
CHALLENGE_DECK = tuple(c for c in FULL_DECK if c.suit is not Suit.GREEN and c is not Card.R1)

_NUMBER = attrgetter("number")


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards as a player would sort them: by suit, then rising."""
    return tuple(sorted(cards, key=_NUMBER))


def of_suit(cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
    return in_order(card for card in cards if card.suit is suit)


def mask_of(cards: Iterable[Card]) -> int:
    """A bit for each card, by its number."""
    mask = 0
    for card in cards:
        mask |= card.bit
    return mask


def cards_of_mask(mask: int) -> list[Card]:
    return [card for card in FULL_DECK if mask >> card.number & 1]


def cards_in(phrase: Phrase) -> tuple[Card, ...]:
    """The cards that a sentence names."""
    subjects = (piece.subject for piece in phrase.pieces())
    return in_order({subject for subject in subjects if isinstance(subject, Card)})


def column_of(card: Card, face_down: Mapping[Card, Card]) -> tuple[Card, ...]:
    """The card, and the one under it if it is one of JARVIS's covers."""
    return (card, face_down[card]) if card in face_down else (card,)

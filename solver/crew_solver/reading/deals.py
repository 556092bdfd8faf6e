"""Checks that the hands of a file are a deal."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import permutations

from crew_solver.game import objections
from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, in_order
from crew_solver.game.deal_rules import (
    column_count,
    due_sizes,
    due_sizes_in_an_endgame,
    jarvis_fault,
)
from crew_solver.game.dealing import NAMES
from crew_solver.game.setup import JARVIS
from crew_solver.reading.faults import Place
from crew_solver.reading.parser import Parser, place_within
from crew_solver.reading.tree import Node
from crew_solver.wording import Phrase, say, say_count

_FULL, _CHALLENGE = frozenset(FULL_DECK), frozenset(CHALLENGE_DECK)


@dataclass
class WrittenHand:
    """One seat's cards as a file gives them."""

    seat: str
    key: Node
    cards: list[Card] = field(default_factory=list)
    """Including face-down cards."""
    face_down: dict[Card, Card] = field(default_factory=dict)
    is_rest: bool = False
    """It is written as `rest`, and so holds every card that no other hand has."""
    value: Node = None
    """What the file has after the seat's name, which is `key`."""
    is_written: bool = True
    """False for a seat that only `seats` names."""
    cards_played: int = 0
    """How many of its cards come from `played`, and not from `hands`."""

    unknown: int = 0
    """How many times it has a `?`."""

    @property
    def is_wholly_unknown(self) -> bool:
        """In a game with unknown cards. Not even its size is written."""
        return not self.cards and (self.unknown == 1 or self.is_rest or not self.is_written)

    @property
    def face_up(self) -> tuple[Card, ...]:
        if self.seat == JARVIS:
            return tuple(card for card in self.cards if card not in self.face_down.values())
        return in_order(self.cards)


@dataclass
class WrittenDeal:
    """The hands of a file. Its checks report to the parser."""

    parser: Parser
    hands: list[WrittenHand]
    challenge: bool
    endgame: bool
    all_words_are_cards: bool

    def check(self) -> None:
        parser, deck = self.parser, _CHALLENGE if self.challenge else _FULL
        if self.challenge and len(self.hands) > 3:
            message = say("the challenge deck is for 2 or 3 players")
            parser.fault("seats", parser.keys["deck"], message)
            return
        if not self._check_the_rest():
            return
        for hand in self.hands:
            if hand.is_rest:
                hand.cards = list(deck.difference(*(other.cards for other in self.hands)))
        dealt = {card for hand in self.hands for card in hand.cards}
        if dealt == _CHALLENGE and not self.challenge and not self.endgame:
            message = say("these are the cards of the challenge deck; add `deck: challenge`")
            parser.fault("missing", parser.keys["hands"], message)
            return
        for card in in_order(dealt - deck):
            parser.fault(
                "no-such-card",
                self._first_place(card),
                objections.not_in_the_deck(card),
            )
        missing = () if self.endgame else in_order(deck - dealt)
        if (
            missing
            and {len(hand.cards) for hand in self.hands} == {len(missing)}
            and len(self.hands) < 5
        ):
            message = say(
                "a whole hand is missing; add a seat with `rest` for {cards:code}", cards=missing
            )
            parser.fault("missing", parser.keys["hands"], message)
            return
        if sum(len(hand.cards) for hand in self.hands) > len(dealt):
            missing = self._check_for_doubles(missing)
        self._check_sizes(deck, missing)
        self._warn_of_sorted_seats()
        self._check_jarvis(deck)

    def check_what_is_left(self, exchanged: Collection[Card]) -> bool:
        """The checks that also hold for the cards left after play. True if they pass.

        A card that changed hands may stand both in a hand as dealt and among the cards left.
        """
        faults = len(self.parser.faults)
        self._check_the_rest()
        self._check_for_doubles(missing=(), allowed=exchanged)
        return len(self.parser.faults) == faults

    def _check_the_rest(self) -> bool:
        rests = [hand for hand in self.hands if hand.is_rest]
        if rests and (len(rests) > 1 or self.endgame or rests[0].seat == JARVIS):
            message = say(
                "`rest` can stand for one hand only, not for JARVIS, and not in an endgame"
            )
            self.parser.fault("ambiguous", rests[-1].value, message)
            return False
        return True

    def _places(self, card: Card) -> list[tuple[str, Place | None]]:
        quiet = Parser()
        quiet.letters = self.parser.letters
        return [
            (hand.seat, place_within(text, mention.start, mention.end))
            for hand in self.hands
            if not hand.is_rest
            for mention, text in quiet.mentions(hand.value)
            if mention.card is card
        ]

    def _first_place(self, card: Card) -> Node | Place:
        places = self._places(card)
        return places[0][1] if places else self.parser.keys.get("played")

    def _check_for_doubles(
        self, missing: tuple[Card, ...], allowed: Collection[Card] = ()
    ) -> tuple[Card, ...]:
        """Reports cards that are dealt twice, and returns the missing cards not yet reported.

        A card typed twice usually stands for one that is missing, so one message names both.
        """
        counts = Counter(card for hand in self.hands for card in hand.cards if card not in allowed)
        for card in in_order(card for card, count in counts.items() if count > 1):
            (first, there), (second, here), *_ = self._places(card)
            message = say(
                "{card:code} is dealt twice, to {second} here and to {first} on line {line}",
                card=card,
                first=first,
                second=second,
                line=there.line if there else "?",
            )
            if missing:
                message = say("{one}; {other}", one=message, other=describe_missing(missing))
            self.parser.fault("dealt-twice", here, message)
            missing = ()
        return missing

    def _check_sizes(self, deck: Collection[Card], missing: tuple[Card, ...]) -> None:
        sizes = {hand.seat: len(hand.cards) for hand in self.hands}
        if self.endgame:
            dues = due_sizes_in_an_endgame(deck, sizes)
        else:
            dues = due_sizes(deck, sizes.keys(), sizes)
        for hand in self.hands:
            size, due = sizes[hand.seat], dues[hand.seat]
            if (size > due and not hand.is_rest) or (size != due and self.all_words_are_cards):
                message = objections.wrong_hand_size(hand.seat, size, due)
                if hand.cards_played:
                    message = say(
                        "{seat} has {left} left and played {played}, and should have {due} in all",
                        seat=hand.seat,
                        left=size - hand.cards_played,
                        played=hand.cards_played,
                        due=due,
                    )
                if size < due and missing:
                    message = say("{one}; {other}", one=message, other=describe_missing(missing))
                    missing = ()
                self.parser.fault("hand-size", hand.key, message)
        if missing:
            last = self.parser.faults[-1].place if self.parser.faults else None
            self.parser.fault(
                "missing", last or self.parser.keys["hands"], describe_missing(missing)
            )

    def _warn_of_sorted_seats(self) -> None:
        seats = [hand.seat for hand in self.hands]
        if is_compass_out_of_order(seats) and "seats" not in self.parser.keys:
            message = say(
                "the seats play in the order written, {seats}, which is not clockwise; "
                "a line `seats:` with the names sets the order",
                seats=seats,
            )
            self.parser.warn("seating", self.parser.keys["hands"], message)

    def _check_jarvis(self, deck: Collection[Card]) -> None:
        if JARVIS not in self.parser.seats or not self.all_words_are_cards:
            return
        hands = {hand.seat: hand for hand in self.hands}
        jarvis = hands[JARVIS]
        due_columns = None if self.endgame else column_count(deck)
        if fault := jarvis_fault(hands, jarvis.cards, len(jarvis.face_down), due_columns):
            where = self._first_place(Card.R4) if Card.R4 in jarvis.cards else jarvis.key
            self.parser.fault(fault.kind, where, fault.message)


_COMPASS_OUT_OF_ORDER = {
    seats for seats in permutations(NAMES[:4]) if " ".join(seats) not in " ".join(NAMES[:4] * 2)
}


def is_compass_out_of_order(seats: Collection[str]) -> bool:
    """A program that sorts keys reseats the crew. Only compass names show that."""
    return tuple(seats) in _COMPASS_OUT_OF_ORDER


def describe_missing(cards: tuple[Card, ...]) -> Phrase:
    return say_count("{cards:code} is missing", "{cards:code} are missing", len(cards), cards=cards)

"""Checks that the hands of a file are a deal."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, in_order
from crew_solver.game.dealing import NAMES
from crew_solver.game.game import JARVIS
from crew_solver.reading.faults import Place
from crew_solver.reading.sheet import Sheet, within
from crew_solver.reading.tree import Node
from crew_solver.wording import Phrase, say, say_count

_FULL, _CHALLENGE = frozenset(FULL_DECK), frozenset(CHALLENGE_DECK)


@dataclass
class Hand:
    seat: str
    key: Node
    cards: list[Card] = field(default_factory=list)
    """Face down too."""
    face_down: dict[Card, Card] = field(default_factory=dict)
    is_rest: bool = False
    value: Node = None
    is_written: bool = True
    """False for a seat that only `seats` names."""
    cards_played: int = 0
    """How many of its cards come from `played`, and not from `hands`."""

    @property
    def face_up(self) -> tuple[Card, ...]:
        if self.seat == JARVIS:
            return tuple(card for card in self.cards if card not in self.face_down.values())
        return in_order(self.cards)


@dataclass
class Deal:
    sheet: Sheet
    hands: list[Hand]
    challenge: bool
    endgame: bool
    complete: bool
    """Every word of the hands was a card."""

    def check(self) -> None:
        sheet, deck = self.sheet, _CHALLENGE if self.challenge else _FULL
        if self.challenge and len(self.hands) > 3:
            return sheet.fault(
                "seats", sheet.keys["deck"], say("the challenge deck is for 2 or 3 players")
            )
        if not self._check_the_rest():
            return None
        for hand in self.hands:
            if hand.is_rest:
                hand.cards = [*deck.difference(*(other.cards for other in self.hands))]
        dealt = {card for hand in self.hands for card in hand.cards}
        if dealt == _CHALLENGE and not self.challenge and not self.endgame:
            message = say("these are the cards of the challenge deck; add `deck: challenge`")
            return sheet.fault("missing", sheet.keys["hands"], message)
        for card in in_order(dealt - deck):
            sheet.fault(
                "no-such-card",
                self._first_place(card),
                say("{card:code} is not in the challenge deck", card=card),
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
            return sheet.fault("missing", sheet.keys["hands"], message)
        if sum(len(hand.cards) for hand in self.hands) > len(dealt):
            missing = self._doubles(missing)
        self._sizes(len(deck), missing)
        self._seating()
        return self._jarvis(len(deck))

    def check_what_is_left(self, exchanged: Collection[Card]) -> bool:
        """The checks that also hold for the cards left after play. True if they pass.

        A card that changed hands may stand both in a hand as dealt and among the cards left.
        """
        faults = len(self.sheet.faults)
        self._check_the_rest()
        self._doubles(missing=(), allowed=exchanged)
        return len(self.sheet.faults) == faults

    def _check_the_rest(self) -> bool:
        rests = [hand for hand in self.hands if hand.is_rest]
        if rests and (len(rests) > 1 or self.endgame or rests[0].seat == JARVIS):
            message = say(
                "`rest` can stand for one hand only, not for JARVIS, and not in an endgame"
            )
            self.sheet.fault("ambiguous", rests[-1].value, message)
            return False
        return True

    def _places(self, card: Card) -> list[tuple[str, Place | None]]:
        quiet = Sheet()
        quiet.letters = self.sheet.letters
        return [
            (hand.seat, within(text, mention.start, mention.end))
            for hand in self.hands
            if not hand.is_rest
            for mention, text in quiet.mentions(hand.value)
            if mention.card is card
        ]

    def _first_place(self, card: Card) -> Node | Place:
        places = self._places(card)
        return places[0][1] if places else self.sheet.keys.get("played")

    def _doubles(
        self, missing: tuple[Card, ...], allowed: Collection[Card] = ()
    ) -> tuple[Card, ...]:
        """A card typed twice usually stands for one that is missing, so they are told together."""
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
            self.sheet.fault("dealt-twice", here, message)
            missing = ()
        return missing

    def _sizes(self, deck_size: int, missing: tuple[Card, ...]) -> None:
        sizes = [len(hand.cards) for hand in self.hands]
        seats = len(sizes)
        each, spare = divmod(deck_size, seats)
        if self.endgame:
            each = max(1, sorted(sizes)[seats // 2])
            spare = seats == 3 and not self.challenge and each + 1 in sizes
        long = max(self.hands, key=lambda h: (h.seat == JARVIS and not self.endgame, len(h.cards)))
        for hand, size in zip(self.hands, sizes, strict=True):
            due = each + (spare and hand is long)
            if (size > due and not hand.is_rest) or (size != due and self.complete):
                message = say_count(
                    "{seat} has {count} card, and should have {due}",
                    "{seat} has {count} cards, and should have {due}",
                    size,
                    seat=hand.seat,
                    due=due,
                )
                if hand.cards_played:
                    message = say(
                        "{seat} has {left} left and played {played}, and should have {due} in all",
                        seat=hand.seat,
                        left=size - hand.cards_played,
                        played=hand.cards_played,
                        due=due,
                    )
                if size < due and missing:
                    message, missing = (
                        say("{one}; {other}", one=message, other=describe_missing(missing)),
                        (),
                    )
                self.sheet.fault("hand-size", hand.key, message)
        if missing:
            last = self.sheet.faults[-1].place if self.sheet.faults else None
            self.sheet.fault("missing", last or self.sheet.keys["hands"], describe_missing(missing))

    def _seating(self) -> None:
        """A program that sorts keys reseats the crew, and only compass names can show it."""
        seats, compass = [hand.seat for hand in self.hands], NAMES[:4]
        is_clockwise = " ".join(seats) in " ".join(compass * 2)
        if set(seats) == set(compass) and not is_clockwise and "seats" not in self.sheet.keys:
            message = say(
                "the seats play in the order written, {seats}, which is not clockwise; "
                "a line `seats:` with the names sets the order",
                seats=seats,
            )
            self.sheet.warn("seating", self.sheet.keys["hands"], message)

    def _jarvis(self, deck_size: int) -> None:
        for hand in self.hands:
            if hand.seat != JARVIS or not self.complete:
                continue
            columns = -(-deck_size // 3) // 2
            if len(self.hands) != 3:
                self.sheet.fault("seats", hand.key, say("JARVIS plays with exactly two people"))
            elif Card.R4 in hand.cards:
                self.sheet.fault(
                    "columns", self._first_place(Card.R4), say("JARVIS is never dealt R4")
                )
            elif len(hand.face_down) != columns and not self.endgame:
                message = say(
                    "JARVIS needs {count} columns of a face-up and a face-down card, as in B3/P7",
                    count=columns,
                )
                self.sheet.fault("columns", hand.key, message)


def describe_missing(cards: tuple[Card, ...]) -> Phrase:
    return say_count("{cards:code} is missing", "{cards:code} are missing", len(cards), cards=cards)

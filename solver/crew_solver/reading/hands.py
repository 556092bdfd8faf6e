"""Reads `hands`, and checks that they are a deal."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from crew_solver.game.cards import CHALLENGE_DECK, FULL_DECK, Card, in_order
from crew_solver.game.game import JARVIS
from crew_solver.reading import limits
from crew_solver.reading.card_text import suit_words
from crew_solver.reading.faults import Place, printable
from crew_solver.reading.sheet import Sheet, name_of, scalar, within
from crew_solver.reading.tree import Node, Pairs, Text, is_null, place_of
from crew_solver.reading.vocabulary import (
    ENGLISH_LETTERS,
    NOTHING,
    REST,
    TURKISH_COLOURS,
    TURKISH_LETTERS,
    normal,
)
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

    @property
    def face_up(self) -> tuple[Card, ...]:
        if self.seat == JARVIS:
            return tuple(card for card in self.cards if card not in self.face_down.values())
        return in_order(self.cards)


def read_hands(sheet: Sheet, node: Node, challenge: bool, endgame: bool) -> list[Hand]:
    faults = len(sheet.faults)
    pairs = sheet.pairs(node, "hands: {North: P1 B39 R4, East: …}")
    hands = [Hand(name_of(key), key, value=_as_lines(value)) for key, value in pairs]
    if not 3 <= len(hands) <= 5:
        if len(sheet.faults) == faults:
            message = say(
                "a game has 3 to 5 seats, not {count}; two players add a seat named JARVIS",
                count=len(hands),
            )
            sheet.fault("seats", sheet.keys["hands"], message)
        return []
    plain = [sheet.plain(hand.value) or _plain_columns(sheet, hand.value) for hand in hands]
    if not all(plain):
        choose_letters(sheet, [text for hand in hands for text in _texts(hand.value)])
    for hand, cards in zip(hands, plain, strict=True):
        _read_hand(sheet, hand, cards if sheet.letters is ENGLISH_LETTERS else None)
        check_name(sheet, hand.seat, hand.key)
        sheet.seats.append(hand.seat)
    if all(fault.kind == "no-such-card" for fault in sheet.faults[faults:]):
        _Deal(sheet, hands, challenge, endgame, complete=len(sheet.faults) == faults).check()
    return hands


def check_name(sheet: Sheet, name: str, node: Node) -> None:
    if name in sheet.seats:
        sheet.fault("repeated", node, say("two seats are named {seat}", seat=printable(name)))
    elif (
        not 0 < len(name) <= limits.NAME_CHARACTERS
        or isinstance(node, list | Pairs)
        or not (
            name.isprintable() or all(unicodedata.category(c) not in ("Cc", "Cs") for c in name)
        )
    ):
        message = say(
            "a seat's name is 1 to {most} printable characters", most=limits.NAME_CHARACTERS
        )
        sheet.fault("name", node, message)


def choose_letters(sheet: Sheet, texts: list[str]) -> None:
    """Y is yellow in English and green in Turkish, so the other letters have to tell."""
    words = {word for text in texts for word in suit_words(text)}
    if words & {"m", "s"} and not words & {"b", "g"}:
        sheet.letters = TURKISH_LETTERS
    elif words & TURKISH_COLOURS and not words & {"b", "g"}:
        sheet.letters = {key: suit for key, suit in ENGLISH_LETTERS.items() if key != "y"}


def _texts(node: Node | tuple[Node, Node]) -> Iterator[str]:
    if isinstance(node, list | tuple):
        for item in node:
            yield from _texts(item)
    elif isinstance(node, str):
        yield node


def _as_lines(value: Node) -> Node:
    """A line for each suit, `pink: 1 3`, is the text `pink 1 3`."""
    if isinstance(value, list):
        return [_as_lines(item) for item in value]
    if not isinstance(value, Pairs):
        return value
    lines: list[Node] = []
    for suit, ranks in value:
        text = " ".join(map(scalar, ranks if isinstance(ranks, list) else [ranks]))
        if not is_null(ranks) and normal(text) not in NOTHING:
            place = place_of(suit)
            line = f"{scalar(suit)}: {text}"
            lines.append(Text(line).at(place.line, place.column) if place else line)
    return lines


def _read_hand(sheet: Sheet, hand: Hand, plain: list[Card] | None) -> None:
    if plain:
        hand.cards = plain
        if "/" in str(hand.value):
            hand.face_down = dict(zip(plain[::2], plain[1::2], strict=True))
    elif isinstance(hand.value, str) and normal(hand.value) in REST:
        hand.is_rest = True
    else:
        for mention, _ in sheet.mentions(hand.value):
            if mention.face_down:
                hand.face_down[hand.cards[-1]] = mention.card
            hand.cards.append(mention.card)
    if hand.face_down and normal(hand.seat) == "jarvis":
        hand.seat = JARVIS
    elif hand.face_down:
        message = say(
            "only JARVIS has face-down cards, and this seat is {seat}", seat=printable(hand.seat)
        )
        sheet.fault("columns", hand.key, message)


def _plain_columns(sheet: Sheet, text: Node) -> list[Card] | None:
    if isinstance(text, str) and all(len(word) == 5 and word[2] == "/" for word in text.split()):
        return sheet.plain(text.replace("/", " "))
    return None


@dataclass
class _Deal:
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
        if not self._fill_in_the_rest(deck):
            return None
        dealt = {card for hand in self.hands for card in hand.cards}
        if dealt == _CHALLENGE and not self.challenge and not self.endgame:
            message = say("these are the cards of the challenge deck; add `deck: challenge`")
            return sheet.fault("missing", sheet.keys["hands"], message)
        for card in in_order(dealt - deck):
            sheet.fault(
                "no-such-card",
                self._places(card)[0][1],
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
        return self._jarvis(len(deck))

    def _fill_in_the_rest(self, deck: frozenset[Card]) -> bool:
        rests = [hand for hand in self.hands if hand.is_rest]
        if rests and (len(rests) > 1 or self.endgame or rests[0].seat == JARVIS):
            message = say(
                "`rest` can stand for one hand only, not for JARVIS, and not in an endgame"
            )
            self.sheet.fault("ambiguous", rests[-1].value, message)
            return False
        for rest in rests:
            rest.cards = [*deck.difference(*(hand.cards for hand in self.hands))]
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

    def _doubles(self, missing: tuple[Card, ...]) -> tuple[Card, ...]:
        """A card typed twice usually stands for one that is missing, so they are told together."""
        counts = Counter(card for hand in self.hands for card in hand.cards)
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
                message = say("{one}; {other}", one=message, other=_missing(missing))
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
                if size < due and missing:
                    message, missing = (
                        say("{one}; {other}", one=message, other=_missing(missing)),
                        (),
                    )
                self.sheet.fault("hand-size", hand.key, message)
        if missing:
            last = self.sheet.faults[-1].place if self.sheet.faults else None
            self.sheet.fault("missing", last or self.sheet.keys["hands"], _missing(missing))

    def _jarvis(self, deck_size: int) -> None:
        for hand in self.hands:
            if hand.seat != JARVIS or not self.complete:
                continue
            columns = -(-deck_size // 3) // 2
            if len(self.hands) != 3:
                self.sheet.fault("seats", hand.key, say("JARVIS plays with exactly two people"))
            elif Card.R4 in hand.cards:
                self.sheet.fault(
                    "columns", self._places(Card.R4)[0][1], say("JARVIS is never dealt R4")
                )
            elif len(hand.face_down) != columns and not self.endgame:
                message = say(
                    "JARVIS needs {count} columns of a face-up and a face-down card, as in B3/P7",
                    count=columns,
                )
                self.sheet.fault("columns", hand.key, message)


def _missing(cards: tuple[Card, ...]) -> Phrase:
    return say_count("{cards:code} is missing", "{cards:code} are missing", len(cards), cards=cards)

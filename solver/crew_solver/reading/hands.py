"""Reads `seats` and `hands`."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace

from crew_solver.game import objections
from crew_solver.game.cards import CHALLENGE_DECK, Card
from crew_solver.game.setup import JARVIS
from crew_solver.reading import limits
from crew_solver.reading.card_text import UNKNOWN_MARKS, plain_cards, plain_columns, suit_words
from crew_solver.reading.deals import WrittenHand
from crew_solver.reading.faults import printable
from crew_solver.reading.parser import Parser, name_of, scalar
from crew_solver.reading.played import without_names
from crew_solver.reading.tree import Node, Pairs, Text, in_place_of, is_null
from crew_solver.reading.vocabulary import (
    ENGLISH_LETTERS,
    NOTHING,
    REST,
    TURKISH_COLOURS,
    TURKISH_LETTERS,
)
from crew_solver.wording import say
from crew_solver.wording.spelling import normal


def read_hands(parser: Parser, fields: Mapping[str, Node]) -> list[WrittenHand]:
    """A hand for each seat, clockwise, as it is written. Empty if the seats cannot be told."""
    faults = len(parser.faults)
    pairs = Pairs()
    if "hands" in fields:
        pairs = parser.pairs(fields["hands"], "hands: {North: P1 B39 R4, East: …}")
    hands = [WrittenHand(name_of(key), key, value=_as_lines(value)) for key, value in pairs]
    if "seats" in fields and len(parser.faults) == faults:
        hands = _in_seat_order(parser, fields["seats"], hands)
    if not 3 <= len(hands) <= 5:
        if len(parser.faults) == faults:
            message = say(
                "a game has 3 to 5 seats, not {count}; two players add a seat named JARVIS",
                count=len(hands),
            )
            parser.fault("seats", parser.keys["seats" if "seats" in fields else "hands"], message)
        return []
    plain = [_plain_hand(parser, hand.value) for hand in hands]
    for hand, cards in zip(hands, plain, strict=True):
        if not cards:
            hand.value = _without_unknown_marks(parser, hand, hand.value)
    if not all(plain) or "played" in fields:
        _choose_letters(parser, hands, fields.get("played"))
    for hand, cards in zip(hands, plain, strict=True):
        _read_hand(parser, hand, cards if parser.letters is ENGLISH_LETTERS else None)
        if len(hands) == 3 and "leader" not in fields and _is_jarvis_after_play(hand):
            hand.seat = JARVIS
        check_name(parser, hand.seat, hand.key)
        parser.seats.append(hand.seat)
    return hands


def names_in(text: str) -> list[str]:
    """Names are separated by commas or semicolons, or else by spaces, and always by "and"."""
    separator = "[,;]" if re.search("[,;]", text) else r"\s"
    separator = rf"\s(?:and|ve|&)\s|{separator}"
    return [name.strip() for name in re.split(separator, text) if name.strip()]


def _in_seat_order(parser: Parser, node: Node, hands: list[WrittenHand]) -> list[WrittenHand]:
    """A seat that `hands` leaves out gets a hand that is not written."""
    if isinstance(node, list):
        keys = node
    elif isinstance(node, str) and len(names_in(node)) > 1:
        keys = [in_place_of(node, name) for name in names_in(node)]
    else:
        parser.wrong_shape(node, "seats: [North, East, South, West]")
        return []
    seated = [WrittenHand(name_of(key), key, is_written=False) for key in keys]
    parser.seats = [hand.seat for hand in seated]
    faults = len(parser.faults)
    for hand in hands:
        if seat := parser.seat(hand.key):
            index = parser.seats.index(seat)
            if seated[index].is_written:
                parser.fault("repeated", hand.key, say("{word} is given twice", word=seat))
            seated[index] = replace(hand, seat=seat)
    parser.seats = []
    return seated if len(parser.faults) == faults else []


def _is_jarvis_after_play(hand: WrittenHand) -> bool:
    """Its last columns may be gone. A whole hand with no columns belongs to a person."""
    smallest_whole_hand = len(CHALLENGE_DECK) // 3
    is_whole = hand.is_rest or len(hand.cards) >= smallest_whole_hand
    return normal(hand.seat) == "jarvis" and not is_whole


def check_name(parser: Parser, name: str, node: Node) -> None:
    if name in parser.seats:
        parser.fault("repeated", node, say("two seats are named {seat}", seat=printable(name)))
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
        parser.fault("name", node, message)


def _choose_letters(parser: Parser, hands: list[WrittenHand], played: Node) -> None:
    """Y is yellow or yeşil, and R a rocket or red, so the other letters have to tell."""
    words = suit_words(" ".join(text for hand in hands for text in _texts(hand.value)))
    if not words & {"b", "g", "m", "s"}:
        words |= suit_words(without_names(" ".join(_texts(played)), [hand.seat for hand in hands]))
    if words & {"m", "s"} and not words & {"b", "g"}:
        parser.letters = TURKISH_LETTERS
    elif words & TURKISH_COLOURS and not words & {"b", "g"}:
        parser.letters = {key: suit for key, suit in ENGLISH_LETTERS.items() if key != "y"}
    elif words >= {"r", "t"} and not words & {"p", "pink"}:
        parser.letters = {key: suit for key, suit in ENGLISH_LETTERS.items() if key != "r"}


def _texts(node: Node | tuple[Node, Node]) -> Iterator[str]:
    if isinstance(node, list | tuple | Pairs):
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
            lines.append(in_place_of(suit, f"{scalar(suit)}: {text}"))
    return lines


def _without_unknown_marks(parser: Parser, hand: WrittenHand, value: Node) -> Node:
    """Counts them, and leaves commas of the same length, so that every word keeps its place."""
    if isinstance(value, list):
        return [_without_unknown_marks(parser, hand, item) for item in value]
    marks = "".join(UNKNOWN_MARKS.findall(value)) if isinstance(value, str) else ""
    if not marks or not isinstance(value, str):
        return value
    hand.unknown += len(marks.replace("/", "").replace(" ", ""))
    parser.has_unknown_cards = True
    text = UNKNOWN_MARKS.sub(lambda mark: ",".ljust(len(mark[0])), value)
    return (
        Text(text).at(value.line, value.column, value.quoted) if isinstance(value, Text) else text
    )


def _read_hand(parser: Parser, hand: WrittenHand, plain: list[Card] | None) -> None:
    if plain:
        hand.cards = plain
        if "/" in str(hand.value):
            hand.face_down = dict(zip(plain[::2], plain[1::2], strict=True))
    elif isinstance(hand.value, str) and normal(hand.value) in REST:
        hand.is_rest = True
    else:
        for mention, _ in parser.mentions(hand.value):
            if mention.face_down:
                hand.face_down[hand.cards[-1]] = mention.card
            hand.cards.append(mention.card)
    if hand.face_down and normal(hand.seat) == "jarvis":
        hand.seat = JARVIS
    elif hand.face_down:
        message = objections.only_jarvis_has_columns(printable(hand.seat))
        parser.fault("columns", hand.key, message)


def _plain_hand(parser: Parser, text: Node) -> list[Card] | None:
    if isinstance(text, str) and parser.letters is ENGLISH_LETTERS:
        return plain_cards(text) or plain_columns(text)
    return None

"""Reads `hands`."""

import unicodedata
from collections.abc import Iterator

from crew_solver.game.cards import Card
from crew_solver.game.game import JARVIS
from crew_solver.reading import limits
from crew_solver.reading.card_text import suit_words
from crew_solver.reading.deals import Deal, Hand
from crew_solver.reading.faults import printable
from crew_solver.reading.sheet import Sheet, name_of, scalar
from crew_solver.reading.tree import Node, Pairs, Text, is_null, place_of
from crew_solver.reading.vocabulary import (
    ENGLISH_LETTERS,
    NOTHING,
    RED_AND_TRUMP_LETTERS,
    REST,
    TURKISH_COLOURS,
    TURKISH_LETTERS,
    normal,
)
from crew_solver.wording import say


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
        Deal(sheet, hands, challenge, endgame, complete=len(sheet.faults) == faults).check()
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
    """Y is yellow or yeşil, and R a rocket or red, so the other letters have to tell."""
    words = {word for text in texts for word in suit_words(text)}
    if words & {"m", "s"} and not words & {"b", "g"}:
        sheet.letters = TURKISH_LETTERS
    elif words & TURKISH_COLOURS and not words & {"b", "g"}:
        sheet.letters = {key: suit for key, suit in ENGLISH_LETTERS.items() if key != "y"}
    elif words >= {"r", "t"} and not words & {"p", "pink"}:
        sheet.letters = RED_AND_TRUMP_LETTERS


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

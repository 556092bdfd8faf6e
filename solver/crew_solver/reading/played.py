"""Reads `played`: cards alone, or each with the name of its player."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crew_solver.game.reconstruction import PlayedCard
from crew_solver.reading.card_text import CardScanner
from crew_solver.reading.faults import Place, printable
from crew_solver.reading.parser import Parser, place_within, scalar
from crew_solver.reading.tree import Node, Pairs, Text
from crew_solver.reading.vocabulary import PLAY_KEYS, PLAY_VERBS, SUIT_WORDS, nearest
from crew_solver.wording import Phrase, say
from crew_solver.wording.spelling import fold, normal

_NOT_THE_CARD = re.compile(rf"[,;|:=()\[\]–—]|(?<!\w)-|-(?!\w)|\b(?:{PLAY_VERBS})\b")


class WrittenCard(NamedTuple):
    played: PlayedCard
    where: Node | Place


def read_played(parser: Parser, node: Node) -> Iterator[WrittenCard]:
    if isinstance(node, list):
        for item in node:
            yield from read_played(parser, item)
    elif isinstance(node, Pairs):
        yield from _from_mapping(parser, node)
    else:
        # A `Text` knows its place, and a fault should point at the very card, so it is scanned.
        cards = None if isinstance(node, Text) else parser.plain_cards(node)
        if cards:
            yield from (WrittenCard(PlayedCard(card), None) for card in cards)
            return
        for text in parser.texts(node):
            yield from _from_text(parser, text)


def without_names(text: str, seats: Sequence[str]) -> str:
    """So that a seat called S or B is not taken for a suit's letter."""
    return _names_pattern(seats).sub(" ", _folded(text))


def _from_mapping(parser: Parser, pairs: Pairs) -> Iterator[WrittenCard]:
    """`{East: Y3, South: Y1}`, or `{seat: East, card: Y3}`."""
    plays = list(pairs)
    if any(key not in parser.seats and normal(scalar(key)) in PLAY_KEYS for key, _ in pairs):
        fields = parser.fields(pairs, PLAY_KEYS)
        if len(fields) < 2:
            parser.wrong_shape(pairs, "{seat: East, card: Y3}")
            return
        plays = [(fields["seat"], fields["card"])]
    for name, value in plays:
        if len(parser.plain_cards(value) or ()) > 1:
            parser.fault("ambiguous", value, _name_every_player())
            continue
        seat, card = parser.seat(name), parser.card(value)
        if seat and card:
            yield WrittenCard(PlayedCard(card, seat), value)


def _from_text(parser: Parser, text: str) -> Iterator[WrittenCard]:
    """A text that is all cards is read as cards, even if a seat has a card's name."""
    scanner = CardScanner(text, parser.letters)
    if not scanner.faults:
        for mention in scanner.mentions:
            yield WrittenCard(
                PlayedCard(mention.card), place_within(text, mention.start, mention.end)
            )
    elif scanner.faults[0].kind != "limit" and _names_pattern(parser.seats).search(_folded(text)):
        yield from _from_named_text(parser, text)
    else:
        _report_faults(parser, text, scanner, offset=0)


def _from_named_text(parser: Parser, text: str) -> Iterator[WrittenCard]:
    """`East Y3, South plays 1 yellow`, or with each name after its card."""
    folded = _folded(text)
    names = _players_in(parser, folded)
    starts = [0, *(name.end() for name in names)]
    ends = [*(name.start() for name in names), len(folded)]
    scanners = [_scan(parser, text, start, end) for start, end in zip(starts, ends, strict=True)]
    if any(scanner.faults for scanner in scanners):
        for start, scanner in zip(starts, scanners, strict=True):
            _report_faults(parser, text, scanner, start)
        return
    counts, one_each = [len(scanner.mentions) for scanner in scanners], [1] * len(names)
    if counts not in ([0, *one_each], [*one_each, 0]):
        parser.fault("ambiguous", text, _name_every_player())
        return
    cards = [
        (mention.card, place_within(text, start + mention.start, start + mention.end))
        for start, scanner in zip(starts, scanners, strict=True)
        for mention in scanner.mentions
    ]
    for name, (card, place) in zip(names, cards, strict=True):
        written = unicodedata.normalize("NFC", text)[name.start() : name.end()]
        yield WrittenCard(PlayedCard(card, parser.seat(written)), place)


def _name_every_player() -> Phrase:
    return say("name the player of every card on this line, or of none: East Y3, South Y1")


def _players_in(parser: Parser, folded: str) -> list[re.Match[str]]:
    """Where the text names a player. In `Red plays 3 red`, the second `red` is a colour."""
    players: list[re.Match[str]] = []
    for name in _names_pattern(parser.seats).finditer(folded):
        since_last = _scan(parser, folded, players[-1].end(), name.start()) if players else None
        could_be_a_card = name[0] in SUIT_WORDS or bool(
            CardScanner(name[0], parser.letters).mentions
        )
        if since_last is None or since_last.mentions or not could_be_a_card:
            players.append(name)
    return players


def _scan(parser: Parser, text: str, start: int, end: int) -> CardScanner:
    """The cards between two names. Other words are blanked, so that all keeps its place."""
    part = unicodedata.normalize("NFC", text)[start:end]
    for other in _NOT_THE_CARD.finditer(fold(part)):
        part = part[: other.start()] + " " * len(other[0]) + part[other.end() :]
    return CardScanner(part, parser.letters)


def _report_faults(parser: Parser, text: str, scanner: CardScanner, offset: int) -> None:
    for kind, message, start, end in scanner.faults:
        word = scanner.text[start:end]
        seat = nearest(word, parser.seats) if word.isalpha() else None
        if seat:
            kind = "unknown-seat"
            not_a_seat = say("{word} is not a seat", word=printable(word))
            message = say("{what}; did you mean {suggestion}?", what=not_a_seat, suggestion=seat)
        parser.fault(kind, place_within(text, offset + start, offset + end), message)


def _folded(text: str) -> str:
    return fold(unicodedata.normalize("NFC", text))


def _names_pattern(seats: Sequence[str]) -> re.Pattern[str]:
    longest_first = sorted(map(fold, seats), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

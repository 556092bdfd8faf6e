"""Reads `played`: cards alone, or each with the name of its player."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from crew_solver.game.reconstruction import PlayedCard
from crew_solver.reading.card_text import Scan
from crew_solver.reading.faults import Place, printable
from crew_solver.reading.sheet import Sheet, scalar, within
from crew_solver.reading.tree import Node, Pairs, Text
from crew_solver.reading.vocabulary import PLAY_KEYS, PLAY_VERBS, SUIT_WORDS, fold, nearest, normal
from crew_solver.wording import say

_NOT_THE_CARD = re.compile(rf"[,;|:=()\[\]–—]|(?<!\w)-|-(?!\w)|\b(?:{PLAY_VERBS})\b")


class WrittenCard(NamedTuple):
    played: PlayedCard
    where: Node | Place


def read_played(sheet: Sheet, node: Node) -> Iterator[WrittenCard]:
    if isinstance(node, list):
        for item in node:
            yield from read_played(sheet, item)
    elif isinstance(node, Pairs):
        yield from _from_mapping(sheet, node)
    elif not isinstance(node, Text) and (cards := sheet.plain(node)):
        yield from (WrittenCard(PlayedCard(card), None) for card in cards)
    else:
        for text in sheet.texts(node):
            yield from _from_text(sheet, text)


def without_names(text: str, seats: Sequence[str]) -> str:
    """So that a seat called S or B is not taken for a suit's letter."""
    return _names_pattern(seats).sub(" ", _folded(text))


def _from_mapping(sheet: Sheet, pairs: Pairs) -> Iterator[WrittenCard]:
    """`{East: Y3, South: Y1}`, or `{seat: East, card: Y3}`."""
    plays = list(pairs)
    if any(key not in sheet.seats and normal(scalar(key)) in PLAY_KEYS for key, _ in pairs):
        fields = sheet.fields(pairs, PLAY_KEYS)
        if len(fields) < 2:
            sheet.misshapen(pairs, "{seat: East, card: Y3}")
            return
        plays = [(fields["seat"], fields["card"])]
    for name, value in plays:
        seat, card = sheet.seat(name), sheet.card(value)
        if seat and card:
            yield WrittenCard(PlayedCard(card, seat), value)


def _from_text(sheet: Sheet, text: str) -> Iterator[WrittenCard]:
    """A text that is all cards is read as cards, even if a seat has a card's name."""
    scan = Scan(text, sheet.letters)
    if not scan.slips:
        for mention in scan.mentions:
            yield WrittenCard(PlayedCard(mention.card), within(text, mention.start, mention.end))
    elif scan.slips[0].kind != "limit" and _names_pattern(sheet.seats).search(_folded(text)):
        yield from _from_named_text(sheet, text)
    else:
        _report_slips(sheet, text, scan, offset=0)


def _from_named_text(sheet: Sheet, text: str) -> Iterator[WrittenCard]:
    """`East Y3, South plays 1 yellow`, or with each name after its card."""
    folded = _folded(text)
    names = _players_in(sheet, folded)
    starts = [0, *(name.end() for name in names)]
    ends = [*(name.start() for name in names), len(folded)]
    scans = [_scan(sheet, text, start, end) for start, end in zip(starts, ends, strict=True)]
    if any(scan.slips for scan in scans):
        for start, scan in zip(starts, scans, strict=True):
            _report_slips(sheet, text, scan, start)
        return
    counts, one_each = [len(scan.mentions) for scan in scans], [1] * len(names)
    if counts not in ([0, *one_each], [*one_each, 0]):
        message = say("name the player of every card on this line, or of none: East Y3, South Y1")
        sheet.fault("ambiguous", text, message)
        return
    cards = [
        (mention.card, within(text, start + mention.start, start + mention.end))
        for start, scan in zip(starts, scans, strict=True)
        for mention in scan.mentions
    ]
    for name, (card, place) in zip(names, cards, strict=True):
        written = unicodedata.normalize("NFC", text)[name.start() : name.end()]
        yield WrittenCard(PlayedCard(card, sheet.seat(written)), place)


def _players_in(sheet: Sheet, folded: str) -> list[re.Match[str]]:
    """A name is part of a card where one is still due, as the second in `Red plays 3 red`."""
    players: list[re.Match[str]] = []
    for name in _names_pattern(sheet.seats).finditer(folded):
        since_last = _scan(sheet, folded, players[-1].end(), name.start()) if players else None
        could_be_a_card = name[0] in SUIT_WORDS or bool(Scan(name[0], sheet.letters).mentions)
        if since_last is None or since_last.mentions or not could_be_a_card:
            players.append(name)
    return players


def _scan(sheet: Sheet, text: str, start: int, end: int) -> Scan:
    """The cards between two names. Other words are blanked, so that all keeps its place."""
    part = unicodedata.normalize("NFC", text)[start:end]
    for other in _NOT_THE_CARD.finditer(fold(part)):
        part = part[: other.start()] + " " * len(other[0]) + part[other.end() :]
    return Scan(part, sheet.letters)


def _report_slips(sheet: Sheet, text: str, scan: Scan, offset: int) -> None:
    for kind, message, start, end in scan.slips:
        word = scan.text[start:end]
        if word.isalpha() and (seat := nearest(word, sheet.seats)):
            kind = "unknown-seat"
            not_a_seat = say("{word} is not a seat", word=printable(word))
            message = say("{what}; did you mean {guess}?", what=not_a_seat, guess=seat)
        sheet.fault(kind, within(text, offset + start, offset + end), message)


def _folded(text: str) -> str:
    return fold(unicodedata.normalize("NFC", text))


def _names_pattern(seats: Sequence[str]) -> re.Pattern[str]:
    longest_first = sorted(map(fold, seats), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

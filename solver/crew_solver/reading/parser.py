"""One game being read: turns values into cards, seats and words, and collects what is wrong."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import TypeVar

from crew_solver.game.cards import Card, Suit
from crew_solver.reading.card_text import CardScanner, Mention, plain_cards
from crew_solver.reading.faults import Place, RawFault, printable
from crew_solver.reading.tree import Node, Pairs, Text, is_null, place_of
from crew_solver.reading.vocabulary import ENGLISH_LETTERS, ROLES, nearest
from crew_solver.wording import Either, Phrase, say
from crew_solver.wording.spelling import normal

T = TypeVar("T")


class Parser:
    """A method that finds a fault notes it and goes on, so that one reading finds them all."""

    def __init__(self) -> None:
        self.faults: list[RawFault] = []
        self.warnings: list[RawFault] = []
        self.letters: Mapping[str, Suit] = ENGLISH_LETTERS
        self.seats: list[str] = []
        self.has_unknown_cards = False
        self.keys: dict[str, Node] = {}
        """Each key of the game as it was written, to point at."""

    def fault(self, kind: str, where: Node | Place, message: Phrase) -> None:
        self.faults.append(RawFault(kind, message, _place(where)))

    def warn(self, kind: str, where: Node | Place, message: Phrase) -> None:
        self.warnings.append(RawFault(kind, message, _place(where)))

    def fields(self, pairs: Pairs, known: Mapping[str, str], top: bool = False) -> dict[str, Node]:
        """A mapping's values by their keys in English, without the empty ones."""
        values: dict[str, Node] = {}
        for key, value in pairs:
            text = key if isinstance(key, str) else "?"
            name = known.get(text) or known.get(normal(text))
            if name is None:
                if top and normal(text) in ROLES:
                    self.wrong_shape(key, f"roles: {{{printable(text)}: North}}")
                elif not text.lower().startswith("x-"):
                    self._unknown(
                        "unknown-key", key, say("unknown key {word}", word=printable(text)), known
                    )
            elif name in values:
                self.fault("repeated", key, say("{word} is given twice", word=printable(text)))
            else:
                values[name] = value
                if top:
                    self.keys[name] = key
        return {name: value for name, value in values.items() if not self.is_empty(value)}

    def is_empty(self, node: Node) -> bool:
        return is_null(node) and node not in self.seats

    def pairs(self, node: Node, example: str) -> Pairs:
        if isinstance(node, Pairs):
            return node
        self.wrong_shape(node, example)
        return Pairs()

    def wrong_shape(self, node: Node, example: str) -> None:
        """Note that a value has the wrong shape, with an example of the right one."""
        self.fault("shape", node, say("this should look like `{example}`", example=example))

    def word(self, node: Node, known: Mapping[str, T]) -> T | None:
        text = scalar(node)
        meaning = known.get(normal(text))
        if meaning is None:
            self._unknown(
                "unknown-word", node, say("{word} has no meaning here", word=printable(text)), known
            )
        return meaning

    def _unknown(self, kind: str, node: Node, what: Phrase, known: Mapping[str, object]) -> None:
        if suggestion := nearest(scalar(node), known):
            meaning = known[suggestion]
            suggestion = (
                meaning
                if isinstance(meaning, str) and normal(meaning) == suggestion
                else suggestion
            )
            self.fault(
                kind,
                node,
                say("{what}; did you mean {suggestion}?", what=what, suggestion=suggestion),
            )
        else:
            first_spellings = {meaning: word for word, meaning in reversed(list(known.items()))}
            words = [m if isinstance(m, str) else w for m, w in first_spellings.items()][::-1]
            self.fault(kind, node, say("{what}; it can be {words}", what=what, words=Either(words)))

    def number(self, node: Node) -> int | None:
        text = scalar(node).strip().removesuffix(".0")
        if text.isascii() and text.isdigit() and len(text) < 10:
            return int(text)
        self.fault("shape", node, say("{word} should be a whole number", word=printable(text)))
        return None

    def seat(self, node: Node) -> str | None:
        """The seat that a name means: as written, or else in another case or without accents."""
        if node in self.seats:
            return str(node)
        text = name_of(node)
        if text in self.seats:
            return text
        alike = [seat for seat in self.seats if normal(seat) == normal(text)]
        if len(alike) == 1:
            return alike[0]
        what = say("{word} is not a seat", word=printable(text))
        self._unknown("unknown-seat", node, what, {seat: seat for seat in self.seats})
        return None

    def mentions(self, node: Node, tokens: bool = False) -> Iterator[tuple[Mention, Node]]:
        """The cards of a text, or of lists of texts, each with the text that names it."""
        for text in self.texts(node):
            scanner = CardScanner(text, self.letters, tokens)
            for fault in scanner.faults:
                self.fault(fault.kind, place_within(text, fault.start, fault.end), fault.message)
            yield from ((mention, text) for mention in scanner.mentions)

    def texts(self, node: Node) -> Iterator[str]:
        if isinstance(node, Pairs):
            self.wrong_shape(node, "P1 B39 R4")
        elif isinstance(node, list):
            for item in node:
                yield from self.texts(item)
        elif not is_null(node):
            yield node if isinstance(node, str) else scalar(node)

    def cards(self, node: Node) -> list[Card]:
        return self.plain_cards(node) or [mention.card for mention, _ in self.mentions(node)]

    def plain_cards(self, node: Node) -> list[Card] | None:
        """The cards of a text as programs write it, read quickly. None for any other value."""
        if isinstance(node, str) and self.letters is ENGLISH_LETTERS:
            return plain_cards(node)
        return None

    def card(self, node: Node) -> Card | None:
        faults = len(self.faults)
        cards = self.cards(node)
        if len(cards) != 1 and len(self.faults) == faults:
            self.fault("shape", node, say("exactly one card belongs here"))
        return cards[0] if len(cards) == 1 else None


def scalar(node: Node) -> str:
    """A value as text. A list or a mapping gives a placeholder, for use in a message."""
    if isinstance(node, list | Pairs):
        return "{…}" if isinstance(node, Pairs) else "[…]"
    return "" if node is None else str(node)


def name_of(node: Node) -> str:
    return " ".join(unicodedata.normalize("NFC", scalar(node)).split())


def place_within(text: Node, start: int, end: int) -> Place | None:
    """The place of a stretch of a text."""
    if not isinstance(text, Text):
        return None
    word = unicodedata.normalize("NFC", text)[start:end]
    return Place(text.line, text.column + text.quoted + start, word[:60])


def _place(where: Node | Place) -> Place | None:
    return where if isinstance(where, Place) else place_of(where)

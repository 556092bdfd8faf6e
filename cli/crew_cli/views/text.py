"""Cards and sentences as Rich text. A user's text is never read as markup."""

import sys
from collections.abc import Container, Iterable

from rich.text import Text

from crew_cli.stand_ins import encodable
from crew_solver.game.cards import Card, Suit
from crew_solver.reading.faults import printable
from crew_solver.wording import Phrase

STYLES = {
    Suit.PINK: "magenta",
    Suit.BLUE: "bright_blue",
    Suit.GREEN: "green",
    Suit.YELLOW: "yellow",
    Suit.ROCKET: "bold",
}


def rich_text(phrase: Phrase, style: str = "") -> Text:
    text = Text(style=style)
    for words, subject in phrase.pieces():
        text.append(
            encodable(words if subject is None else safe(words), sys.stdout.encoding),
            STYLES[subject.suit] if isinstance(subject, Card) else "",
        )
    return text


def plain_text(words: str) -> Text:
    return Text(encodable(safe(words), sys.stdout.encoding))


def safe(words: str) -> str:
    """Without the control characters that a terminal would obey."""
    return printable(words, 500)


def card_text(card: Card, marked: Container[Card] = (), mark: str = "*") -> Text:
    """The mark is a character as well as a style, so that it shows without colour."""
    if card in marked:
        return Text(card.worded("code") + mark, f"{STYLES[card.suit]} reverse")
    return Text(card.worded("code"), STYLES[card.suit])


def cards_text(cards: Iterable[Card], marked: Container[Card] = (), mark: str = "*") -> Text:
    return Text(" ").join(card_text(card, marked, mark) for card in cards)

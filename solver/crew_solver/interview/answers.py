"""Single answers typed at a prompt: cards, seats, and the game that they add up to."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from crew_solver.game.cards import Card, Suit
from crew_solver.game.dealing import NAMES, names_in_language
from crew_solver.game.game import Game
from crew_solver.game.reconstruction import PlayedCard
from crew_solver.reading.card_text import Mention, suit_words
from crew_solver.reading.faults import Fault, InputError
from crew_solver.reading.games import read_tree
from crew_solver.reading.played import read_played, without_names
from crew_solver.reading.sheet import Sheet
from crew_solver.reading.tree import from_json
from crew_solver.reading.vocabulary import ENGLISH_LETTERS, TURKISH_LETTERS, normal
from crew_solver.wording import Either, Phrase, current_language, say


class CardParser:
    """Reads cards typed at a prompt. Each method raises `InputError` for a bad text.

    Y is read in the language in force, until another letter shows which letters the player uses.
    """

    def __init__(self) -> None:
        self._letters: Mapping[str, Suit] = (
            TURKISH_LETTERS if current_language() == "tr" else ENGLISH_LETTERS
        )

    def mentions(self, text: str, tokens: bool = False) -> list[Mention]:
        sheet = self._sheet_for(text)
        found = [mention for mention, _ in sheet.mentions(text, tokens)]
        self._accept(sheet)
        return found

    def cards(self, text: str) -> list[Card]:
        return [mention.card for mention in self.mentions(text)]

    def card(self, text: str) -> Card:
        cards = self.cards(text)
        if len(cards) != 1:
            raise bad_answer(say("exactly one card belongs here"))
        return cards[0]

    def played_cards(self, text: str, seats: Sequence[str]) -> list[PlayedCard]:
        """Cards alone, or each with the name of its player."""
        sheet = self._sheet_for(without_names(text, seats))
        sheet.seats = list(seats)
        found = [written.played for written in read_played(sheet, text)]
        self._accept(sheet)
        return found

    def _sheet_for(self, text: str) -> Sheet:
        words, sheet = suit_words(text), Sheet()
        english, turkish = words & {"b", "g"}, words & {"m", "s"}
        sheet.letters = self._letters
        if english and not turkish:
            sheet.letters = ENGLISH_LETTERS
        elif turkish and not english:
            sheet.letters = TURKISH_LETTERS
        return sheet

    def _accept(self, sheet: Sheet) -> None:
        stop_at_faults(sheet)
        self._letters = sheet.letters


def seat_named(text: str, seats: Sequence[str]) -> str:
    """By its name, or the start of just one. Raises `InputError`.

    A seat that the program has named in another language also answers to its English name.
    """
    if not text.strip():
        raise bad_answer(say("name one of {seats}", seats=Either(seats)))
    english = dict(zip(names_in_language(), NAMES, strict=True))
    for names in (seats, [english.get(seat, seat) for seat in seats]):
        begun = [name for name in names if normal(name).startswith(normal(text))]
        if len(begun) == 1:
            return seats[names.index(begun[0])]
    sheet = Sheet()
    sheet.seats = list(seats)
    seat = sheet.seat(text)
    stop_at_faults(sheet)
    return str(seat)


def game_from(data: Mapping[str, Any]) -> Game:
    """The game that answers in the JSON form add up to. Raises `InputError`."""
    sheet = Sheet()
    game = read_tree(sheet, from_json(json.dumps(data)), 1)
    stop_at_faults(sheet)
    assert game
    return game


def stop_at_faults(sheet: Sheet) -> None:
    if sheet.faults:
        raise InputError([Fault(kind, message, 1) for kind, message, _ in sheet.faults])


def bad_answer(message: Phrase) -> InputError:
    return InputError([Fault("answer", message, 1)])


def columns_text(mentions: Sequence[Mention]) -> str:
    """The cards as a game file has them, with a slash before each that lies face down."""
    return "".join(("/" if each.face_down else " ") + each.card for each in mentions).strip()

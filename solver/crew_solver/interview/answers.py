"""Single answers typed at a prompt: cards and seats."""

from collections.abc import Mapping, Sequence

from crew_solver.game.cards import Card, Suit
from crew_solver.game.dealing import NAMES, names_in_language
from crew_solver.game.errors import Fault, InputError
from crew_solver.game.reconstruction import PlayedCard
from crew_solver.reading.card_text import Mention, suit_words
from crew_solver.reading.parser import Parser
from crew_solver.reading.played import read_played, without_names
from crew_solver.reading.vocabulary import ENGLISH_LETTERS, TURKISH_LETTERS
from crew_solver.wording import Either, Phrase, current_language, say
from crew_solver.wording.spelling import normal


class CardParser:
    """Reads cards typed at a prompt. Each method raises `InputError` for a bad text.

    Y is read in the language in force, until another letter shows which letters the player uses.
    """

    def __init__(self) -> None:
        self._letters: Mapping[str, Suit] = (
            TURKISH_LETTERS if current_language() == "tr" else ENGLISH_LETTERS
        )

    def mentions(self, text: str, tokens: bool = False) -> list[Mention]:
        parser = self._parser_for(text)
        found = [mention for mention, _ in parser.mentions(text, tokens)]
        self._accept(parser)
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
        parser = self._parser_for(without_names(text, seats))
        parser.seats = list(seats)
        found = [written.played for written in read_played(parser, text)]
        self._accept(parser)
        return found

    def _parser_for(self, text: str) -> Parser:
        words, parser = suit_words(text), Parser()
        english, turkish = words & {"b", "g"}, words & {"m", "s"}
        parser.letters = self._letters
        if english and not turkish:
            parser.letters = ENGLISH_LETTERS
        elif turkish and not english:
            parser.letters = TURKISH_LETTERS
        return parser

    def _accept(self, parser: Parser) -> None:
        stop_at_faults(parser)
        self._letters = parser.letters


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
    parser = Parser()
    parser.seats = list(seats)
    seat = parser.seat(text)
    stop_at_faults(parser)
    return str(seat)


def stop_at_faults(parser: Parser) -> None:
    if parser.faults:
        raise InputError([Fault(kind, message) for kind, message, _ in parser.faults])


def bad_answer(message: Phrase) -> InputError:
    return InputError.of("answer", message)


def columns_text(mentions: Sequence[Mention]) -> str:
    """The cards as a game file has them, with a slash before each that lies face down."""
    return "".join(("/" if each.face_down else " ") + each.card for each in mentions).strip()

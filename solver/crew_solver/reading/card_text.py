"""Cards in running text: `B139`, `9b`, `pink 1 3, 4 blue`, `G5(>)`, `B3/P7`."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from crew_solver.game.cards import SUITS, Card, Suit
from crew_solver.game.tasks import Token
from crew_solver.reading import limits
from crew_solver.reading.faults import printable
from crew_solver.reading.vocabulary import NOTHING, SUIT_WORDS, TOKENS, nearest
from crew_solver.wording import Phrase, say
from crew_solver.wording.spelling import fold, normal

CARDS_BY_NAME = {card.value: card for card in Card}
_PLAIN_COLUMNS = re.compile(r"\w\w/\w\w(?: \w\w/\w\w)*")
_CHUNK = re.compile(
    r"[(\[]\s*(?P<token>[^()\[\]]*?)\s*[)\]]|(?P<bare>>+|<+|ω|omega)|(?P<stop>[,;/|\n]|\band\b|\bve\b)"
    r"|(?P<chunk>(?:(?!omega)[^\s,;/|:()\[\]<>ω])+)|(?P<stray>[()\[\]])"
)
_ATOM = re.compile(r"[0-9]+|[a-z]+|.")
_ONE_HYPHEN = re.compile(r"[a-z]+-[0-9]+|[0-9]+-[a-z]+")
_VOID = re.compile(r"(?<![a-z0-9])(?P<suit>[a-z]+)[\s:]{0,9}[-–—](?=[,;|]|\s+[^\s0-9]|\s*$)")
UNKNOWN_MARKS = re.compile(r"(?:/ *|(?<![^\s,;:]))[?？]+(?![^\s,;])")
"""Each stands for a card that is not known. Glued to a word, as in `B?`, it is no such mark."""


@dataclass
class Mention:
    """A card where a text names it."""

    card: Card
    start: int
    end: int
    token: Token | None = None
    face_down: bool = False
    """It follows a slash, as P7 does in B3/P7."""


class TextFault(NamedTuple):
    """A fault, with where it starts and ends in the text."""

    kind: str
    message: Phrase
    start: int
    end: int


class _Atom(NamedTuple):
    """A suit, or a run of ranks."""

    text: str
    start: int
    word_start: int
    word_end: int

    @property
    def is_suit(self) -> bool:
        return not self.text.isdigit()


@dataclass
class _Segment:
    """What stands between two commas, or one word that has both suit and rank."""

    atoms: list[_Atom] = field(default_factory=list)
    glued: bool = False
    """It is one word, such as `B139`."""

    @property
    def suit_last(self) -> bool:
        return self.atoms[-1].is_suit


def plain_cards(text: str) -> list[Card] | None:
    """The cards of a text like `P1 B3 R4`, read quickly. None for any other text."""
    try:
        return list(map(CARDS_BY_NAME.__getitem__, text.split(None, limits.CARDS_IN_A_VALUE)))
    except KeyError:
        return None


def plain_columns(text: str) -> list[Card] | None:
    """Likewise for a text like `P1/B3 R2/G4`: each cover, and then the card under it."""
    return plain_cards(text.replace("/", " ")) if _PLAIN_COLUMNS.fullmatch(text) else None


def suit_words(text: str) -> set[str]:
    """The letters and words that a text uses for suits."""
    return set(re.findall("[a-z]+", fold(unicodedata.normalize("NFC", text))))


class CardScanner:
    """The cards that a text names, and its faults. It never guesses between two readings."""

    def __init__(self, text: str, letters: Mapping[str, Suit], tokens: bool = False) -> None:
        self.text = unicodedata.normalize("NFC", text)
        self.mentions: list[Mention] = []
        self.faults: list[TextFault] = []
        self._suits = {**SUIT_WORDS, **letters}
        self._takes_tokens = tokens
        self._marks: list[re.Match[str]] = []
        if normal(text) in NOTHING:
            return
        if len(text) > 20 * limits.CARDS_IN_A_VALUE:
            self._fault("limit", say("this is far too long for a list of cards"), 0, 10)
            return
        segments = [segment for segment in self._segments() if segment.atoms]
        if not self.faults:
            self._pair_up(segments)
        self.mentions.sort(key=lambda mention: mention.start)
        if not self.faults:
            for mark in self._marks:
                self._attach(mark)
            for mark in self._marks:
                self._refuse_less_than(mark)

    def _fault(self, kind: str, message: Phrase, start: int, end: int) -> None:
        self.faults.append(TextFault(kind, message, start, end))

    def _quote(self, start: int, end: int) -> str:
        return printable(self.text[start:end])

    def _segments(self) -> Iterator[_Segment]:
        loose = _Segment()
        for match in _CHUNK.finditer(_VOID.sub(self._blank_out_void, fold(self.text))):
            atoms = self._atoms(match) if match.lastgroup in ("chunk", "stray") else []
            if len(atoms) == 1:
                loose.atoms += atoms
                continue
            if match.lastgroup in ("token", "bare") or match[0] == "/":
                self._marks.append(match)
            yield loose
            yield _Segment(atoms, glued=True)
            loose = _Segment()
        yield loose

    def _blank_out_void(self, void: re.Match[str]) -> str:
        """`blue -` names no card. A comma of the same length keeps every other word in place."""
        return ",".ljust(len(void[0])) if void["suit"] in self._suits else void[0]

    def _atoms(self, chunk: re.Match[str]) -> list[_Atom]:
        start, end = chunk.span()
        parts = list(_ATOM.finditer(chunk[0].rstrip(".")))
        if _ONE_HYPHEN.fullmatch(chunk[0]):
            del parts[1]
        for part in parts:
            if not (part[0] in self._suits or (part[0].isascii() and part[0].isdigit())):
                self._fault("no-such-card", self._why_unknown(part[0], start, end), start, end)
                return []
        return [_Atom(part[0], start + part.start(), start, end) for part in parts]

    def _why_unknown(self, part: str, start: int, end: int) -> Phrase:
        word = self._quote(start, end)
        if part in ("b", "g", "m", "s"):
            return say(
                "{word} mixes the English letters P B G Y R with the Turkish P M Y S R; "
                "the hands decide which hold",
                word=word,
            )
        if part == "y":
            return say("{word} could be yellow or yeşil; write the colour as a word", word=word)
        if part == "r":
            return say("{word} could be red or a rocket; write P for red cards", word=word)
        if part == "-":
            return say("{word} could be a range or single cards; write out each card", word=word)
        if suggestion := len(part) > 2 and _nearest_suit(part):
            return say(
                "{word} is not a card; did you mean {suggestion}?", word=word, suggestion=suggestion
            )
        if len(part) > 2:
            return say("{word} is not a card; the suits are {suits}", word=word, suits=SUITS)
        return say("{word} is not a card", word=word)

    def _pair_up(self, segments: list[_Segment]) -> None:
        """Ranks go with the suit before them, or, in a segment that ends in a suit, after them."""
        carried: _Atom | None = None
        waiting: list[_Atom] = []
        previous = _Segment()
        for segment in segments:
            atoms = segment.atoms
            if not any(atom.is_suit for atom in atoms):
                waiting += atoms
                if self._takes_tokens and previous.glued:
                    self._unclear(
                        atoms[0],
                        _card_or_token(atoms[0].text),
                    )
            elif segment.suit_last:
                if waiting and carried:
                    self._unclear(
                        waiting[0],
                        say(
                            "{word} could belong to the colour before it or after it",
                            word=waiting[0].text,
                        ),
                    )
                self._assign([*waiting, *atoms][::-1], None)
                carried, waiting = None, []
            else:
                if segment.glued and not atoms[0].is_suit:
                    carried = None
                carried, waiting = self._assign([*waiting, *atoms], carried), []
            previous = segment
        self._assign(waiting, carried)

    def _assign(self, atoms: list[_Atom], suit: _Atom | None) -> _Atom | None:
        follows_a_rank = False
        for atom, following in zip(atoms, [*atoms[1:], None], strict=False):
            word = self._quote(atom.word_start, atom.word_end)
            if atom.is_suit:
                suit = atom
                if following is None or following.is_suit:
                    self._unclear(
                        atom,
                        say(
                            "it is not clear which ranks go with {word}; "
                            "put commas between the colours",
                            word=word,
                        ),
                    )
            elif suit is None:
                self._unclear(atom, say("{word} has no colour", word=word))
            elif self._takes_tokens and atom.text == "1" and follows_a_rank:
                self._unclear(atom, _card_or_token(word))
            else:
                self._name(suit, atom)
            follows_a_rank = not atom.is_suit and bool(suit and suit.start < atom.start)
        return suit

    def _unclear(self, atom: _Atom, message: Phrase) -> None:
        self._fault("ambiguous", message, atom.word_start, atom.word_end)

    def _name(self, suit: _Atom, ranks: _Atom) -> None:
        start, end = ranks.word_start, ranks.word_end
        cards = [CARDS_BY_NAME.get(self._suits[suit.text] + rank) for rank in ranks.text]
        if all(cards):
            self.mentions += [Mention(card, start, end) for card in cards if card]
        else:
            word = self._quote(min(start, suit.word_start), max(end, suit.word_end))
            message = say(
                "{word} is not a card: colours run from 1 to 9, rockets from 1 to 4", word=word
            )
            self._fault("no-such-card", message, start, end)

    def _attach(self, mark: re.Match[str]) -> None:
        """A token belongs to the one card before it; a slash hides the one card after it."""
        start, end = mark.span()
        word = self._quote(start, end)
        before = [mention for mention in self.mentions if mention.end <= start]
        after = [mention for mention in self.mentions if mention.start >= end]
        one_before = before and (len(before) == 1 or before[-1].start != before[-2].start)
        token = TOKENS.get(mark["bare"] or mark["token"])
        if mark[0] == "/":
            if one_before and after and not before[-1].face_down:
                after[0].face_down = True
            else:
                self._fault(
                    "columns",
                    say("a column is two cards, face up and face down, as in B3/P7"),
                    start,
                    end,
                )
        elif not self._takes_tokens:
            self._fault(
                "token",
                say("{word} does not belong here: only tasks have tokens", word=word),
                start,
                end,
            )
        elif token is None:
            self._fault("token", no_such_token(word), start, end)
        elif (
            not one_before
            or before[-1].token
            or (before[-1].end < start and after and after[0].start == end)
        ):
            self._fault(
                "ambiguous",
                say("it is not clear which card has the token {word}", word=word),
                start,
                end,
            )
        else:
            before[-1].token = token

    def _refuse_less_than(self, mark: re.Match[str]) -> None:
        """`B2 < Y2` may mean "before", which one token on B2 does not say."""
        following = next((each for each in self.mentions if each.start >= mark.end()), None)
        if mark[0] != "<" or following is None or following.token:
            return
        if self.text[mark.start() - 1].isspace():
            message = say("this < could be a token or mean `before`; write G5(<) G7(<<)")
            self._fault("ambiguous", message, *mark.span())


@lru_cache(maxsize=64)
def _nearest_suit(word: str) -> str | None:
    """The search is slow, and a record of play with the seats' names asks again and again."""
    return nearest(word, SUIT_WORDS)


def _card_or_token(word: str) -> Phrase:
    return say("{word} could be a card or a token; write G5 G1, or G5(1)", word=word)


def no_such_token(word: str) -> Phrase:
    return say("{word} is not a token; there are 1 to 5, > to >>>>, and omega", word=word)

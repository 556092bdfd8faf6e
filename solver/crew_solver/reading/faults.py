"""What is wrong with an input, as data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crew_solver.game.cards import Card, cards_in
from crew_solver.wording import Phrase, say


class Place(NamedTuple):
    """Where a word stands. Lines count from 1, columns from 0."""

    line: int
    column: int = 0
    word: str = ""


@dataclass(frozen=True)
class Fault:
    """One problem with a game, or one warning about it."""

    kind: str
    message: Phrase
    line: int
    excerpt: str = ""
    """The line as it was written, cut short if it is long."""
    mark: tuple[int, int] | None = None
    """The start and end of the culprit in `excerpt`."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return cards_in(self.message)

    def __str__(self) -> str:
        return str(say("line {line}: {message}", line=self.line, message=self.message))


class InputError(ValueError):
    """A game that cannot be read, with every fault that one reading found."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


@dataclass
class Refusal(Exception):
    """A fault that ends the reading of a value or a document. The reader adds the excerpt."""

    kind: str
    message: Phrase
    place: Place | None = None


def printable(text: str, most: int = 40) -> str:
    """A user's text, made safe and short enough to quote."""
    shown = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text[:most])
    return shown + "…" * (len(text) > most)


def locate(kind: str, message: Phrase, place: Place, text: str, first_line: int) -> Fault:
    """Find the word in the text as it was written: tidying and folding move it a little."""
    lines = text.split("\n")
    at = min(max(place.line - first_line, 0), len(lines) - 1)
    column = -1
    if place.word:
        for index in range(at, min(at + 15, len(lines))):
            line, near = lines[index], place.column if index == at else 0
            found = line.find(place.word, near), line.rfind(place.word, 0, near + len(place.word))
            if hits := [hit for hit in found if hit >= 0]:
                at, column = index, min(hits, key=lambda hit: abs(hit - near))
                break
    start = max(0, max(column, place.column) - 30) if len(lines[at]) > 70 else 0
    excerpt = "…" * bool(start) + printable(lines[at][start:].rstrip(), 70)
    offset = column - start + bool(start)
    mark = (offset, min(offset + len(place.word), len(excerpt))) if column >= start else None
    return Fault(kind, message, first_line + at, excerpt, mark)

"""Faults while a file is being read, and finding their place in its text."""

from dataclasses import dataclass
from typing import NamedTuple

from crew_solver.game.errors import Fault
from crew_solver.wording import Phrase

_EXCERPT_LENGTH = 70
_CHARACTERS_BEFORE_THE_WORD = 30
_LINES_TO_SEARCH = 15


class Place(NamedTuple):
    """Where a word stands. Lines count from 1, columns from 0."""

    line: int
    column: int = 0
    word: str = ""


class RawFault(NamedTuple):
    """A fault as the reader finds it. `locate` turns it into a `Fault`, with an excerpt."""

    kind: str
    message: Phrase
    place: Place | None


@dataclass
class FatalFault(Exception):
    """A fault after which nothing more of the document can be read."""

    kind: str
    message: Phrase
    place: Place | None = None


def printable(text: str, most: int = 40) -> str:
    """A user's text, made safe and short enough to quote."""
    shown = "".join(map(_printable_character, text[:most]))
    return f"{shown}…" if len(text) > most else shown


def _printable_character(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"


def locate(kind: str, message: Phrase, place: Place, text: str, first_line: int) -> Fault:
    """The fault with its line and excerpt.

    The word is looked for near its place, because tidying the text may have moved it a little.
    """
    lines = text.split("\n")
    at = min(max(place.line - first_line, 0), len(lines) - 1)
    column = -1
    if place.word:
        for index in range(at, min(at + _LINES_TO_SEARCH, len(lines))):
            line, near = lines[index], place.column if index == at else 0
            found = line.find(place.word, near), line.rfind(place.word, 0, near + len(place.word))
            if hits := [hit for hit in found if hit >= 0]:
                at, column = index, min(hits, key=lambda hit: abs(hit - near))
                break
    start = 0
    if len(lines[at]) > _EXCERPT_LENGTH:
        start = max(0, max(column, place.column) - _CHARACTERS_BEFORE_THE_WORD)
    ellipsis = "…" if start else ""
    excerpt = ellipsis + printable(lines[at][start:].rstrip(), _EXCERPT_LENGTH)
    offset = column - start + len(ellipsis)
    mark = (offset, min(offset + len(place.word), len(excerpt))) if column >= start else None
    return Fault(kind, message, first_line + at, excerpt, mark)

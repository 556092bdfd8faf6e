"""Cuts a stream of lines into the texts of single games, without reading them."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from crew_solver.reading import limits
from crew_solver.reading.faults import FatalFault, Place
from crew_solver.reading.tidy import is_filler, is_prose
from crew_solver.wording import Phrase, say

_SEPARATOR = re.compile(r"(?:---+|—+|\.\.\.|\s*(?:```+|~~~+)\w*)\s*(?:#.*)?$")
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_LIST_START = re.compile(r"\s*\[\s*(?:[{\[\]]|$)")


@dataclass(frozen=True)
class Document:
    """The text of one game. It is cheap to make and to send to another process."""

    text: str
    line: int
    number: int = 1
    fatal_fault: FatalFault | None = None
    """Why it will not be read."""


def documents(lines: Iterable[str]) -> Iterator[Document]:
    """A document for each game. A file with no game gives one document that has a fault."""
    number = 0
    try:
        for piece in _Splitter().split(lines):
            for document in _items(piece) if _is_a_json_list(piece.text) else [piece]:
                number += 1
                yield replace(within_limit(document), number=number)
    except FatalFault as fatal_fault:
        number += 1
        yield Document("", fatal_fault.place.line if fatal_fault.place else 1, number, fatal_fault)
    if not number:
        yield Document("", 1, fatal_fault=FatalFault("empty", say("there is no game in this file")))


class _Splitter:
    """A game ends at `---`, at a code fence, or where the next JSON object or list item starts."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._start = 1
        self._size = 0
        self._opening = ""
        """The first line that is neither blank nor a comment."""

    def split(self, lines: Iterable[str]) -> Iterator[Document]:
        for number, line in enumerate(lines, 1):
            if _is_a_whole_game(line) and not _is_a_json_list(self._opening):
                yield from self._flush(skip_prose=True)
                yield Document(line, number)
                continue
            if _SEPARATOR.match(line):
                yield from self._flush(skip_prose=True)
                continue
            if self._starts_another(line):
                yield from self._flush(skip_prose=True)
            self._add(line, number)
        yield from self._flush(skip_prose=self._start > 1)

    def _starts_another(self, line: str) -> bool:
        if _is_a_json_list(self._opening):
            return False
        if line.startswith("["):
            return is_prose(self._lines)
        if line.startswith("{"):
            return bool(self._lines) and not self._lines[-1].rstrip().endswith(("[", "{", ",", ":"))
        return line.startswith("- ") and self._opening.startswith("- ")

    def _add(self, line: str, number: int) -> None:
        if not self._lines:
            self._start = number
        if not self._opening and not is_filler(line):
            self._opening = line[:100]
        most = limits.LIST_CHARACTERS if _is_a_json_list(self._opening) else limits.GAME_CHARACTERS
        if self._size <= most:
            self._lines.append(line[: most + 1])
        elif number - self._start > limits.LINES_TO_SKIP:
            raise FatalFault("limit", _too_long(), Place(self._start))
        self._size += len(line) + 1

    def _flush(self, skip_prose: bool) -> Iterator[Document]:
        """Give the lines so far as a document. With `skip_prose`, not if they are only a title."""
        lines, opening = self._lines, self._opening
        self._lines, self._opening, self._size = [], "", 0
        if opening and not (skip_prose and is_prose(lines)):
            yield Document("\n".join(lines), self._start)


def _is_a_whole_game(line: str) -> bool:
    """A line of JSON Lines. It is taken at once, so that a stream is answered as it comes."""
    return (
        line.startswith("{")
        and line.rstrip().endswith("}")
        and ('"hands"' in line or '"seats"' in line)
        and line.count("{") == line.count("}")
    )


def _is_a_json_list(text: str) -> bool:
    return bool(_LIST_START.match(text))


def _items(whole: Document) -> Iterator[Document]:
    """The games of a list. If it is not strict JSON, each is cut out by its braces."""
    text, line, counted = whole.text, whole.line, 0
    if len(text) > limits.LIST_CHARACTERS:
        message = say(
            "a JSON list may have at most {most} characters; use JSON Lines",
            most=limits.LIST_CHARACTERS,
        )
        raise FatalFault("limit", message, Place(line))
    at = _next_item(text, text.index("[") + 1)
    while not text.startswith("]", at):
        line, counted = line + text.count("\n", counted, at), at
        if at == len(text):
            raise FatalFault("syntax", say("the list of games is not closed with ]"), Place(line))
        end = _end_of_item(text, at)
        yield Document(text[at:end], line)
        if end == len(text):
            return
        at = _next_item(text, end)
    if text[at + 1 :].strip():
        place = Place(line + text.count("\n", counted, at))
        raise FatalFault("syntax", say("something follows the list of games"), place)


def _next_item(text: str, start: int) -> int:
    gap = _BETWEEN_ITEMS.match(text, start)
    return gap.end() if gap else start


def _end_of_item(text: str, start: int) -> int:
    try:
        return json.JSONDecoder().raw_decode(text, start)[1]
    except (ValueError, RecursionError):
        depth = 0
        for brace in re.compile("[{}]").finditer(text, start, start + limits.GAME_CHARACTERS):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                return brace.end()
        return len(text)


def within_limit(document: Document) -> Document:
    if len(document.text) <= limits.GAME_CHARACTERS:
        return document
    return Document(
        document.text[:100], document.line, fatal_fault=FatalFault("limit", _too_long())
    )


def _too_long() -> Phrase:
    return say("a game may have at most {most} characters", most=limits.GAME_CHARACTERS)

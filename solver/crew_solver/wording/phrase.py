"""A message template with its fields, kept apart so that a view can colour or escape each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import Formatter
from typing import NamedTuple

from crew_solver.wording.catalogue import current_language, translate

_JOINS = {"run": " ", "list": "; ", "points": "; "}


class Piece(NamedTuple):
    """A stretch of text, and the value that it stands for. The template's own words have none."""

    text: str
    subject: object = None


_NEW_POINT = Piece("", object())


class Either(tuple[object, ...]):
    """A field whose items are joined with "or". Other sequences are joined with "and"."""


@dataclass(frozen=True)
class Phrase:
    """`str()` gives the text in the language in force.

    A field with a method `worded(style)`, such as a card, words itself; `{card:code}` passes the
    style `code`. Any other field, such as a seat's name, appears exactly as it is. A sequence with
    the style `run` is joined with spaces alone, and one with `list` with semicolons. `points` is
    such a list at the end of a sentence, whose items a view may set on lines of their own.
    """

    template: str
    fields: Mapping[str, object]
    plural: str | None = None

    def __str__(self) -> str:
        return "".join(piece.text for piece in self.pieces())

    def pieces(self) -> list[Piece]:
        template = translate(self.template, self.plural, self.fields.get("count"))
        pieces = []
        for literal, name, style, _ in Formatter().parse(template):
            if literal:
                pieces.append(Piece(literal))
            if name:
                pieces.extend(_pieces(self.fields[name], style or ""))
        # A sentence that starts with a field gets a capital, unless the field is a user's text.
        # Only English shows where a sentence ends: Turkish puts a full stop after an ordinal.
        is_sentence = template.endswith(".") or ". " in self.template
        if is_sentence and template.startswith("{") and type(pieces[0].subject) is not str:
            text, subject = pieces[0]
            capital = "İ" if text[:1] == "i" and current_language() == "tr" else text[:1].upper()
            pieces[0] = Piece(capital + text[1:], subject)
        return pieces

    def in_points(self) -> list["Phrase"]:
        """The words up to the first point, and then each point, in the language in force."""
        parts: list[list[Piece]] = [[]]
        for piece in self.pieces():
            if piece is _NEW_POINT:
                parts.append([])
            else:
                parts[-1].append(piece)
        return [Phrase("{words}", {"words": _Worded(part)}) for part in parts]


@dataclass(frozen=True)
class _Worded:
    pieces: list[Piece]


def say(template: str, /, **fields: object) -> Phrase:
    """A message for the catalogue. The template must be a literal."""
    return Phrase(template, fields)


def say_count(singular: str, plural: str, /, count: int, **fields: object) -> Phrase:
    """A message whose form depends on its field `count`."""
    return Phrase(singular, {"count": count, **fields}, plural)


def _pieces(value: object, style: str) -> Iterator[Piece]:
    if isinstance(value, Phrase):
        yield from value.pieces()
    elif isinstance(value, _Worded):
        yield from value.pieces
    elif isinstance(value, tuple | list):
        last = say(" or ") if isinstance(value, Either) else say(" and ")
        for index, item in enumerate(value):
            if index:
                yield Piece(_JOINS.get(style) or (str(last) if index == len(value) - 1 else ", "))
            if style == "points" and len(value) > 1:
                yield _NEW_POINT
            yield from _pieces(item, "" if style == "points" else style)
    elif worded := getattr(value, "worded", None):
        yield Piece(worded(style), value)
    elif isinstance(value, str):
        yield Piece(value, str(value))
    else:
        yield Piece(_number(value, style), value)


def _number(value: object, style: str) -> str:
    """Turkish has a decimal comma, and puts the percent sign first."""
    text = format(value, style)
    if current_language() != "tr" or not isinstance(value, int | float):
        return text
    text = text.replace(".", ",")
    return f"%{text.removesuffix('%')}" if text.endswith("%") else text

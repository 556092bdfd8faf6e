"""YAML and JSON as one plain tree. In YAML every scalar stays text, so `No` and `007` are names."""

import json
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

from crew_solver.reading import limits
from crew_solver.reading.faults import FatalFault, Place, printable
from crew_solver.wording import say

if TYPE_CHECKING:
    import yaml


class Text(str):
    """A scalar that knows where it stands."""

    line = 0
    column = 0
    quoted = False

    def at(self, line: int, column: int = 0, quoted: bool = False) -> Self:
        self.line, self.column, self.quoted = line, column, quoted
        return self


class Pairs(deque[tuple["Node", "Node"]]):
    """A mapping as its pairs, so that a repeated key is kept and the reader can object to it.

    It is a deque so that `isinstance(node, list)` is true of real lists only.
    """


Node = str | int | float | None | Pairs | list["Node"]
"""A value in the tree of a file."""

_JSON = json.JSONDecoder(object_pairs_hook=Pairs)


def from_json(text: str) -> Node:
    """The tree of strict JSON, with no places. None if it is not that."""
    try:
        tree: Node = _JSON.decode(text)
    except (ValueError, RecursionError):
        return None
    return tree if text.count("[") + text.count("{") <= limits.NESTING or _shallow(tree) else None


def _shallow(node: Node | tuple[Node, Node], depth: int = 0) -> bool:
    if not isinstance(node, list | tuple | Pairs):
        return True
    if isinstance(node, list | Pairs):
        depth += 1
    return depth <= limits.NESTING and all(_shallow(child, depth) for child in node)


def place_of(node: Node | tuple[Node, Node]) -> Place | None:
    """Where the first scalar of a node stands, if that is known."""
    while isinstance(node, list | tuple | Pairs) and node:
        node = node[0]
    if isinstance(node, Text):
        return Place(node.line, node.column + node.quoted, node.partition("\n")[0][:60])
    return None


def in_place_of(original: Node, text: str) -> str:
    """A new text that errors will point at where the original stands."""
    place = place_of(original)
    return Text(text).at(place.line, place.column) if place else text


def is_null(node: Node) -> bool:
    return node is None or (
        isinstance(node, Text) and not node.quoted and node in ("", "~", "null")
    )


def from_yaml(text: str, first_line: int) -> Node:
    import yaml

    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return _Composer(events, first_line).document()
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark and (
            "quoted" in str(error.context) or "simple key" in str(error.context)
        )
        mark = error.context_mark if unclosed else error.problem_mark
        line, column = (mark.line, mark.column) if mark else (0, 0)
        word = "".join(text.split("\n")[line : line + 1])[column : column + 1]
        if "depth" in f"{error.context} {error.problem}":  # libyaml has a limit of its own.
            raise _too_deep(Place(first_line + line, column)) from None
        message = say(
            "this is neither YAML nor JSON; look at the indentation, colons, "
            "quotes and brackets ({detail})",
            detail=printable(str(error.problem), 70),
        )
        raise FatalFault("syntax", message, Place(first_line + line, column, word)) from None
    except (yaml.YAMLError, UnicodeError):
        raise FatalFault("binary", say("this is not a text file")) from None


def _too_deep(place: Place) -> FatalFault:
    return FatalFault(
        "limit", say("this is nested more than {most} deep", most=limits.NESTING), place
    )


class _Composer:
    """Builds the tree from the parser's events, and stops the moment that a limit is passed."""

    def __init__(self, events: Iterator["yaml.Event"], first_line: int) -> None:
        self._events, self._first_line = events, first_line
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = self._aliases = 0

    def document(self) -> Node:
        import yaml

        roots = [
            self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
        ]
        if len(roots) > 1:
            raise FatalFault("syntax", say("put `---` on a line of its own between games"))
        return roots[0] if roots else None

    def _node(self, event: "yaml.Event", depth: int) -> Node:
        import yaml

        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        place = Place(self._first_line + event.start_mark.line, event.start_mark.column)
        before = self._values
        self._count(1, place)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place)
        if getattr(event, "tag", None) and not getattr(event, "tag", "").startswith("tag:yaml.org"):
            raise FatalFault(
                "syntax", say("put quotes around a text that starts with ! or *"), place
            )
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value).at(place.line, place.column, bool(event.style))
        elif depth >= limits.NESTING:
            raise _too_deep(place)
        else:
            node = []
            for child in self._events:
                if isinstance(child, yaml.CollectionEndEvent):
                    break
                node.append(self._node(child, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                node = Pairs(zip(node[::2], node[1::2], strict=True))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _alias(self, name: str, place: Place) -> Node:
        self._aliases += 1
        if self._aliases > limits.ALIASES:
            raise FatalFault(
                "limit", say("a game may use at most {most} aliases", most=limits.ALIASES), place
            )
        if name not in self._anchors:
            raise FatalFault(
                "syntax", say("put quotes around a text that starts with ! or *"), place
            )
        node, values = self._anchors[name]
        self._count(values, place)
        return node

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > limits.VALUES:
            message = say(
                "a game may hold at most {most} values, with its aliases spelled out",
                most=limits.VALUES,
            )
            raise FatalFault("limit", message, place)

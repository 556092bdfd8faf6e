"""Other programs' formats, recognised by content and turned into our tree for the one reader."""

import re
from collections.abc import Sequence

from crew_solver.game.dealing import NAMES
from crew_solver.reading.faults import Place, Refusal, printable
from crew_solver.reading.sheet import Sheet, scalar
from crew_solver.reading.tree import Node, Pairs, Text, place_of
from crew_solver.wording import say

_DE_JONG_HEADER = re.compile(
    r"(?:[ \t]*\n|#.*\n)*[ \t]*\d{1,3}[ \t]+\d{1,3}[ \t]+\d{1,3}[ \t]*(?:\n|$)"
)
_DE_JONG_CARD = re.compile(r"\[(\d{1,3}),(\d{1,3})\]")
_DE_JONG_SUITS = "RYGPB"
_GERMAN = {"rot": "P", "blau": "B", "grün": "G", "gelb": "Y", "Rakete": "R"}


def is_de_jong(text: str) -> bool:
    return bool(_DE_JONG_HEADER.match(text))


def from_de_jong(sheet: Sheet, text: str, first_line: int) -> Node:
    """Thyrum/an-analysis-of-the-crew. After the header, an empty line is a seat with nothing."""
    if table := re.search(r"^# *table.*\n#.*\[\d+,\d+\]", text, re.MULTILINE):
        place = Place(first_line + text.count("\n", 0, table.end()))
        raise Refusal(
            "ambiguous",
            say("this game stops inside a trick, and does not say who played which card"),
            place,
        )
    lines = [
        Text(line).at(n) for n, line in enumerate(text.split("\n"), first_line) if line[:1] != "#"
    ]
    header, *rows = lines[next(i for i, line in enumerate(lines) if line.strip()) :]
    seats, leader, _ = map(int, header.split())
    rows += [Text("").at(header.line)] * (2 * seats - len(rows))
    if extra := [row for row in rows[2 * seats :] if row.strip()]:
        raise Refusal(
            "shape",
            say("there are more lines than the seats have hands and tasks"),
            place_of(extra[0]),
        )
    found = [[(int(s), int(v)) for s, v in _DE_JONG_CARD.findall(row)] for row in rows]
    cards = {card for row in found for card in row}
    from_zero = any(value == 0 for _, value in cards)
    if not from_zero and not any(value == (9 if suit else 4) for suit, value in cards):
        sheet.warn(
            "ambiguous",
            header,
            say(
                "nothing tells whether the values count from 0 or 1; they are read from 1, "
                "which gives the same verdict"
            ),
        )
    texts: list[Node] = []
    for row, pairs in zip(rows, found, strict=True):
        if row.count("[") != len(pairs) or any(s > 4 or v > 9 for s, v in pairs):
            raise Refusal(
                "no-such-card",
                say("a card here is [SUIT,VALUE], with a suit from 0 to 4 and no space"),
                place_of(row),
            )
        texts.append(_like(row, " ".join(f"{_DE_JONG_SUITS[s]}{v + from_zero}" for s, v in pairs)))
    return _game(texts[:seats], _by_seat(texts[seats : 2 * seats]), _like(header, str(leader)))


def translated(tree: Node) -> Node:
    """The tree in our form, if it is in a form of another program's."""
    if isinstance(tree, list) and len(tree) == 1:
        tree = tree[0]
    if isinstance(tree, Pairs):
        for key, _ in tree:
            if key == "curr_leader":
                return _from_reed(_record(tree))
            if key == "karten":
                return _from_tinend(_record(tree))
    return tree


def _from_reed(game: dict[str, Node]) -> Node:
    """joshreed13/the-crew. Pink is M, and only the rank of a task's `order` counts."""

    def cards(node: Node) -> Node:
        return _like(node, " ".join(map(scalar, _list(node))).replace("M", "P"))

    records = [_record(task) for task in _list(game.get("tasks"))]
    tasks: list[Node] = []
    for task in records:
        kind, owner = scalar(task.get("task_type")), task.get("player_num")
        if kind not in ("absolute", "relative", "last", "anytime"):
            raise Refusal(
                "token",
                say("{word} has no meaning here", word=printable(kind)),
                place_of(task.get("task_type")),
            )
        rank = 0
        if kind in ("absolute", "relative"):
            alike = [_integer(t.get("order")) for t in records if t.get("task_type") == kind]
            rank = 1 + sum(order < _integer(task.get("order")) for order in alike)
        token = {"absolute": str(rank), "relative": ">" * rank, "last": "omega"}.get(kind)
        seat = None if scalar(owner) in ("", "null") else _seat(owner)
        tasks.append(
            Pairs([("card", cards([task.get("card")])), ("owner", seat), ("token", token)])
        )
    return _game([cards(hand) for hand in _list(game.get("hands"))], tasks, game["curr_leader"])


def _from_tinend(game: dict[str, Node]) -> Node:
    """Tinend/TheCrew. Its radio messages do not say when they were sent, so they are left out."""

    def cards(node: Node) -> Node:
        return _like(
            node, re.sub(r"[^\W\d]+", lambda word: _GERMAN.get(word[0], word[0]), scalar(node))
        )

    tasks = _by_seat([cards(row) for row in _list(game.get("auftraege"))])
    tree = _game([cards(hand) for hand in _list(game["karten"])], tasks, None)
    played: Node = [cards(_record(t).get("karten")) for t in _list(game.get("stiche") or [])]
    return Pairs([*tree, ("played", played)])


def _game(hands: Sequence[Node], tasks: Node, leader: Node) -> Pairs:
    """A fresh deal that its commander leads is a whole game; anything else is an endgame."""
    tree = Pairs([(_like(list(hands), "hands"), _by_seat(hands)), (_like(tasks, "tasks"), tasks)])
    if leader is not None:
        dealt = [scalar(hand).split() for hand in hands]
        leads = dealt[_integer(leader) : _integer(leader) + 1]
        if sum(map(len, dealt)) != 40 or not leads or "R4" not in leads[0]:
            return Pairs([*tree, ("leader", _seat(leader))])
    return tree


def _by_seat(rows: Sequence[Node]) -> Pairs:
    return Pairs((_like(row, _name(index)), row) for index, row in enumerate(rows))


def _name(index: int) -> str:
    return NAMES[index] if 0 <= index < len(NAMES) else str(index)


def _seat(node: Node) -> Node:
    return _like(node, _name(_integer(node)))


def _like(original: Node, text: str) -> str:
    """A new text at the place of the one that it stands for."""
    place = place_of(original)
    return Text(text).at(place.line, place.column) if place else text


def _integer(node: Node) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", scalar(node)):
        raise Refusal(
            "shape",
            say("{word} should be a whole number", word=printable(scalar(node))),
            place_of(node),
        )
    return int(scalar(node))


def _list(node: Node) -> list[Node]:
    if not isinstance(node, list):
        raise Refusal("shape", say("a list is missing here"), place_of(node))
    return node


def _record(node: Node) -> dict[str, Node]:
    if not isinstance(node, Pairs):
        raise Refusal("shape", say("keys with values are missing here"), place_of(node))
    return {scalar(key): value for key, value in node}

"""What the translators share: taking another program's tree apart, and building one of ours."""

import re
from collections.abc import Sequence

from crew_solver.game.cards import FULL_DECK
from crew_solver.reading.faults import FatalFault, printable
from crew_solver.reading.parser import scalar
from crew_solver.reading.tree import Node, Pairs, in_place_of, place_of
from crew_solver.wording import say


def game_tree(names: Sequence[str], hands: Sequence[Node], tasks: Node, leader: Node) -> Pairs:
    """A fresh deal that its commander leads is a whole game; anything else is an endgame."""
    hands_key, tasks_key = in_place_of(list(hands), "hands"), in_place_of(tasks, "tasks")
    tree = Pairs([(hands_key, by_seat(names, hands)), (tasks_key, tasks)])
    if leader is None:
        return tree
    dealt = [scalar(hand).split() for hand in hands]
    index = as_integer(leader)
    commander_leads = 0 <= index < len(dealt) and "R4" in dealt[index]
    if sum(map(len, dealt)) != len(FULL_DECK) or not commander_leads:
        tree.append(("leader", seat_name(names, leader)))
    return tree


def by_seat(names: Sequence[str], rows: Sequence[Node]) -> Pairs:
    return Pairs((in_place_of(row, _name(names, index)), row) for index, row in enumerate(rows))


def seat_name(names: Sequence[str], number: Node) -> Node:
    return in_place_of(number, _name(names, as_integer(number)))


def _name(names: Sequence[str], index: int) -> str:
    return names[index] if 0 <= index < len(names) else str(index)


def as_integer(node: Node) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", scalar(node)):
        message = say("{word} should be a whole number", word=printable(scalar(node)))
        raise FatalFault("shape", message, place_of(node))
    return int(scalar(node))


def as_list(node: Node) -> list[Node]:
    if not isinstance(node, list):
        raise FatalFault("shape", say("a list is missing here"), place_of(node))
    return node


def as_dict(node: Node) -> dict[str, Node]:
    if not isinstance(node, Pairs):
        raise FatalFault("shape", say("keys with values are missing here"), place_of(node))
    return {scalar(key): value for key, value in node}

"""The solver input of joshreed13/the-crew."""

from collections.abc import Sequence

from crew_solver.reading.faults import FatalFault, printable
from crew_solver.reading.parser import scalar
from crew_solver.reading.peers.trees import (
    as_dict,
    as_integer,
    as_list,
    game_tree,
    seat_name,
)
from crew_solver.reading.tree import Node, Pairs, in_place_of, place_of
from crew_solver.wording import say

MARK = "curr_leader"
"""A key that only this format has."""


def translate(game: dict[str, Node], names: Sequence[str]) -> Node:
    records = [as_dict(task) for task in as_list(game.get("tasks"))]
    tasks: list[Node] = []
    for task in records:
        token, owner = _token(task, records), task.get("player_num")
        seat = None if scalar(owner) in ("", "null") else seat_name(names, owner)
        card = _cards([task.get("card")])
        tasks.append(Pairs([("card", card), ("owner", seat), ("token", token)]))
    hands = [_cards(hand) for hand in as_list(game.get("hands"))]
    return game_tree(names, hands, tasks, game[MARK])


def _cards(node: Node) -> Node:
    """Its letter for pink is M."""
    return in_place_of(node, " ".join(map(scalar, as_list(node))).replace("M", "P"))


def _token(task: dict[str, Node], all_tasks: list[dict[str, Node]]) -> str | None:
    """Only the rank of a task's `order` among the tasks of its type counts."""
    kind = scalar(task.get("task_type"))
    if kind == "anytime":
        return None
    if kind == "last":
        return "omega"
    if kind not in ("absolute", "relative"):
        message = say("{word} has no meaning here", word=printable(kind))
        raise FatalFault("token", message, place_of(task.get("task_type")))
    orders = [as_integer(each.get("order")) for each in all_tasks if each.get("task_type") == kind]
    rank = 1 + sum(order < as_integer(task.get("order")) for order in orders)
    return str(rank) if kind == "absolute" else ">" * rank

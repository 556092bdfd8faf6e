"""The logs of Tinend/TheCrew. Their radio calls do not say when they were made, and are dropped."""

from collections.abc import Sequence

from crew_solver.reading.peers.trees import as_dict, as_list, by_seat, game_tree
from crew_solver.reading.tree import Node

MARK = "karten"
"""A key that only this format has."""


def translate(game: dict[str, Node], names: Sequence[str]) -> Node:
    tasks = by_seat(names, as_list(game.get("auftraege")))
    tree = game_tree(names, as_list(game["karten"]), tasks, leader=None)
    tricks = [as_dict(trick).get("karten") for trick in as_list(game.get("stiche") or [])]
    tree.append(("played", tricks))
    return tree

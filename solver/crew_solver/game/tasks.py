"""Tasks, and the order that their tokens ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from crew_solver.game.cards import Card


class Token(StrEnum):
    FIRST = "1"
    SECOND = "2"
    THIRD = "3"
    FOURTH = "4"
    FIFTH = "5"
    ONE_ARROW = ">"
    TWO_ARROWS = ">>"
    THREE_ARROWS = ">>>"
    FOUR_ARROWS = ">>>>"
    OMEGA = "omega"

    def worded(self, style: str = "") -> str:
        """As a `Phrase` shows it. A token looks the same in every style."""
        return "Ω" if self is Token.OMEGA else self.value


@dataclass(frozen=True)
class Task:
    """A card that its owner must win. With no owner it is still to be shared out."""

    card: Card
    owner: str | None = None
    token: Token | None = None

    def __str__(self) -> str:
        return f"{self.card}({self.token})" if self.token else self.card.value


OrderPair = tuple[Card, Card]
"""The first task is done no later than the second."""


def _comes_before(early: Token | None, late: Token | None) -> bool:
    if late is Token.OMEGA:
        return True
    if early is None or early is Token.OMEGA:
        return False
    if early.isdigit():
        return late is None or not late.isdigit() or int(early) < int(late)
    return late is not None and late.startswith(">") and len(early) < len(late)


_MARKS = (None, *Token)
_LATER_MARKS = {early: {late for late in _MARKS if _comes_before(early, late)} for early in _MARKS}


def token_pairs(tasks: Sequence[Task]) -> list[OrderPair]:
    """Every pair of tasks that the tokens put in order, not only the neighbouring ones."""
    if not any(task.token for task in tasks):
        return []
    return [
        (early.card, late.card)
        for early in tasks
        for late in tasks
        if late.token in _LATER_MARKS[early.token] and early is not late
    ]

"""What happens beside the tricks: roles, the distress signal, radio calls and draws."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from crew_solver.game.cards import Card
from crew_solver.game.tasks import Task

JARVIS = "JARVIS"

T = TypeVar("T")


class Role(StrEnum):
    CHOSEN = "chosen"
    FIRST_FOUR = "first_four"
    LAST = "last"
    SILENT = "silent"


class Direction(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> int:
        """How many seats clockwise a card moves."""
        return 1 if self is Direction.LEFT else -1


class Claim(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"
    ONLY = "only"


@dataclass(frozen=True)
class Distress:
    """A distress signal: the card that each seat passes, and which way."""

    direction: Direction
    cards: Mapping[str, Card]


@dataclass(frozen=True)
class Call:
    """A card shown by radio before a trick. In a dead zone it has no claim."""

    seat: str
    card: Card
    claim: Claim | None
    before: int


@dataclass(frozen=True)
class Setup:
    """The choices that a line assumes: owners and tokens, roles, the distress signal, the draws."""

    tasks: tuple[Task, ...] = ()
    roles: Mapping[Role, str] = field(default_factory=dict)
    distress: Distress | None = None
    draws: Mapping[str, Card] | None = None

    def renamed(self, names: Mapping[str, str]) -> "Setup":
        """This setup with another name for each seat."""
        distress = self.distress
        return Setup(
            tuple(replace(task, owner=task.owner and names[task.owner]) for task in self.tasks),
            {role: names[seat] for role, seat in self.roles.items()},
            distress and replace(distress, cards=by_new_name(distress.cards, names)),
            self.draws and by_new_name(self.draws, names),
        )


def by_new_name(values: Mapping[str, T], names: Mapping[str, str]) -> dict[str, T]:
    return {names[seat]: value for seat, value in values.items()}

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
    """A card that a seat shows by radio."""

    seat: str
    card: Card
    claim: Claim | None
    """What the seat says of it. In the missions with a dead zone, it may say nothing."""
    before: int
    """The number of the trick before which it is shown."""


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
            tuple(
                replace(task, owner=names[task.owner] if task.owner else None)
                for task in self.tasks
            ),
            {role: names[seat] for role, seat in self.roles.items()},
            replace(distress, cards=by_new_name(distress.cards, names)) if distress else None,
            by_new_name(self.draws, names) if self.draws else None,
        )


def by_new_name(values: Mapping[str, T], names: Mapping[str, str]) -> dict[str, T]:
    return {names[seat]: value for seat, value in values.items()}

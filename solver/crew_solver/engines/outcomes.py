"""What the engines answer."""

from dataclasses import dataclass, field
from enum import StrEnum

from crew_solver.game.cards import Card
from crew_solver.game.game import Setup
from crew_solver.game.position import Trick


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Proof(StrEnum):
    CP_SAT = "cp-sat"
    SEARCH = "search"
    REFEREE = "referee"
    """The cards already played have lost the mission."""


@dataclass(frozen=True)
class Winnable:
    """A line that the referee has accepted, and the setup that it assumes."""

    tricks: tuple[Trick, ...]
    setup: Setup = field(default_factory=Setup)
    lucky: bool = False
    """The line needs particular draws, which the crew cannot choose."""

    verdict = Verdict.WINNABLE

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks for card in trick.cards)


@dataclass(frozen=True)
class Unwinnable:
    proof: Proof

    verdict = Verdict.UNWINNABLE


@dataclass(frozen=True)
class Unknown:
    """The time limit ran out."""

    seconds: float

    verdict = Verdict.UNKNOWN


Outcome = Winnable | Unwinnable | Unknown

"""What the engines answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from propcache import cached_property

from crew_solver.game.cards import Card
from crew_solver.game.setup import Setup
from crew_solver.game.trick import Trick


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Proof(StrEnum):
    """A game is lost, and this is what showed it."""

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

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks for card in trick.cards)

    def renamed(self, names: Mapping[str, str]) -> "Winnable":
        """This win with another name for each seat."""
        tricks = tuple(Trick(names[t.leader], t.cards, names[t.winner]) for t in self.tricks)
        return replace(self, tricks=tricks, setup=self.setup.renamed(names))

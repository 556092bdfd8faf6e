"""How many rounds of a suit, and how many discards, can come before a trick."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from crew_solver.prover import facts
from crew_solver.prover.masks import each
from crew_solver.prover.proof import Support


class Rounds(NamedTuple):
    most: int
    keeper: int | None = None
    kept: int = 0
    why: Support = ()
    keeps: int = 1
    is_one_fewer: bool = False
    """Than the suit can have in all, since the trick itself is a round too."""
    keeper_discards: bool = False

    @property
    def kept_sets(self) -> list[int]:
        """One card of each has to be kept."""
        if self.keeps < self.kept.bit_count():
            return [self.kept]
        return [1 << card for card in each(self.kept)]


class Discards(NamedTuple):
    outlets: Mapping[int, facts.Outlet]
    """By suit."""
    why: Support
    spent: int = 0
    """Those that the seat needs for other suits."""
    spent_on: tuple[int, ...] = ()
    ruffer: int | None = None
    """The seat that keeps a rocket to win the trick, if that costs a discard."""
    in_the_way: tuple[int, ...] = ()
    """Sets of cards, one of each of which has to be kept."""
    barren: facts.BarrenSuits = facts.BarrenSuits()

    @property
    def gained(self) -> int:
        return facts.discards_from(self.outlets.values())

    @property
    def total(self) -> int:
        return max(self.gained - self.spent, 0)


@dataclass
class Tallies:
    """Those that have been counted for one trick. Most rules ask for the same ones."""

    rounds: dict[int, Rounds] = field(default_factory=dict)
    """By suit."""
    discards: dict[tuple[int, int], Discards] = field(default_factory=dict)
    """By seat, and by the suits that are left out."""

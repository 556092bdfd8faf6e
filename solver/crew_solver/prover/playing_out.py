"""Goes through the last tricks lead by lead, as a player does who has few cards left.

The deeper rules often get there in fewer steps, but each of those is hard to follow.
"""

from collections.abc import Iterator

from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.next_trick import leads
from crew_solver.prover.proof import Split, Step


class PlayingOut(BetweenTricks):
    """Only the plain rules apply here, and the only cases are those of the next trick."""

    @property
    def contradiction(self) -> Step | None:
        return self.plain_contradiction

    def splits(self) -> Iterator[Split]:
        return leads(self.situation, self.level, PlayingOut)

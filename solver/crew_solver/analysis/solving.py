"""`solve`, and its three outcomes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import local
from time import monotonic
from typing import TYPE_CHECKING

from propcache import cached_property

from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import Engine, decide
from crew_solver.engines.inquiry import Inquiry
from crew_solver.engines.outcomes import Proof, Verdict, Winnable
from crew_solver.game.game import Game
from crew_solver.game.trick import Trick

if TYPE_CHECKING:
    from crew_solver.analysis.conflict import Conflict
    from crew_solver.analysis.reasons.argue import Argument
    from crew_solver.analysis.reasons.dead_end import DeadEnd
    from crew_solver.analysis.reasons.near_miss import NearMiss
    from crew_solver.analysis.reasons.proving import Attempt
    from crew_solver.analysis.reasons.reason import Reason
    from crew_solver.analysis.repairs import Repair, RepairList

_latest = local()
"""The `loss` that this thread has last worked on, and its `inquiry`."""


class Unwinnable:
    """Proved lost. Each part of the explanation is worked out when it is first read.

    The parts share what the verdict left of the time limit, and are shorter if it runs out.
    """

    verdict = Verdict.UNWINNABLE

    def __init__(self, game: Game, proof: Proof, budget: Budget) -> None:
        self.proof = proof
        self._game = game
        self._seconds_left = budget.seconds_left
        self._budget = budget.with_seconds(0)

    def __repr__(self) -> str:
        return f"Unwinnable(proof={self.proof.value!r})"

    @cached_property
    def _attempt(self) -> "Attempt":
        from crew_solver.analysis.conflict import ConflictFinder
        from crew_solver.analysis.reasons.proving import best_attempt

        with self._time(share=0.5) as budget:
            conflict = ConflictFinder(self._game, self._inquiry, budget).find()
        with self._time(share=0.3) as budget:
            return best_attempt(self._game, conflict, self._inquiry, budget)

    @property
    def conflict(self) -> "Conflict":
        return self._attempt.conflict

    @cached_property
    def argument(self) -> "Argument":
        from crew_solver.analysis.reasons.argue import argue

        attempt = self._attempt
        with self._time(share=0.5) as budget:
            return argue(self._game, attempt, self._inquiry, budget)

    @cached_property
    def dead_end(self) -> "DeadEnd | None":
        from crew_solver.analysis.reasons.dead_end import find_dead_end

        near_miss = self.near_miss
        if not near_miss or self._attempt.proof:
            return None
        with self._time(share=0.2) as budget:
            return find_dead_end(self._game, self.conflict.demands, near_miss, budget)

    @cached_property
    def furthest(self) -> tuple[Trick, ...]:
        from crew_solver.analysis.reasons.furthest import furthest_line

        demands = self.conflict.demands
        with self._time() as budget:
            return furthest_line(self._game, demands, budget)

    @cached_property
    def repair_list(self) -> "RepairList":
        from crew_solver.analysis.repairs import find_repairs

        conflict = self.conflict
        with self._time() as budget:
            return find_repairs(self._game, conflict, self._inquiry, budget)

    @property
    def idea(self) -> str:
        return str(self.argument.idea)

    @property
    def near_miss(self) -> "NearMiss | None":
        return self.argument.near_miss

    @property
    def reasons(self) -> tuple["Reason", ...]:
        return self.argument.reasons

    @property
    def repairs(self) -> tuple["Repair", ...]:
        return self.repair_list.repairs

    @property
    def _inquiry(self) -> Inquiry:
        """The parts share one. Its models take megabytes, so only the latest loss keeps them."""
        if getattr(_latest, "loss", None) is not self:
            _latest.loss, _latest.inquiry = self, Inquiry(self._game)
        inquiry: Inquiry = _latest.inquiry
        return inquiry

    @contextmanager
    def _time(self, share: float = 1) -> Iterator[Budget]:
        """The clock runs only while a part is being worked out, however late that is asked for."""
        start = monotonic()
        yield self._budget.with_seconds(share * self._seconds_left)
        self._seconds_left -= monotonic() - start


@dataclass(frozen=True)
class Unknown:
    """The time limit ran out before there was a verdict."""

    seconds: float

    verdict = Verdict.UNKNOWN


Outcome = Winnable | Unwinnable | Unknown


def solve(game: Game, budget: Budget, engine: Engine = Engine.AUTO) -> Outcome:
    start = monotonic()
    try:
        result = decide(game, budget, engine=engine)
    except OutOfTime:
        return Unknown(monotonic() - start)
    return Unwinnable(game, result, budget) if isinstance(result, Proof) else result

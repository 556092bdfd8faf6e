"""How often a kind of deal can be won."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing, nullcontext
from dataclasses import asdict, dataclass
from functools import partial
from os import PathLike

from crew_solver.analysis.rates import wilson_interval
from crew_solver.analysis.solving import solve
from crew_solver.budget import DEFAULT_SECONDS, Budget, Progress, quietly
from crew_solver.bulk.survey_file import SurveyFile
from crew_solver.bulk.workers import map_in_order
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.dealing import DealOptions, deal


@dataclass(frozen=True)
class Tally:
    """The rate and its 95% Wilson interval are of the deals that got a verdict."""

    options: DealOptions
    winnable: int
    unwinnable: int
    unknown: int

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def rate(self) -> float | None:
        decided = self.winnable + self.unwinnable
        return self.winnable / decided if decided else None

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.winnable, self.winnable + self.unwinnable)


def survey(
    cells: Sequence[DealOptions],
    count: int,
    *,
    seed: int = 0,
    seconds: float = DEFAULT_SECONDS,
    jobs: int = 1,
    scheduler: str | None = None,
    out: str | PathLike[str] | None = None,
    progress: Progress = quietly,
) -> list[Tally]:
    """Solves deals 1 to `count` of each cell. With `out`, goes on from what that file holds."""
    described = [asdict(cell) for cell in cells]
    with SurveyFile(out, described, count, seed, seconds) if out else nullcontext() as survey_file:
        on_file = survey_file.verdicts if survey_file else [[] for _ in cells]
        verdicts = [Counter(known) for known in on_file]
        first_numbers = [len(known) + 1 for known in on_file]
        total, done = count * len(cells), sum(map(len, on_file))
        progress(done, total)
        deals = (
            (cell, cells[cell], number)
            for cell, first in enumerate(first_numbers)
            for number in range(first, count + 1)
        )
        work = partial(_verdict, seed=seed, seconds=seconds)
        with closing(map_in_order(work, deals, jobs, scheduler)) as results:
            for cell, verdict in results:
                if survey_file:
                    survey_file.add(cell, verdict)
                verdicts[cell][verdict] += 1
                done += 1
                progress(done, total)
    return [
        Tally(cell, seen[Verdict.WINNABLE], seen[Verdict.UNWINNABLE], seen[Verdict.UNKNOWN])
        for cell, seen in zip(cells, verdicts, strict=True)
    ]


def _verdict(which: tuple[int, DealOptions, int], seed: int, seconds: float) -> tuple[int, Verdict]:
    cell, options, number = which
    return cell, solve(deal(options, seed, number), Budget(seconds)).verdict

"""How often a kind of deal can be won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import asdict, dataclass
from functools import partial
from itertools import islice
from os import PathLike

from crew_solver.analysis.progress import Progress, quietly
from crew_solver.analysis.rates import wilson_interval
from crew_solver.analysis.solving import solve
from crew_solver.bulk.journal import Journal
from crew_solver.bulk.workers import spread
from crew_solver.engines.clock import DEFAULT_SECONDS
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
        settled = self.winnable + self.unwinnable
        return self.winnable / settled if settled else None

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
    options = {
        "cells": [asdict(cell) for cell in cells],
        "count": count,
        "seed": seed,
        "seconds": seconds,
    }
    verdicts: list[Counter[Verdict]] = [Counter() for _ in cells]
    total, done = count * len(cells), 0
    with Journal(out, options) if out else nullcontext() as journal:
        for verdict in journal.replay(count, total) if journal else ():
            verdicts[done // count][verdict] += 1
            done += 1
        progress(done, total)
        work = partial(_verdict, seed=seed, seconds=seconds)
        with closing(
            spread(work, islice(_deals(cells, count), done, None), jobs, scheduler)
        ) as results:
            for verdict in results:
                if journal:
                    journal.add(done // count, done % count + 1, verdict)
                verdicts[done // count][verdict] += 1
                done += 1
                progress(done, total)
    return [
        Tally(cell, seen[Verdict.WINNABLE], seen[Verdict.UNWINNABLE], seen[Verdict.UNKNOWN])
        for cell, seen in zip(cells, verdicts, strict=True)
    ]


def _deals(cells: Sequence[DealOptions], count: int) -> Iterator[tuple[DealOptions, int]]:
    return ((cell, number) for cell in cells for number in range(1, count + 1))


def _verdict(which: tuple[DealOptions, int], seed: int, seconds: float) -> Verdict:
    return solve(deal(which[0], seed, which[1]), seconds=seconds).verdict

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
from crew_solver.bulk.players import OwnHand
from crew_solver.bulk.survey_file import SurveyFile
from crew_solver.bulk.workers import CHUNK, map_in_order
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.dealing import DealOptions, deal


@dataclass(frozen=True)
class Tally:
    """The rate and its 95% Wilson interval are of the deals that got a verdict."""

    options: DealOptions
    winnable: int
    unwinnable: int
    unknown: int
    players: OwnHand | None = None
    """If there are any, `winnable` counts the games that they won, and `unwinnable` the lost."""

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

    @property
    def attempts(self) -> float:
        """How many a mission takes on average. Half a win is assumed, so that it is finite."""
        return (self.winnable + self.unwinnable + 0.5) / (self.winnable + 0.5)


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
    players: OwnHand | None = None,
) -> list[Tally]:
    """Solves deals 1 to `count` of each cell. With `out`, goes on from what that file holds.

    With `players` the deals are played, not solved. That may raise `BotError`.
    """
    described = [asdict(cell) for cell in cells]
    if players:
        players.check()
        described = [cell | {"players": asdict(players)} for cell in described]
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
        work = partial(_verdict, seed=seed, seconds=seconds, players=players)
        chunk = 1 if players and not players.bot else CHUNK
        with closing(map_in_order(work, deals, jobs, scheduler, chunk)) as results:
            for cell, verdict in results:
                if survey_file:
                    survey_file.add(cell, verdict)
                verdicts[cell][verdict] += 1
                done += 1
                progress(done, total)
    return [
        Tally(
            cell, seen[Verdict.WINNABLE], seen[Verdict.UNWINNABLE], seen[Verdict.UNKNOWN], players
        )
        for cell, seen in zip(cells, verdicts, strict=True)
    ]


def _verdict(
    which: tuple[int, DealOptions, int], seed: int, seconds: float, players: OwnHand | None
) -> tuple[int, Verdict]:
    cell, options, number = which
    game, budget = deal(options, seed, number), Budget(seconds)
    return cell, players.result_of(game, budget) if players else solve(game, budget).verdict

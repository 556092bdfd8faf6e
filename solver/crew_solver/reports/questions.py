"""Which report answers a question, for a file that may have unknown cards."""

from collections.abc import Iterator
from dataclasses import dataclass

from crew_solver.budget import Budget
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.json_form import Json
from crew_solver.interview.answers import seat_named
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reading.files import ReadResult
from crew_solver.reports.blocks import Block, paragraph
from crew_solver.reports.report import Report
from crew_solver.reports.sections import title
from crew_solver.reports.solve import SolveReport
from crew_solver.wording import say


def solve_report(
    read: ReadResult,
    budget: Budget,
    engine: Engine = Engine.AUTO,
    verdict_only: bool = False,
    explain: bool = True,
    shortest: bool = False,
    critical: bool = False,
) -> Report:
    """Raises `InputError`."""
    if read.knowledge and not read.game:
        from crew_solver.reports.every_deal import EveryDealReport

        read.knowledge.check_that_all_tasks_are_known()
        return EveryDealReport(read.knowledge, budget, engine, verdict_only)
    report = SolveReport(
        read.game_or_error(), budget, engine, verdict_only, explain, shortest, critical
    )
    return _OfTheOneDeal(report) if read.knowledge else report


def advice_report(
    read: ReadResult, budget: Budget, seat: str | None, seed: int, effort: int | None
) -> Report:
    """Raises `InputError`."""
    from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT
    from crew_solver.reports.advice import AdviceReport

    known = read.knowledge_or_error()
    seen = Knowledge.of(known, None if seat is None else seat_named(seat, known.seats))
    return AdviceReport(seen, budget, title(known), seed, effort or DEFAULT_EFFORT)


@dataclass
class _OfTheOneDeal:
    """For a file whose unknown cards can be in only one place."""

    report: SolveReport

    @property
    def verdict(self) -> Verdict:
        return self.report.verdict

    def data(self) -> Json:
        is_solved = self.verdict is not Verdict.UNKNOWN
        share = float(self.verdict is Verdict.WINNABLE) if is_solved else None
        figures = {"share": share, "deals": int(is_solved), "exact": is_solved, "fitting": 1}
        return self.report.data() | figures

    def blocks(self) -> Iterator[Block]:
        blocks = self.report.blocks()
        yield next(blocks)
        yield paragraph(say("Only one deal fits, so the unknown cards have been filled in."))
        yield from blocks

"""`crew advise`: what should this seat do, on what it knows?"""

from typing import Annotated

import typer

from crew_cli import options
from crew_cli.answering import Forms, answer_each_read, status_of_reading
from crew_cli.status import Status
from crew_solver.budget import DEFAULT_SECONDS, Budget
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reading.files import ReadResult
from crew_solver.reports.report import Report
from crew_solver.wording import say


def advise(
    file: options.File,
    seat: Annotated[
        str | None,
        typer.Option(
            "--seat",
            metavar="NAME",
            help=str(say("By default the only seat whose hand is known, or else the one to move.")),
        ),
    ] = None,
    seed: options.Seed = 0,
    effort: options.Effort = None,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT
    from crew_solver.interview.answers import seat_named
    from crew_solver.reports.advice import AdviceReport
    from crew_solver.reports.sections import title

    def make_report(read: ReadResult, budget: Budget) -> Report:
        known = read.knowledge_or_error()
        seen = Knowledge.of(known, None if seat is None else seat_named(seat, known.seats))
        return AdviceReport(seen, budget, title(known), seed or 0, effort or DEFAULT_EFFORT)

    return status_of_reading(answer_each_read(file, Forms(as_json), time_limit, make_report))

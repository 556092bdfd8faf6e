"""`crew solve`: could it be won?"""

from functools import partial
from typing import Annotated

import typer

from crew_cli import options
from crew_cli.answering import Forms, answer_each_read
from crew_cli.status import Status
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Verdict
from crew_solver.reports.questions import solve_report
from crew_solver.wording import say


def solve(
    file: options.File,
    verdict_only: options.VerdictOnly = False,
    explain: options.Explain = True,
    shortest: Annotated[
        bool,
        typer.Option("--shortest", help=str(say("Prove that the line has the fewest tricks."))),
    ] = False,
    critical: Annotated[
        bool,
        typer.Option("--critical", help=str(say("Mark every card that was the only one to win."))),
    ] = False,
    html: options.Html = None,
    markdown: options.Markdown = False,
    as_json: options.Json = False,
    engine: options.WhichEngine = Engine.AUTO,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    make_report = partial(
        solve_report,
        engine=engine,
        verdict_only=verdict_only,
        explain=explain,
        shortest=shortest,
        critical=critical,
    )
    verdicts = answer_each_read(file, Forms(as_json, markdown, html), time_limit, make_report)
    if None in verdicts:
        return Status.BAD_INPUT
    if Verdict.UNKNOWN in verdicts:
        return Status.UNKNOWN
    return Status.UNWINNABLE if Verdict.UNWINNABLE in verdicts else Status.OK

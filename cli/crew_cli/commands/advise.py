"""`crew advise`: what should this seat do, on what it knows?"""

from functools import partial
from typing import Annotated

import typer

from crew_cli import options
from crew_cli.answering import Forms, answer_each_read, status_of_reading
from crew_cli.status import Status
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.reports.questions import advice_report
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
    make_report = partial(advice_report, seat=seat, seed=seed or 0, effort=effort)
    return status_of_reading(answer_each_read(file, Forms(as_json), time_limit, make_report))

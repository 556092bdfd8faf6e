"""`crew missions`: the logbook."""

from typing import Annotated

import typer

from crew_cli import options
from crew_cli.console import write_json
from crew_cli.output import TextOutput
from crew_cli.status import CommandError, Status
from crew_solver.game.logbook import LOGBOOK
from crew_solver.wording import say


def missions(
    number: Annotated[
        int | None,
        typer.Argument(metavar="N", show_default=False, help=str(say("Just this mission."))),
    ] = None,
    as_json: options.Json = False,
    lang: options.Language = None,
) -> Status:
    from crew_solver.reports.missions import MissionsReport

    if number is not None and number not in LOGBOOK:
        raise CommandError(
            say("there is no mission {text}: the logbook runs from 1 to 50", text=number)
        )
    report = MissionsReport(number)
    if as_json:
        for data in report.data():
            write_json(data)
    else:
        TextOutput().show_all(report.blocks())
    return Status.OK

"""`crew hint`: which cards are safe?"""

from functools import partial
from typing import Annotated

import typer

from crew_cli import options
from crew_cli.answering import Forms, answer_each, status_of_reading
from crew_cli.status import Status
from crew_solver.analysis.hints import Spoilers
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.reports.hint import HintReport
from crew_solver.wording import say


def hint(
    file: options.File,
    verdict_only: options.VerdictOnly = False,
    one: Annotated[bool, typer.Option("--one", help=str(say("Name just one good card.")))] = False,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    cards: Spoilers = "all"
    if verdict_only:
        cards = "none"
    elif one:
        cards = "one"
    verdicts = answer_each(file, Forms(as_json), time_limit, partial(HintReport, cards=cards))
    return status_of_reading(verdicts)

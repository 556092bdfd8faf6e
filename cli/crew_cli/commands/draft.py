"""`crew draft`: who can take what?"""

from crew_cli import options
from crew_cli.answering import Forms, answer_each, status_of_reading
from crew_cli.status import Status
from crew_solver.budget import DEFAULT_SECONDS


def draft(
    file: options.File,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_solver.reports.draft import DraftReport

    return status_of_reading(answer_each(file, Forms(as_json), time_limit, DraftReport))

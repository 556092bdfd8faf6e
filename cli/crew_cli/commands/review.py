"""`crew review`: which card lost it?"""

from functools import partial

from crew_cli import options
from crew_cli.answering import Forms, answer_each, status_of_reading
from crew_cli.status import Status
from crew_solver.budget import DEFAULT_SECONDS


def review(
    file: options.File,
    explain: options.Explain = True,
    html: options.Html = None,
    markdown: options.Markdown = False,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_solver.reports.review import ReviewReport

    make_report = partial(ReviewReport, explain=explain)
    verdicts = answer_each(file, Forms(as_json, markdown, html), time_limit, make_report)
    return status_of_reading(verdicts)

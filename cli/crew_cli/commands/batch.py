"""`crew batch`: many verdicts, on all cores."""

from collections import Counter
from functools import partial
from pathlib import Path

from rich.text import Text

from crew_cli import files, options
from crew_cli.answering import status_of_reading
from crew_cli.console import err, out, write_json
from crew_cli.progress_bar import ProgressBar
from crew_cli.status import CommandError, Status
from crew_cli.views.text import safe
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.game.json_form import Json
from crew_solver.reading.files import documents_in
from crew_solver.wording import current_language, say

_MOST_BYTES_TO_COUNT = 100_000_000


def batch(
    file: options.File,
    as_json: options.Json = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    engine: options.WhichEngine = Engine.AUTO,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_solver.bulk.pool import WorkerError
    from crew_solver.bulk.processes import all_cores
    from crew_solver.bulk.workers import map_in_order
    from crew_solver.reports.batch import answer_document

    work = partial(
        answer_document,
        seconds=time_limit,
        engine=engine,
        lang=current_language(),
        names=options.seat_names(as_json),
    )
    verdicts: Counter[Verdict | None] = Counter()  # None counts the games that could not be read.
    # On a terminal the answers themselves show the progress, and a bar would tangle with them.
    bar = ProgressBar(say("Solving"), enabled=not out.is_terminal)
    with files.opened(file) as stream, bar.shown():
        total = _count_the_games(file)
        answers = map_in_order(work, documents_in(stream), jobs or all_cores(), scheduler)
        try:
            for answer in answers:
                if as_json:
                    write_json(answer)
                else:
                    _print(answer)
                verdicts[answer.get("verdict")] += 1
                bar.update(verdicts.total(), total)
        except WorkerError as error:
            raise CommandError(error.args[0]) from None
        finally:
            answers.close()
    summary = say(
        "{winnable} winnable, {unwinnable} unwinnable, {unknown} unknown, {bad} not read",
        winnable=verdicts[Verdict.WINNABLE],
        unwinnable=verdicts[Verdict.UNWINNABLE],
        unknown=verdicts[Verdict.UNKNOWN],
        bad=verdicts[None],
    )
    err.print(str(summary), style="dim")
    return status_of_reading(verdicts)


def _count_the_games(file: Path) -> int:
    """For the bar. In JSON Lines each game starts a line with a brace; other files give 0."""
    if not err.is_terminal or not file.is_file() or file.stat().st_size > _MOST_BYTES_TO_COUNT:
        return 0
    with file.open("rb") as lines:
        return sum(line.startswith(b"{") for line in lines)


def _print(answer: Json) -> None:
    words = {
        Verdict.WINNABLE: say("winnable"),
        Verdict.UNWINNABLE: say("unwinnable"),
        Verdict.UNKNOWN: say("unknown"),
    }
    verdict = words[answer["verdict"]] if "verdict" in answer else say("error")
    tricks = (
        " ".join(Card(card).worded("code") for card in trick["cards"])
        for trick in answer.get("tricks", ())
    )
    detail = " | ".join(tricks) or "; ".join(answer.get("error", "").split("\n"))
    out.print(
        Text.assemble(safe(str(answer["id"])), "  ", (str(verdict), "bold"), "  ", detail),
        soft_wrap=True,
    )

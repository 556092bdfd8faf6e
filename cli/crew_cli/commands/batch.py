from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

import typer
from rich.text import Text

from crew_cli import files, options
from crew_cli.console import err, fail, out, working, write_json
from crew_cli.status import Status
from crew_cli.views.text import safe
from crew_solver.bulk.answers import answer_document
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.deciding import Engine
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.cards import Card
from crew_solver.reading.files import documents_in
from crew_solver.reading.writing import Json
from crew_solver.wording import current_language, say


def batch(
    file: options.File,
    as_json: options.Json = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    engine: options.WhichEngine = Engine.AUTO,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    from crew_solver.bulk.pool import WorkerError
    from crew_solver.bulk.processes import all_cores
    from crew_solver.bulk.workers import spread

    work = partial(
        answer_document,
        seconds=time_limit,
        engine=engine,
        lang=current_language(),
        names=options.seat_names(as_json),
    )
    seen: Counter[str | None] = Counter()
    # On a terminal the answers themselves show the progress, and a bar would tangle with them.
    with (
        files.opened(file) as stream,
        working(say("Solving"), shown=not out.is_terminal) as progress,
    ):
        total = _lines_of_games(file)
        try:
            with closing(
                spread(work, documents_in(stream), jobs or all_cores(), scheduler)
            ) as answers:
                for answer in answers:
                    (write_json if as_json else _print)(answer)
                    seen[answer.get("verdict")] += 1
                    progress(seen.total(), total)
        except WorkerError as error:
            fail(error.args[0])
    summary = say(
        "{winnable} winnable, {unwinnable} unwinnable, {unknown} unknown, {bad} not read",
        winnable=seen[Verdict.WINNABLE],
        unwinnable=seen[Verdict.UNWINNABLE],
        unknown=seen[Verdict.UNKNOWN],
        bad=seen[None],
    )
    err.print(str(summary), style="dim")
    raise typer.Exit(Status.BAD_INPUT if seen[None] else Status.OK)


def _lines_of_games(file: Path) -> int:
    """For the bar: the games in a JSON Lines file of moderate size, or else 0."""
    if not err.is_terminal or not file.is_file() or file.stat().st_size > 100_000_000:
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

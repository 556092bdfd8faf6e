import csv
import io
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crew_cli import files, options
from crew_cli.console import fail, working, write, write_json
from crew_cli.reporting import Output
from crew_cli.views.blocks import Grid, Sentences
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.game.dealing import Owners
from crew_solver.game.logbook import LOGBOOK
from crew_solver.reading.writing import Json
from crew_solver.wording import Phrase, say

if TYPE_CHECKING:
    from crew_solver.bulk.survey import Tally

_BAR = 12


def survey(
    mission: Annotated[list[int] | None, options.MISSION] = None,
    tasks: Annotated[list[int] | None, options.TASKS] = None,
    logbook: Annotated[
        bool,
        typer.Option(
            "--logbook",
            help=str(
                say(
                    "All 50 missions. --mission, --tasks, --crew and --owners may also be repeated."
                )
            ),
        ),
    ] = False,
    crew: Annotated[list[int] | None, options.CREW] = None,
    owners: Annotated[list[Owners] | None, options.OWNERS] = None,
    deck: options.WhichDeck = options.Deck.FULL,
    distress: options.Distress = False,
    seed: options.Seed = 0,
    count: options.Count = 200,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out",
            metavar="FILE",
            help=str(say("Record each deal here, and go on from what it holds.")),
        ),
    ] = None,
    plot: Annotated[
        Path | None,
        typer.Option(
            "--plot", metavar="FILE", help=str(say("Also draw a chart, as .png, .svg or .pdf."))
        ),
    ] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help=str(say("Print CSV.")))] = False,
    as_json: options.Json = False,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    from crew_solver.bulk.journal import JournalError
    from crew_solver.bulk.pool import WorkerError
    from crew_solver.bulk.processes import all_cores
    from crew_solver.bulk.survey import survey as run

    if sum(map(bool, (mission, tasks, logbook))) != 1:
        fail(say("give one of --mission, --tasks and --logbook"))
    if as_csv and as_json:
        fail(say("choose either --json or --csv"))
    if plot:
        _check_plot(plot, out)
    missions: Sequence[int | None] = [*LOGBOOK] if logbook else mission or ()
    counts: Sequence[int | None] = tasks or ()
    wanted = product(missions or [None], counts or [None], crew or [4], owners or [Owners.OPEN])
    cells = [options.deal_options(*each, deck, distress) for each in dict.fromkeys(wanted)]
    try:
        with working(say("Solving")) as progress:
            tallies = run(
                cells,
                count,
                seed=seed or 0,
                seconds=time_limit,
                jobs=jobs or all_cores(),
                scheduler=scheduler,
                out=out,
                progress=progress,
            )
    except (JournalError, WorkerError) as error:
        fail(error.args[0])
    except OSError as error:
        if not out:
            raise
        fail(files.cannot_write(out, error), files.status_of(error))
    if as_json:
        for tally in tallies:
            write_json(_data(tally))
    elif as_csv:
        write(_csv(tallies))
    else:
        _show(tallies)
    if plot:
        from crew_cli.views.chart import chart

        suffix = plot.suffix.lower()
        files.save(plot, files.CHARTS[suffix], chart(tallies, suffix.removeprefix(".")))


def _check_plot(plot: Path, out: Path | None) -> None:
    if not find_spec("matplotlib"):
        fail(say("--plot needs matplotlib: install this package with its extra `plot`"))
    if plot.suffix.lower() not in files.CHARTS or plot == out:
        fail(say("the chart needs a file of its own that ends in .png, .svg or .pdf"))
    files.check_replaceable(plot, files.CHARTS[plot.suffix.lower()])


def _data(tally: "Tally") -> Json:
    cell = tally.options
    return {
        "mission": cell.mission,
        "tasks": cell.tasks,
        "crew": cell.crew,
        "owners": cell.owners,
        "deck": "challenge" if cell.challenge_deck else "full",
        "distress": cell.distress,
        "deals": tally.deals,
        "winnable": tally.winnable,
        "unwinnable": tally.unwinnable,
        "unknown": tally.unknown,
        "rate": tally.rate,
        "interval": tally.interval,
    }


def _csv(tallies: Sequence["Tally"]) -> str:
    rows = [_data(tally) for tally in tallies]
    for row in rows:
        row["low"], row["high"] = (round(end, 5) for end in row.pop("interval"))
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _show(tallies: Sequence["Tally"]) -> None:
    rows: list[list[Phrase | str]] = []
    for tally in tallies:
        cell, (low, high), filled = tally.options, tally.interval, round(_BAR * (tally.rate or 0))
        bar = "█" * filled + "·" * (_BAR - filled)
        rows.append(
            [
                str(cell.mission or cell.tasks),
                str(cell.crew),
                say("blind") if cell.owners == Owners.BLIND else say("open"),
                bar if tally.rate is None else say("{bar} {rate:.1%}", bar=bar, rate=tally.rate),
                say("{low:.1f}–{high:.1f}", low=100 * low, high=100 * high),
                str(tally.unknown),
            ]
        )
    first = say("Mission") if tallies[0].options.mission else say("Tasks")
    note = say(
        "{count} deals in each row. Unknown deals count neither way.", count=tallies[0].deals
    )
    heads = [
        first,
        say("Crew"),
        say("Owners"),
        say("Winnable"),
        say("95% interval"),
        say("Unknown"),
    ]
    Output().tell([Grid(heads, rows), Sentences(None, [note])])

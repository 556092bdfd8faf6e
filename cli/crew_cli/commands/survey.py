"""`crew survey`: how often can a mission be won?"""

from collections.abc import Sequence
from enum import StrEnum
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.console import write, write_json
from crew_cli.output import TextOutput
from crew_cli.progress_bar import ProgressBar
from crew_cli.status import CommandError, Status
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.game.dealing import Owners
from crew_solver.game.logbook import LOGBOOK
from crew_solver.wording import say


class Players(StrEnum):
    SOLVER = "solver"
    OWN_HAND = "own-hand"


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
    players: Annotated[
        Players,
        typer.Option(
            "--players",
            metavar="solver|own-hand",
            help=str(say("own-hand counts the games won by seats that see only their own hands.")),
        ),
    ] = Players.SOLVER,
    bot: Annotated[
        str | None,
        typer.Option(
            "--bot",
            metavar="FILE.py:NAME",
            help=str(say("With own-hand, this Python function plays in place of the advice.")),
        ),
    ] = None,
    effort: options.Effort = None,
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
) -> Status:
    from crew_solver.analysis.advice.choosing import DEFAULT_EFFORT
    from crew_solver.bulk import survey as surveys
    from crew_solver.bulk.players import BotError, OwnHand
    from crew_solver.bulk.pool import WorkerError
    from crew_solver.bulk.processes import all_cores
    from crew_solver.bulk.survey_file import SurveyFileError
    from crew_solver.reports.survey import SurveyReport

    if len([given for given in (mission, tasks, logbook) if given]) != 1:
        raise CommandError(say("give one of --mission, --tasks and --logbook"))
    if as_csv and as_json:
        raise CommandError(say("choose either --json or --csv"))
    own_hand = None
    if players is Players.OWN_HAND:
        own_hand = OwnHand(bot, effort or DEFAULT_EFFORT)
        if distress:
            raise CommandError(say("players who see only their own hands send no distress signal"))
    elif bot or effort:
        raise CommandError(say("--bot and --effort go with --players own-hand"))
    if plot:
        _check_plot(plot, out)
    missions: Sequence[int | None] = list(LOGBOOK) if logbook else mission or ()
    counts: Sequence[int | None] = tasks or ()
    wanted = product(missions or [None], counts or [None], crew or [4], owners or [Owners.OPEN])
    cells = [options.deal_options(*each, deck, distress) for each in dict.fromkeys(wanted)]
    bar = ProgressBar(say("Solving"))
    try:
        with bar.shown():
            tallies = surveys.survey(
                cells,
                count,
                seed=seed or 0,
                seconds=time_limit,
                jobs=jobs or all_cores(),
                scheduler=scheduler,
                out=out,
                progress=bar.update,
                players=own_hand,
            )
    except (BotError, SurveyFileError, WorkerError) as error:
        raise CommandError(error.args[0]) from None
    except OSError as error:
        if not out:
            raise
        raise files.cannot_write(out, error) from None
    report = SurveyReport(tallies)
    if as_json:
        for data in report.data():
            write_json(data)
    elif as_csv:
        write(report.csv())
    else:
        TextOutput().show_all(report.blocks())
    if plot:
        from crew_cli.views.chart import chart

        suffix = plot.suffix.lower()
        files.save(plot, files.CHARTS[suffix], chart(tallies, suffix.removeprefix(".")))
    return Status.OK


def _check_plot(plot: Path, out: Path | None) -> None:
    if not find_spec("matplotlib"):
        raise CommandError(
            say("--plot needs matplotlib: install this package with its extra `plot`")
        )
    if plot.suffix.lower() not in files.CHARTS or plot == out:
        raise CommandError(say("the chart needs a file of its own that ends in .png, .svg or .pdf"))
    files.check_replaceable(plot, files.CHARTS[plot.suffix.lower()])

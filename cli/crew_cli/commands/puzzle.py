"""`crew puzzle`: games that are hard to win. Standard output is for the game file."""

from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.console import write, write_json
from crew_cli.output import check_picture, save_page, save_picture, show_on_stderr
from crew_cli.progress_bar import ProgressBar
from crew_cli.status import CommandError, Status
from crew_solver.analysis import puzzles
from crew_solver.analysis.puzzles import Puzzle
from crew_solver.budget import DEFAULT_SECONDS, Budget, OutOfTime
from crew_solver.game.dealing import DealOptions, Owners
from crew_solver.reports.blocks import Block
from crew_solver.reports.puzzle import PuzzleReport
from crew_solver.wording import say


def puzzle(
    mission: options.Mission = None,
    tasks: options.Tasks = None,
    crew: options.Crew = 4,
    owners: options.WhoOwns = Owners.BLIND,
    deck: options.WhichDeck = options.Deck.FULL,
    difficulty: Annotated[
        float,
        typer.Option(
            "--difficulty",
            metavar="SHARE",
            min=0,
            max=0.9,
            help=str(say("The least share of the opening leads that must lose.")),
        ),
    ] = 0.5,
    solution: Annotated[
        bool, typer.Option("--solution", help=str(say("Show the solution too.")))
    ] = False,
    seed: options.Seed = None,
    count: options.Count = 1,
    html: options.Html = None,
    markdown: options.Markdown = False,
    picture: options.Picture = None,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    wanted = options.deal_options(mission, tasks, crew, owners, deck)
    seed = options.seed_or_random(seed)
    if as_json and markdown:
        raise CommandError(say("choose either --json or --markdown"))
    if picture:
        check_picture(picture, is_of_one_game=count == 1)
    if html:
        files.check_replaceable(html, files.PAGE)
    for_the_page: list[list[Block]] = []
    try:
        for number in range(1, count + 1):
            made = _make(wanted, seed, number, difficulty, time_limit)
            report = PuzzleReport(made.renamed(options.new_seat_names(as_json)), Budget(time_limit))
            if markdown:
                _print_markdown(report)
            else:
                _print(report, as_json, solution, is_first=number == 1)
            if picture:
                save_picture(picture, report.puzzle.game)
            if html:
                for_the_page.append(list(report.blocks()))
    finally:
        if html:
            save_page(html, for_the_page)
    return Status.OK


def _make(wanted: DealOptions, seed: int, number: int, difficulty: float, seconds: float) -> Puzzle:
    bar = ProgressBar(say("Making a puzzle"))
    try:
        with bar.shown():
            return puzzles.puzzle(wanted, seed, number, difficulty, Budget(seconds, bar.update))
    except OutOfTime:
        raise CommandError(
            say("no puzzle this hard turned up in time; lower --difficulty or raise --time-limit")
        ) from None


def _print(report: PuzzleReport, as_json: bool, with_solution: bool, is_first: bool) -> None:
    if as_json:
        write_json(report.data(with_solution))
        return
    write(report.game_file() if is_first else f"---\n{report.game_file()}")
    if with_solution:
        for block in report.solution_blocks():
            show_on_stderr(block)


def _print_markdown(report: PuzzleReport) -> None:
    from crew_cli.views.markdown import markdown, spoiler

    question = [markdown(block) for block in report.question_blocks()]
    write("\n".join([*question, spoiler(say("The solution"), report.solution_blocks()), ""]))

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import typer

import crew_solver
from crew_cli import files, options
from crew_cli.console import err, fail, show, working, write, write_json
from crew_cli.reporting import Output
from crew_cli.views import stories, terminal
from crew_cli.views.blocks import Block, Hands, Headline, Sentences
from crew_cli.views.data import walkthrough_data
from crew_solver.analysis.puzzles import Puzzle
from crew_solver.analysis.walkthrough.assemble import Walkthrough
from crew_solver.engines.clock import DEFAULT_SECONDS
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.dealing import NAMES, Owners
from crew_solver.game.game import JARVIS
from crew_solver.game.position import Position
from crew_solver.reading.writing import game_data, game_yaml
from crew_solver.wording import Either, Phrase, say, say_count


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
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> None:
    wanted, seed = (
        options.deal_options(mission, tasks, crew, owners, deck),
        options.seed_or_random(seed),
    )
    if html:
        files.check_replaceable(html, files.PAGE)
    page = Output(as_json=True, html=html)  # Standard output is for the game file.
    for number in range(1, count + 1):
        try:
            with working(say("Making a puzzle")) as progress:
                made = crew_solver.puzzle(
                    wanted,
                    seed,
                    number,
                    difficulty=difficulty,
                    seconds=time_limit,
                    progress=progress,
                )
        except TimeoutError:
            page.finish()
            fail(
                say(
                    "no puzzle this hard turned up in time; lower --difficulty or raise "
                    "--time-limit"
                )
            )
        made = _with_seat_names(made, as_json)
        walk = _solution(made) if solution or html else None
        if as_json:
            measure = {
                "difficulty": made.difficulty,
                "leads": len(made.leads),
                "winning_leads": len(made.winning_leads),
            }
            shown = {"x-solution": walkthrough_data(walk)} if walk and solution else {}
            write_json(game_data(made.game) | {"x-puzzle": measure} | shown)
        else:
            write(("---\n" if number > 1 else "") + f"# {_measure(made)}\n{game_yaml(made.game)}")
            for block in stories.a_win(made.game, walk) if walk and solution else ():
                show(err, "", terminal.render(block))
        if walk:
            page.tell(_story(made, walk))
    page.finish()


def _with_seat_names(made: Puzzle, as_json: bool) -> Puzzle:
    names = dict(zip(NAMES, options.seat_names(as_json), strict=True)) | {JARVIS: JARVIS}
    return replace(made, game=made.game.renamed(names), solution=made.solution.renamed(names))


def _solution(made: Puzzle) -> Walkthrough:
    """The note on its first trick names every lead that wins."""
    walk, first = (
        crew_solver.walk_through(made.game, made.solution),
        len(made.game.played) // len(made.game.hands),
    )
    leads = say("The lead has to be {cards}.", cards=Either(made.winning_leads))
    return replace(
        walk,
        notes=tuple((leads, *notes) if n == first else notes for n, notes in enumerate(walk.notes)),
    )


def _measure(made: Puzzle) -> Phrase:
    return say_count(
        "Difficulty {difficulty:.0%}: {count} of the {leads} opening leads wins.",
        "Difficulty {difficulty:.0%}: {count} of the {leads} opening leads win.",
        len(made.winning_leads),
        leads=len(made.leads),
        difficulty=made.difficulty,
    )


def _story(made: Puzzle, walk: Walkthrough) -> Iterator[Block]:
    yield Headline(stories.title(made.game), say("Can you win this?"), Verdict.WINNABLE)
    yield Sentences(
        None,
        [
            _measure(made),
            say("{seat} to play.", seat=Position.after(made.game, made.game.played).turn),
        ],
    )
    yield Hands(made.game)
    yield from stories.the_rules(made.game)
    yield from stories.a_win(made.game, walk, hidden=True)

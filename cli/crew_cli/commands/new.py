from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.commands.review import Reviewed
from crew_cli.commands.solve import Solved
from crew_cli.console import err, write_json
from crew_cli.prompts import ask, confirm, tell
from crew_cli.reporting import Output
from crew_cli.status import Status
from crew_cli.views.blocks import task_label
from crew_solver import Game
from crew_solver.game.choices import roles_needed
from crew_solver.game.describing import describe_role
from crew_solver.game.game import JARVIS
from crew_solver.game.logbook import LOGBOOK
from crew_solver.game.position import Position
from crew_solver.game.referee import ending_of
from crew_solver.reading.interview import Interview
from crew_solver.reading.writing import data_yaml, game_data, game_yaml
from crew_solver.wording import say, say_count


def new(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", show_default=False, help=str(say("Where to write the game."))
        ),
    ],
    as_json: options.Json = False,
    lang: options.Language = None,
) -> None:
    files.check_writable(file)
    interview = Interview()
    try:
        if file.exists() and not confirm(say("{path} exists. Overwrite it?", path=str(file))):
            file = files.free_name(file)
            tell(say("The game will be in {path}.", path=str(file)))
        _ask_for_the_deal(interview)
        _ask_for_the_tasks(interview)
        _ask_for_the_play(interview)
    except (EOFError, KeyboardInterrupt) as stop:
        _keep_unfinished(interview, file)
        raise typer.Exit(
            Status.BAD_INPUT if isinstance(stop, EOFError) else Status.INTERRUPTED
        ) from None
    game = interview.game()
    files.save(file, game_yaml(game))
    tell(say("Saved as {path}.", path=str(file)))
    if as_json:
        write_json(game_data(game))
    else:
        _offer_to_solve(game)


def _ask_for_the_deal(interview: Interview) -> None:
    ask(say("Mission (1 to 50, or Enter for none):"), interview.mission)
    ask(say("The players clockwise, by name, or just how many:"), interview.name_seats)
    if len(interview.seats) == 3 and confirm(say("The challenge deck, with no green cards?")):
        interview.use_challenge_deck()
    tell(say("Write cards like P139 B4 R2, or pink 1 3 9, blue 4, rocket 2."), "dim")
    for seat in interview.seats_to_ask:
        question = (
            say("JARVIS's columns, face up/face down, like B3/P7:")
            if seat == JARVIS
            else say("{seat}'s hand:", seat=seat)
        )
        ask(question, partial(interview.hand, seat))
    seat, cards = interview.last_hand()
    tell(say("That leaves for {seat}: {cards:code}", seat=seat, cards=cards))


def _ask_for_the_tasks(interview: Interview) -> None:
    entry = LOGBOOK.get(interview.data.get("mission", 0))
    if entry and entry.tokens:
        ask(
            say(
                "The {count} tasks, with the tokens {tokens}, like B5({token}) P7:",
                count=entry.tasks,
                tokens=entry.tokens,
                token=entry.tokens[0],
            ),
            interview.tasks,
        )
    elif entry and entry.tasks:
        ask(say_count("The task:", "The {count} tasks:", entry.tasks), interview.tasks)
    elif not entry:
        ask(say("The tasks, with any tokens, like B5(1) P7:"), interview.tasks)
    for task in interview.game().tasks:
        ask(
            say("Who took {task}? (Enter leaves it open)", task=task_label(task)),
            partial(interview.owner, task),
        )
    for role in roles_needed(interview.game()):
        ask(
            say("Who is {role}? (Enter leaves it open)", role=describe_role(role)),
            partial(interview.role, role),
        )


def _ask_for_the_play(interview: Interview) -> None:
    """Only if the setup is settled. It ends with the mission, an empty answer or the input."""
    game = interview.game()
    if not all(task.owner for task in game.tasks) or len(game.roles) < len(roles_needed(game)):
        return
    with suppress(EOFError):
        if not confirm(say("Enter the cards that were played, to find where it went wrong?")):
            return
        while not ending_of(game):
            position = Position.after(game, game.played)
            if position.awaits_draws:
                ask(
                    say("The card drawn from each seat, starting with {seat}:", seat=game.seats[0]),
                    interview.draws,
                )
            else:
                ask(
                    say(
                        "Trick {trick}, from {seat} on (Enter stops):",
                        trick=len(position.tricks) + 1,
                        seat=position.turn,
                    ),
                    interview.played,
                )
            if game == (game := interview.game()):
                return


def _keep_unfinished(interview: Interview, file: Path) -> None:
    err.print()
    if interview.seats:
        path = files.free_name(file.with_name(f"{file.stem}-unfinished.yaml"))
        files.save(path, data_yaml(interview.data))
        tell(say("Your answers so far are in {path}.", path=str(path)))


def _offer_to_solve(game: Game) -> None:
    with suppress(EOFError):
        if confirm(say("Solve it now?"), default=True):
            Output().tell((Reviewed(game) if game.played else Solved(game)).story())

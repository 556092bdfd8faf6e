import json
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.commands.review import Reviewed
from crew_cli.commands.solve import Solved
from crew_cli.console import err, show, write_json
from crew_cli.prompts import Dialogue, TakenBack, confirm, tell
from crew_cli.reporting import Output
from crew_cli.status import Status
from crew_cli.views import terminal
from crew_cli.views.blocks import Hands, task_label
from crew_solver import Game
from crew_solver.game.choices import roles_needed
from crew_solver.game.describing import describe_role
from crew_solver.game.game import JARVIS
from crew_solver.game.logbook import LOGBOOK
from crew_solver.game.position import Position
from crew_solver.game.referee import ending_of
from crew_solver.reading.interview import Interview
from crew_solver.reading.writing import game_data, game_yaml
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
    unfinished, dialogue = file.with_name(f"{file.name}.unfinished"), Dialogue()
    resumed = False
    try:
        if resumed := bool(replies := _replies_in(unfinished)) and confirm(
            say("Go on where you left off?"), default=True
        ):
            dialogue = Dialogue(replies)
        if file.exists() and not confirm(say("{path} exists. Overwrite it?", path=str(file))):
            file = files.free_name(file)
            tell(say("The game will be in {path}.", path=str(file)))
        tell(say("Type undo at any question to take back the answer before it."), "dim")
        game = _interview(dialogue)
    except (EOFError, KeyboardInterrupt) as stop:
        err.print()
        if dialogue.replies:
            files.save(
                unfinished,
                "".join(json.dumps(reply, ensure_ascii=False) + "\n" for reply in dialogue.replies),
            )
            tell(
                say(
                    "Your answers are kept in {path}. The same command goes on from there.",
                    path=str(unfinished),
                )
            )
        raise typer.Exit(
            Status.BAD_INPUT if isinstance(stop, EOFError) else Status.INTERRUPTED
        ) from None
    files.save(file, game_yaml(game))
    if resumed:
        unfinished.unlink()
    tell(say("Saved as {path}.", path=str(file)))
    if as_json:
        write_json(game_data(game))
        return
    with suppress(EOFError):
        if confirm(say("Solve it now?"), default=True):
            Output().tell((Reviewed(game) if game.played else Solved(game)).story())


def _replies_in(path: Path) -> list[str]:
    try:
        return [str(json.loads(line)) for line in path.read_text("utf-8").splitlines()]
    except (OSError, ValueError):
        return []


def _interview(dialogue: Dialogue) -> Game:
    """After an undo it starts again, and the dialogue repeats the answers that still stand."""
    while True:
        interview = Interview()
        with suppress(TakenBack):
            _ask_for_the_deal(interview, dialogue)
            _ask_for_the_tasks(interview, dialogue)
            with suppress(EOFError):
                _ask_for_the_play(interview, dialogue)
            return interview.game()


def _ask_for_the_deal(interview: Interview, dialogue: Dialogue) -> None:
    ask = dialogue.ask
    ask(say("Mission (1 to 50, or Enter for none):"), interview.mission)
    ask(say("The players clockwise, by name, or just how many:"), interview.name_seats)
    if len(interview.seats) == 3 and dialogue.confirm(
        say("The challenge deck, with no green cards?")
    ):
        interview.use_challenge_deck()
    if dialogue.is_live:
        tell(say("Write cards like P139 B4 R2, or pink 1 3 9, blue 4, rocket 2."), "dim")
    for seat in interview.seats_to_ask:
        question = (
            say("JARVIS's columns, face up/face down, like B3/P7:")
            if seat == JARVIS
            else say("{seat}'s hand:", seat=seat)
        )
        ask(question, partial(interview.hand, seat))
    seat, cards = interview.last_hand()
    if dialogue.is_live:
        tell(say("That leaves for {seat}: {cards:code}", seat=seat, cards=cards))


def _ask_for_the_tasks(interview: Interview, dialogue: Dialogue) -> None:
    ask, entry = dialogue.ask, LOGBOOK.get(interview.data.get("mission", 0))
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
    if dialogue.is_live:
        show(err, "", terminal.render(Hands(interview.game())), "")


def _ask_for_the_play(interview: Interview, dialogue: Dialogue) -> None:
    """Only if the setup is settled. It ends with the mission, or with an empty answer."""
    game = interview.game()
    if not all(task.owner for task in game.tasks) or len(game.roles) < len(roles_needed(game)):
        return
    if not dialogue.confirm(say("Enter the cards that were played, to find where it went wrong?")):
        return
    while not ending_of(game):
        position = Position.after(game, game.played)
        if position.awaits_draws:
            dialogue.ask(
                say("The card drawn from each seat, starting with {seat}:", seat=game.seats[0]),
                interview.draws,
            )
        else:
            dialogue.ask(
                say(
                    "Trick {trick}, from {seat} on (Enter stops):",
                    trick=len(position.tricks) + 1,
                    seat=position.turn,
                ),
                interview.played,
            )
        if game == (game := interview.game()):
            return

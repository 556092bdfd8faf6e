"""`crew play`: a game played out in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.answering import read_each
from crew_cli.console import write_json
from crew_cli.output import run_and_save
from crew_cli.progress_bar import thinking
from crew_cli.status import CommandError, Status
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.game.errors import InputError
from crew_solver.game.game import Game
from crew_solver.game.json_form import game_data
from crew_solver.wording import say


def play(
    file: options.File,
    seat: Annotated[
        list[str] | None,
        typer.Option(
            "--seat",
            metavar="NAME",
            help=str(say("Play this seat only; the solver plays the others.")),
        ),
    ] = None,
    warn: Annotated[
        bool, typer.Option("--warn", help=str(say("Ask before a card that loses.")))
    ] = False,
    blind: Annotated[
        bool,
        typer.Option(
            "--blind", help=str(say("Hide the other hands. Your partners see only their own."))
        ),
    ] = False,
    out: options.Out = None,
    seed: options.Seed = None,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_cli.play_dialogue import PlayDialogue
    from crew_solver.analysis.session import PlaySession

    if blind and (len(seat or []) != 1 or warn):
        raise CommandError(say("--blind needs exactly one --seat, and cannot warn"))
    if file == files.STANDARD_INPUT:
        raise CommandError(say("play needs a file, because your cards come from standard input"))
    out = out or file.parent / f"{file.stem.removesuffix('-played')}-played.yaml"
    files.check_writable(out)
    status = Status.OK
    for read, _ in read_each(file, as_json):
        if not read.game:
            status = Status.BAD_INPUT
            continue
        own_seats = _seats_named(seat or [], read.game)
        if blind:
            finished, is_saved = _practise(read.game, own_seats[0], seed, out, as_json, time_limit)
            status = status if is_saved else Status.IO_ERROR
            if not finished:
                break
            continue
        with thinking(time_limit) as budget:
            session = PlaySession(read.game, budget, options.seed_or_random(seed))
        dialogue = PlayDialogue(session, own_seats, warn, out, time_limit)
        try:
            dialogue.introduce(read.game)
            finished = dialogue.run()
        finally:
            if not dialogue.save_or_show():
                status = Status.IO_ERROR
            if as_json:
                write_json(game_data(session.game))
        if not finished:
            break
    return status


def _practise(
    game: Game, seat: str, seed: int | None, out: Path, as_json: bool, seconds: float
) -> tuple[bool, bool]:
    """Whether the game was played to its end, and whether it could be saved."""
    from crew_cli.practice_dialogue import PracticeDialogue

    dialogue = PracticeDialogue(game, seat, options.seed_or_random(seed), seconds)
    return run_and_save(dialogue, out, as_json)


def _seats_named(names: list[str], game: Game) -> list[str]:
    """All of them, if none is named."""
    from crew_solver.interview.answers import seat_named

    try:
        return [seat_named(name, game.seats) for name in names] or list(game.seats)
    except InputError as error:
        raise CommandError(error.faults[0].message) from None

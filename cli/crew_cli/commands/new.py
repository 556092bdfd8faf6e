import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.commands.review import Reviewed
from crew_cli.commands.solve import Solved
from crew_cli.console import complain, err, write_json
from crew_cli.prompts import Dialogue, confirm, tell
from crew_cli.questions import ask_for_a_game
from crew_cli.reporting import Output
from crew_cli.status import Status
from crew_solver.reading.writing import game_data, game_yaml
from crew_solver.wording import say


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
    while (replies := _replies_in(unfinished)) is None:  # That file is somebody else's.
        unfinished = unfinished.with_name(f"{unfinished.name}.unfinished")
    resumed = False
    try:
        if replies and confirm(say("Go on where you left off?"), default=True):
            dialogue, resumed = Dialogue(replies), True
        if file.exists() and not confirm(say("{path} exists. Overwrite it?", path=str(file))):
            file = files.free_name(file)
            tell(say("The game will be in {path}.", path=str(file)))
        tell(say("Type undo at any question to take back the answer before it."), "dim")
        game = ask_for_a_game(dialogue, options.seat_names(as_json))
    except (EOFError, KeyboardInterrupt) as stop:
        err.print()
        if dialogue.replies:
            _keep_the_replies(unfinished, dialogue.replies)
        raise typer.Exit(
            Status.BAD_INPUT if isinstance(stop, EOFError) else Status.INTERRUPTED
        ) from None
    _save_or_show(file, game_yaml(game))
    if resumed:
        unfinished.unlink(missing_ok=True)
    tell(say("Saved as {path}.", path=str(file)))
    if as_json:
        write_json(game_data(game))
        return
    with suppress(EOFError):
        if confirm(say("Solve it now?"), default=True):
            Output().tell((Reviewed(game) if game.played else Solved(game)).story())


def _replies_in(path: Path) -> list[str] | None:
    """None if the file holds something else."""
    if not os.path.lexists(path):
        return []
    try:
        replies = [json.loads(line) for line in path.read_bytes().splitlines()]
    except (OSError, ValueError, RecursionError):
        return None
    return replies if all(isinstance(reply, str) for reply in replies) else None


def _keep_the_replies(path: Path, replies: list[str]) -> None:
    _save_or_show(path, "".join(json.dumps(reply, ensure_ascii=False) + "\n" for reply in replies))
    tell(
        say("Your answers are kept in {path}. The same command goes on from there.", path=str(path))
    )


def _save_or_show(path: Path, text: str) -> None:
    """What was typed is not lost with a disk that is full."""
    try:
        files.write_text(path, text)
    except OSError as error:
        complain(files.cannot_write(path, error))
        err.print(text, soft_wrap=True)
        raise typer.Exit(files.status_of(error)) from None

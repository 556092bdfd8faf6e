import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.commands.review import Reviewed
from crew_cli.commands.solve import Solved
from crew_cli.console import err, write_json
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
        game = ask_for_a_game(dialogue, options.seat_names(as_json))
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

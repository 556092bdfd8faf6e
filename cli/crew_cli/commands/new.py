"""`crew new`: a game typed in, one question at a time."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.answering import show_report
from crew_cli.console import err, write_json
from crew_cli.output import TextOutput
from crew_cli.progress_bar import ProgressBar
from crew_cli.prompts import Dialogue, confirm, tell
from crew_cli.status import Status
from crew_solver.budget import Budget
from crew_solver.game.game import Game
from crew_solver.game.json_form import game_data
from crew_solver.reports.review import ReviewReport
from crew_solver.reports.solve import SolveReport
from crew_solver.wording import say
from crew_solver.writing.yaml_text import game_yaml


def new(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", show_default=False, help=str(say("Where to write the game."))
        ),
    ],
    as_json: options.Json = False,
    lang: options.Language = None,
) -> Status:
    from crew_cli.questions import ask_for_a_game

    files.check_writable(file)
    unfinished, replies = _unfinished_answers(file)
    dialogue, resumed = Dialogue(), False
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
        return Status.BAD_INPUT if isinstance(stop, EOFError) else Status.INTERRUPTED
    _save_or_show(file, game_yaml(game))
    if resumed:
        unfinished.unlink(missing_ok=True)
    tell(say("Saved as {path}.", path=str(file)))
    if as_json:
        write_json(game_data(game))
    else:
        with suppress(EOFError):
            _offer_an_answer(game)
    return Status.OK


def _offer_an_answer(game: Game) -> None:
    question = say("Review it now?") if game.played else say("Solve it now?")
    if confirm(question, default=True):
        bar = ProgressBar(say("Thinking"))
        budget = Budget(progress=bar.update)
        report = ReviewReport(game, budget) if game.played else SolveReport(game, budget)
        show_report(report, TextOutput(), bar)


def _unfinished_answers(file: Path) -> tuple[Path, list[str]]:
    """Where the answers for this game are kept, and those that are there."""
    path = file
    while True:
        path = path.with_name(f"{path.name}.unfinished")
        replies = _replies_in(path)
        if replies is not None:
            return path, replies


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
        err.print(text, soft_wrap=True)
        raise files.cannot_write(path, error) from None

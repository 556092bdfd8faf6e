"""`crew draft`: who can take what?"""

from pathlib import Path
from typing import Annotated

import typer

from crew_cli import files, options
from crew_cli.answering import Forms, answer_each, read_each, status_of_reading
from crew_cli.output import run_and_save
from crew_cli.status import CommandError, Status
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.wording import say


def draft(
    file: options.File,
    pick: Annotated[
        bool,
        typer.Option("--pick", help=str(say("Make the picks one by one, and save the game."))),
    ] = False,
    out: options.Out = None,
    as_json: options.Json = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_solver.reports.draft import DraftReport

    if pick:
        return _pick_by_pick(file, out, as_json, time_limit)
    if out:
        raise CommandError(say("--out goes with --pick"))
    return status_of_reading(answer_each(file, Forms(as_json), time_limit, DraftReport))


def _pick_by_pick(file: Path, out: Path | None, as_json: bool, seconds: float) -> Status:
    from crew_cli.draft_dialogue import DraftDialogue

    if file == files.STANDARD_INPUT:
        raise CommandError(say("--pick needs a file, because your picks come from standard input"))
    out = out or file.parent / f"{file.stem.removesuffix('-drafted')}-drafted.yaml"
    files.check_writable(out)
    status = Status.OK
    for read, _ in read_each(file, as_json):
        if not read.game:
            status = Status.BAD_INPUT
            continue
        finished, is_saved = run_and_save(DraftDialogue(read.game, seconds), out, as_json)
        if not is_saved:
            status = Status.IO_ERROR
        if not finished:
            break
    return status

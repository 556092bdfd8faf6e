"""`crew serve`: the board in a browser."""

from pathlib import Path
from typing import Annotated

import typer

from crew_cli import options
from crew_cli.answering import read_each
from crew_cli.status import Status
from crew_solver.budget import DEFAULT_SECONDS
from crew_solver.wording import say


def serve(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="[FILE]",
            allow_dash=True,
            show_default=False,
            help=str(say("A game to start with.")),
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            "--port",
            min=0,
            max=65535,
            metavar="N",
            help=str(say("By default 8009, or any free one. 0 is any free one.")),
        ),
    ] = None,
    browser: Annotated[
        bool, typer.Option("--browser/--no-browser", help=str(say("Open it in a browser.")))
    ] = True,
    lan: Annotated[
        bool,
        typer.Option(
            "--lan", help=str(say("Let phones on the same network in, by a secret link."))
        ),
    ] = False,
    time_limit: options.TimeLimit = DEFAULT_SECONDS,
    lang: options.Language = None,
) -> Status:
    from crew_cli.server import running
    from crew_cli.server.screens.state import State

    link = ""
    if file:
        read, _ = next(read_each(file, as_json=False, may_have_unknown_cards=True))
        game = read.game or read.knowledge
        if not game:
            return Status.BAD_INPUT
        link = State.of(game).link()
    running.serve(port, lan, browser, link, time_limit)
    return Status.OK

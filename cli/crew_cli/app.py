"""The commands, grouped by what a player wants."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from crew_cli import options
from crew_cli.commands import (
    advise,
    batch,
    convert,
    deal,
    draft,
    hint,
    missions,
    new,
    play,
    puzzle,
    review,
    serve,
    solve,
    survey,
)
from crew_cli.console import write
from crew_cli.status import Status
from crew_solver.version import VERSION
from crew_solver.wording import Phrase, current_language, say


def _with_plain_flags(parameters: list[Any]) -> list[Any]:
    """A flag takes no value, so the help names no type for it."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


app = typer.Typer(
    cls=_Group,
    help=str(
        say(
            "Could we have won that? A solver and assistant for The Crew: "
            "The Quest for Planet Nine."
        )
    ),
    epilog=str(say("Start with: crew serve, or crew new game.yaml")),
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        from crew_solver.engines.search.restarts import COMPILED

        build = say("compiled search") if COMPILED else say("uncompiled search")
        write(f"crew-solver {VERSION} ({build})\n")
        raise typer.Exit


@app.callback()
def _crew(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help=str(say("Show the version, and whether the search is compiled.")),
        ),
    ] = False,
    lang: options.Language = None,
) -> None:
    """Holds the options that come before a command."""


def _add(group: Phrase, command: Callable[..., Status], example: str, summary: Phrase) -> None:
    @wraps(command)
    def run(**arguments: object) -> None:
        raise typer.Exit(command(**arguments))

    line = f"crew {command.__name__} {example}"
    epilog = say("Example: {command}", command=line)
    app.command(help=str(summary), epilog=str(epilog), rich_help_panel=str(group), cls=_Command)(
        run
    )


def _translate_typer() -> None:
    from typer import rich_utils

    rich_utils.ARGUMENTS_PANEL_TITLE = str(say("Arguments"))
    rich_utils.OPTIONS_PANEL_TITLE = str(say("Options"))
    rich_utils.ERRORS_PANEL_TITLE = str(say("Error"))
    rich_utils.DEFAULT_STRING = str(say("[default: {value}]", value="{}"))
    rich_utils.REQUIRED_LONG_STRING = str(say("[required]"))


if current_language() != "en":
    _translate_typer()

_AFTER = say("After a game")
_add(_AFTER, serve.serve, "--lan", say("Open the board in a browser: tap a deal in, and play it."))
_add(_AFTER, new.new, "game.yaml", say("Type in a deal, one question at a time."))
_add(
    _AFTER,
    solve.solve,
    "game.yaml --html game.html",
    say("Could it be won? Shows how, or why not."),
)
_add(_AFTER, review.review, "game.yaml", say("Find the card that lost a game."))

_DURING = say("During a game")
_add(
    _DURING,
    advise.advise,
    "game.yaml --seat North",
    say("Get advice from one hand alone: the pick, the radio, the card."),
)
_add(_DURING, draft.draft, "game.yaml", say("See who can take which task or role."))
_add(_DURING, hint.hint, "game.yaml --one", say("See which cards keep the mission alive."))
_add(_DURING, missions.missions, "41", say("Look up the logbook."))

_PRACTICE = say("For practice")
_add(_PRACTICE, play.play, "game.yaml --seat North --warn", say("Play a game out in the terminal."))
_add(
    _PRACTICE,
    puzzle.puzzle,
    "--mission 22 --seed 7 > puzzle.yaml",
    say("Make a game that is hard to win."),
)
_add(_PRACTICE, deal.deal, "--mission 33 --crew 2 > game.yaml", say("Deal random games."))

_STUDY = say("For study")
_add(
    _STUDY,
    batch.batch,
    "games.jsonl --json > answers.jsonl",
    say("Solve many games, on all cores."),
)
_add(
    _STUDY,
    survey.survey,
    "--mission 47 --owners blind --count 500",
    say("Measure how often a mission can be won."),
)
_add(
    _STUDY,
    convert.convert,
    "deal.game > game.yaml",
    say("Rewrite any readable game as YAML or JSON."),
)

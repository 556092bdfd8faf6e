import typer

from crew_cli import options
from crew_cli.commands.deal import write_game
from crew_cli.reporting import entries
from crew_cli.status import Status


def convert(
    file: options.File, as_json: options.Json = False, lang: options.Language = None
) -> None:
    status, written = Status.OK, 0
    for entry, _ in entries(file, as_json):
        if entry.game:
            write_game(entry.game, as_json, is_first=not written)
            written += 1
        else:
            status = Status.BAD_INPUT
    raise typer.Exit(status)

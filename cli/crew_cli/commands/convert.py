"""`crew convert`: any readable game, as plain YAML or JSON."""

from crew_cli import options
from crew_cli.answering import read_each
from crew_cli.output import write_game
from crew_cli.status import Status


def convert(
    file: options.File, as_json: options.Json = False, lang: options.Language = None
) -> Status:
    status, is_first = Status.OK, True
    for read, _ in read_each(file, as_json, may_have_unknown_cards=True):
        if game := read.game or read.knowledge:
            write_game(game, as_json, is_first)
            is_first = False
        else:
            status = Status.BAD_INPUT
    return status

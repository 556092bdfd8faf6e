"""`crew convert`: any readable game, as plain YAML or JSON."""

from crew_cli import options
from crew_cli.answering import read_each
from crew_cli.output import check_picture, save_picture, write_game
from crew_cli.status import Status


def convert(
    file: options.File,
    picture: options.Picture = None,
    as_json: options.Json = False,
    lang: options.Language = None,
) -> Status:
    status, is_first = Status.OK, True
    for read, _ in read_each(file, as_json, may_have_unknown_cards=not picture):
        game = read.game or read.knowledge
        if not game:
            status = Status.BAD_INPUT
            continue
        if picture and read.game:
            check_picture(picture, is_of_one_game=is_first)
            save_picture(picture, read.game)
        write_game(game, as_json, is_first)
        is_first = False
    return status

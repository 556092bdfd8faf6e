"""Showing the blocks of reports in the forms that were asked for."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from crew_cli import files
from crew_cli.console import complain, err, out, show, write, write_json
from crew_cli.status import CommandError
from crew_cli.views import terminal
from crew_solver.game.game import Game
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.reports.blocks import Block
from crew_solver.wording import say
from crew_solver.writing.yaml_text import game_yaml


class TextOutput:
    """Blocks on standard output, each as soon as it is known, with an empty line between them."""

    def __init__(self, as_markdown: bool = False) -> None:
        self._as_markdown = as_markdown
        self._has_begun = False

    def show(self, block: Block) -> None:
        if self._has_begun:
            write("\n")
        self._has_begun = True
        if self._as_markdown:
            from crew_cli.views.markdown import markdown

            write(markdown(block))
        else:
            show(out, terminal.render(block))

    def show_all(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self.show(block)


def show_on_stderr(block: Block) -> None:
    """For a dialogue, or where standard output holds a game file."""
    show(err, "", terminal.render(block))


def save_page(path: Path, reports: list[list[Block]]) -> None:
    if reports:
        from crew_cli.views.page.building import page

        files.save(path, files.PAGE, page(reports).encode(errors="replace"))
        err.print(str(say("The page is in {path}.", path=str(path))), soft_wrap=True)


def check_picture(path: Path, is_of_one_game: bool = True) -> None:
    if path.suffix.lower() != ".svg" or not is_of_one_game:
        raise CommandError(say("a picture is of one game, and its name ends in .svg"))
    files.check_replaceable(path, files.CHARTS[".svg"])


def save_picture(path: Path, game: Game) -> None:
    from crew_cli.views.page.picture import picture

    files.save(path, files.CHARTS[".svg"], picture(game).encode(errors="replace"))
    err.print(str(say("The picture is in {path}.", path=str(path))), soft_wrap=True)


class _Dialogue(Protocol):
    @property
    def game(self) -> Game: ...

    def run(self) -> bool: ...


def run_and_save(dialogue: _Dialogue, path: Path, as_json: bool) -> tuple[bool, bool]:
    """Whether the dialogue came to its end, and whether its game, if changed, could be saved."""
    start = dialogue.game
    try:
        finished = dialogue.run()
    finally:
        is_saved = dialogue.game == start or _save_beside(path, dialogue.game)
        if as_json:
            write_json(dialogue.game.to_dict())
    return finished, is_saved


def _save_beside(path: Path, game: Game) -> bool:
    """Under this name, or a like one if that is taken. False if the game could only be shown."""
    path = files.free_name(path)
    try:
        files.write_text(path, game_yaml(game))
    except OSError as error:
        complain(files.cannot_write(path, error).message)
        err.print(game_yaml(game), soft_wrap=True)
        return False
    err.print(str(say("Saved as {path}.", path=str(path))), soft_wrap=True)
    return True


def write_game(game: Game | Knowledge, as_json: bool, is_first: bool) -> None:
    if as_json:
        write_json(game.to_dict())
    else:
        write(game_yaml(game) if is_first else f"---\n{game_yaml(game)}")

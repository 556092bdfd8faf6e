"""Showing the blocks of reports in the forms that were asked for."""

from collections.abc import Iterable
from pathlib import Path

from crew_cli import files
from crew_cli.console import err, out, show, write, write_json
from crew_cli.views import terminal
from crew_solver.game.game import Game
from crew_solver.game.json_form import game_data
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


def write_game(game: Game, as_json: bool, is_first: bool) -> None:
    if as_json:
        write_json(game_data(game))
    else:
        write(game_yaml(game) if is_first else f"---\n{game_yaml(game)}")

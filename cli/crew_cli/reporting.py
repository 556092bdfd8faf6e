"""What the commands that read games share: each game in turn, told in the form asked for."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import NoReturn, Protocol

import typer

from crew_cli import files, options
from crew_cli.console import err, fail, out, show, working, write, write_json
from crew_cli.status import Status, gravest
from crew_cli.views import terminal
from crew_cli.views.blocks import Block
from crew_solver.analysis.progress import Progress
from crew_solver.bulk.answers import answer
from crew_solver.game.game import Game
from crew_solver.reading.files import Entry, documents_in, read_document
from crew_solver.reading.writing import Json
from crew_solver.wording import say


class Report(Protocol):
    """The answer about one game. The slow parts are worked out as they are asked for."""

    @property
    def status(self) -> Status: ...

    def data(self) -> Json: ...

    def story(self) -> Iterator[Block]: ...


@dataclass
class Output:
    as_json: bool = False
    markdown: bool = False
    html: Path | None = None

    def __post_init__(self) -> None:
        if self.as_json and self.markdown:
            fail(say("choose either --json or --markdown"))
        self._stories: list[list[Block]] = []
        self._told = False

    def tell(self, story: Iterable[Block]) -> None:
        """Each block is shown as soon as it is known."""
        blocks, upcoming = [], iter(story)
        while (not self.as_json or self.html) and (block := _next_block(upcoming)):
            blocks.append(block)
            if self.markdown:
                from crew_cli.views.markdown import markdown

                write("\n" * self._told + markdown(block))
            elif not self.as_json:
                show(out, *[""] * self._told, terminal.render(block))
            self._told = True
        if self.html:
            self._stories.append(blocks)

    def finish(self) -> None:
        if self.html and self._stories:
            from crew_cli.views.page.building import page

            files.save(self.html, files.PAGE, page(self._stories).encode(errors="replace"))
            err.print(str(say("The page is in {path}.", path=str(self.html))), soft_wrap=True)


class Relay:
    """A report's `Progress`, passed on to whichever bar is showing."""

    def __init__(self) -> None:
        self.target: Progress | None = None

    def __call__(self, done: int, total: int) -> None:
        if self.target:
            self.target(done, total)


progress = Relay()


def _next_block(story: Iterator[Block]) -> Block | None:
    with working(say("Thinking")) as progress.target:
        return next(story, None)


def entries(file: Path, as_json: bool) -> Iterator[tuple[Entry, float]]:
    """Each game with the time at which its reading began. Faults are reported here."""
    with files.opened(file) as stream:
        for document in documents_in(stream):
            start = perf_counter()
            entry = read_document(document, options.seat_names(as_json))
            if as_json and entry.faults:
                write_json(answer(entry, {}, start))
            elif not as_json:
                for fault in (*entry.faults, *entry.warnings):
                    err.print(
                        terminal.render_fault(fault, str(file), fault in entry.warnings),
                        soft_wrap=True,
                    )
            yield entry, start


def report_on(file: Path, output: Output, ask: Callable[[Game], Report]) -> NoReturn:
    if output.html:
        files.check_replaceable(output.html, files.PAGE, file)
    statuses = set()
    for entry, start in entries(file, output.as_json):
        if not entry.game:
            statuses.add(Status.BAD_INPUT)
            continue
        with working(say("Thinking")) as progress.target:
            report = ask(entry.game)
            data = report.data() if output.as_json else None
        if data is not None:
            write_json(answer(entry, data, start))
        output.tell(report.story())
        statuses.add(report.status)
    output.finish()
    raise typer.Exit(gravest(statuses))

"""Standard output and standard error: text, JSON lines, errors and progress."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Timer
from typing import TYPE_CHECKING, NoReturn

import typer
from rich.console import Console, RenderableType

from crew_cli.status import Status
from crew_cli.views.text import rich_text
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.wording import Phrase, say

if TYPE_CHECKING:
    import rich.progress

_A_MOMENT = 0.4


out = Console(highlight=False, markup=False, emoji=False)
err = Console(highlight=False, markup=False, emoji=False, stderr=True)


def show(console: Console, *parts: RenderableType) -> None:
    """Without the spaces with which Rich pads the lines of a table."""
    with console.capture() as captured:
        for part in parts:
            console.print(part)
    console.file.write(re.sub(r" +$", "", captured.get(), flags=re.MULTILINE))
    console.file.flush()


def write(text: str) -> None:
    """Exactly this text, for files and programs, so in UTF-8 whatever the terminal uses."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


def write_json(data: object) -> None:
    write(json.dumps(data) + "\n")


def complain(message: Phrase) -> None:
    err.print(rich_text(say("error: {message}", message=message), "red"), soft_wrap=True)


def fail(message: Phrase, status: Status = Status.BAD_INPUT) -> NoReturn:
    complain(message)
    raise typer.Exit(status)


@contextmanager
def working(what: Phrase, shown: bool = True) -> Iterator[Progress]:
    """A bar with the time left, on a terminal's standard error, once the work takes a moment."""
    if not shown or not err.is_terminal:
        yield quietly
        return
    bar = _LateBar(str(what))
    try:
        yield bar.update
    finally:
        bar.stop()


class _LateBar:
    def __init__(self, description: str) -> None:
        self._description, self._lock = description, Lock()
        self._bar: rich.progress.Progress | None = None
        self._state: tuple[int, int | None] = 0, None
        self._stopped = False
        self._timer = Timer(_A_MOMENT, self._start)
        self._timer.daemon = True
        self._timer.start()

    def _start(self) -> None:
        from rich import progress

        columns = (
            progress.SpinnerColumn("line" if err.options.ascii_only else "dots"),
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(
                "{task.completed}/{task.total}", "{task.fields[count]}", markup=False
            ),
            progress.TimeRemainingColumn(),
        )
        with self._lock:
            if not self._stopped:
                bar = progress.Progress(
                    *columns, console=err, transient=True, redirect_stdout=False
                )
                done, total = self._state
                bar.add_task(self._description, completed=done, total=total, count=done or "")
                bar.start()
                self._bar = bar

    def update(self, done: int, total: int) -> None:
        """A total of 0 is not known."""
        self._state = done, total or None
        if bar := self._bar:
            bar.update(bar.task_ids[0], completed=done, total=total or None, count=done)

    def stop(self) -> None:
        self._timer.cancel()
        with self._lock:
            self._stopped = True
            if self._bar:
                self._bar.stop()

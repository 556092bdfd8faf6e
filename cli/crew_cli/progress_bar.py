"""A progress bar on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Timer
from typing import TYPE_CHECKING

from crew_cli.console import err
from crew_solver.budget import Budget
from crew_solver.wording import Phrase, say

if TYPE_CHECKING:
    import rich.progress

_SECONDS_BEFORE_IT_APPEARS = 0.4


class ProgressBar:
    """It is seen only on a terminal, within `shown`, and once the work has taken a moment."""

    def __init__(self, label: Phrase, enabled: bool = True) -> None:
        self._label = str(label)
        self._enabled = enabled and err.is_terminal
        self._lock = Lock()
        self._wanted = False
        self._display: rich.progress.Progress | None = None
        self._done, self._total = 0, 0

    @contextmanager
    def shown(self) -> Iterator[None]:
        if not self._enabled:
            yield
            return
        self._wanted = True
        self._done, self._total = 0, 0
        timer = Timer(_SECONDS_BEFORE_IT_APPEARS, self._appear)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            self._disappear()

    def update(self, done: int, total: int) -> None:
        """A total of 0 is not known."""
        self._done, self._total = done, total
        if display := self._display:
            display.update(display.task_ids[0], completed=done, total=total or None, count=done)

    def _appear(self) -> None:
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
            if self._wanted and not self._display:
                display = progress.Progress(
                    *columns, console=err, transient=True, redirect_stdout=False
                )
                done, total = self._done, self._total or None
                display.add_task(self._label, completed=done, total=total, count=done or "")
                display.start()
                self._display = display

    def _disappear(self) -> None:
        with self._lock:
            self._wanted = False
            if self._display:
                self._display.stop()
                self._display = None


@contextmanager
def thinking(seconds: float) -> Iterator[Budget]:
    """A budget for one question, with a bar for its progress."""
    bar = ProgressBar(say("Thinking"))
    with bar.shown():
        yield Budget(seconds, bar.update)

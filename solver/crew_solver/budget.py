"""The time that a question may take, how it reports progress, and how it is called off."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

DEFAULT_SECONDS = 60.0

Progress = Callable[[int, int], None]
"""It is called with the steps done and the steps in all. A total of 0 is not known."""


def quietly(done: int, total: int) -> None:
    """The `Progress` of a caller who does not care."""


class OutOfTime(TimeoutError):
    """The budget ran out, or was cancelled, before there was an answer."""


@dataclass
class _Switch:
    is_cancelled: bool = False


class Budget:
    """The clock starts when it is made. Any thread may cancel it."""

    def __init__(self, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly) -> None:
        self.report_progress = progress
        self._deadline = monotonic() + seconds
        self._switch = _Switch()

    @property
    def seconds_left(self) -> float:
        return 0.0 if self._switch.is_cancelled else max(0.0, self._deadline - monotonic())

    @property
    def is_spent(self) -> bool:
        return self._switch.is_cancelled or monotonic() >= self._deadline

    def check(self) -> None:
        if self.is_spent:
            raise OutOfTime

    def cancel(self) -> None:
        """The work stops at its next check, just as if the time had run out."""
        self._switch.is_cancelled = True

    def with_seconds(self, seconds: float) -> "Budget":
        """A budget with a clock of its own and no progress. Cancelling either cancels both."""
        other = Budget(seconds)
        other._switch = self._switch
        return other

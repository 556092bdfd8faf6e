"""Time limits. A deadline is a reading of `time.monotonic`."""

from time import monotonic

DEFAULT_SECONDS = 60.0


class OutOfTime(TimeoutError):
    """The deadline came before the answer."""


def deadline_in(seconds: float) -> float:
    return monotonic() + seconds


def check(deadline: float) -> None:
    if monotonic() >= deadline:
        raise OutOfTime

"""How a long question reports its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how many of how many steps are done."""


def quietly(done: int, total: int) -> None:
    """The `Progress` of a caller who does not care."""

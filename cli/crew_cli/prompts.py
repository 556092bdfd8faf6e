"""Asking the player. The dialogue is on standard error, so that standard output can be JSON."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from crew_cli.console import err
from crew_cli.views.text import rich_text
from crew_solver.reading.faults import InputError
from crew_solver.reading.vocabulary import normal
from crew_solver.wording import Phrase, say

T = TypeVar("T")


def tell(message: Phrase, style: str = "") -> None:
    err.print(rich_text(message, style))


def line(question: Phrase) -> str:
    """Raises `EOFError` at the end of input."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (It gives `input` line editing.)
        return input(f"{question} ").strip()
    err.print(f"{question} ", end="", soft_wrap=True)
    return input().strip()


def ask(question: Phrase, take: Callable[[str], T]) -> T:
    """Again and again, until `take` raises no `InputError`."""
    while True:
        try:
            return take(line(question))
        except InputError as error:
            object_to(error)


def object_to(error: InputError) -> None:
    for fault in error.faults:
        tell(fault.message, "red")


def confirm(question: Phrase, default: bool = False) -> bool:
    choices = say("[Y/n]") if default else say("[y/N]")
    while True:
        reply = normal(line(say("{question} {choices}", question=question, choices=choices)))
        if reply in ("", "y", "yes", "e", "evet", "n", "no", "h", "hayir"):
            return reply[0] in "ye" if reply else default

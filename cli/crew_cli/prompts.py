"""Asking the player. The dialogue is on standard error, so that standard output can be JSON."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from crew_cli.console import err
from crew_cli.views.text import rich_text
from crew_solver.game.errors import InputError
from crew_solver.wording import Phrase, say
from crew_solver.wording.spelling import normal

T = TypeVar("T")


def tell(message: Phrase, style: str = "") -> None:
    err.print(rich_text(message, style))


def read_reply(question: Phrase) -> str:
    """Raises `EOFError` at the end of input."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (It gives `input` line editing.)
        return input(f"{question} ").strip()
    err.print(f"{question} ", end="", soft_wrap=True)
    return input().strip()


def object_to(error: InputError) -> None:
    for fault in error.faults:
        tell(fault.message, "red")


def confirm(question: Phrase, default: bool = False) -> bool:
    return Dialogue(can_undo=False).confirm(question, default)


class TakenBack(Exception):
    """The player has typed undo. The questions start again, from the first."""


class Dialogue:
    """Remembers the good replies, and gives them again when the questions start again."""

    def __init__(self, replies: Sequence[str] = (), can_undo: bool = True) -> None:
        self.replies = list(replies)
        self._can_undo = can_undo
        self._asked = 0

    @property
    def is_live(self) -> bool:
        """The next question goes to the player."""
        return self._asked == len(self.replies)

    def ask(self, question: Phrase, take: Callable[[str], T]) -> T:
        """Again and again, until `take` raises no `InputError`."""
        while True:
            if self.is_live:
                self.replies.append(self._reply_to(question))
            try:
                result = take(self.replies[self._asked])
            except InputError as error:
                del self.replies[self._asked :]
                object_to(error)
            else:
                self._asked += 1
                return result

    def confirm(self, question: Phrase, default: bool = False) -> bool:
        choices = say("[Y/n]") if default else say("[y/N]")
        return self.ask(
            say("{question} {choices}", question=question, choices=choices),
            partial(is_yes, default=default),
        )

    def _reply_to(self, question: Phrase) -> str:
        reply = read_reply(question)
        if self._can_undo and normal(reply) in ("undo", "back", "geri"):
            del self.replies[-1:]
            self._asked = 0
            raise TakenBack
        return reply


def is_quit(reply: str) -> bool:
    return normal(reply.partition(" ")[0]) in ("quit", "q", "exit", "cik")


def is_yes(reply: str, default: bool) -> bool:
    word = normal(reply)
    if word not in ("", "y", "yes", "e", "evet", "n", "no", "h", "hayir"):
        raise InputError.of("answer", say("please answer yes or no"))
    return word[0] in "ye" if word else default

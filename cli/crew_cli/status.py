"""How a command ends."""

from enum import IntEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crew_solver.wording import Phrase


class Status(IntEnum):
    OK = 0
    UNWINNABLE = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    CRASH = 70
    IO_ERROR = 74
    INTERRUPTED = 130
    BROKEN_PIPE = 141


class CommandError(Exception):
    """A command cannot go on. `main` prints the message and exits with the status."""

    def __init__(self, message: "Phrase", status: Status = Status.BAD_INPUT) -> None:
        super().__init__(message)
        self.message, self.status = message, status

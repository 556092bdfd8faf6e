"""Sets up the standard streams so that no failure of theirs looks like a verdict."""

import io
import os
import sys
from collections.abc import MutableMapping
from typing import TYPE_CHECKING, TextIO

from crew_cli.stand_ins import STAND_IN

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_NARROWEST, _WIDEST = 40, 1000


class OutputFailed(Exception):
    """Standard output cannot be written.

    It is no `OSError`, because Typer and Rich turn some of those into the status of a lost game.
    """

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.cause = cause


class _Guard(io.RawIOBase):
    """After a failure it drops all output. Only a failure of standard output ends the program."""

    def __init__(self, stream: TextIO, is_essential: bool) -> None:
        self._stream, self._is_essential = stream, is_essential
        self._has_failed = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()

    def write(self, data: "ReadableBuffer") -> int:
        if not self._has_failed:
            unbuffered = getattr(self._stream.buffer, "raw", self._stream.buffer)
            try:
                return unbuffered.write(data)
            except OSError as error:
                self._has_failed = True
                if self._is_essential:
                    raise OutputFailed(error) from None
        return len(bytes(data))


def prepare_streams() -> None:
    # A closed stream gets a stand-in that fails in the same way, so that no file takes its number.
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY), "r")
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    sys.stdout = _guarded(sys.stdout, is_essential=True)
    sys.stderr = _guarded(sys.stderr, is_essential=False)
    _keep_the_width_usable(os.environ)


def _guarded(stream: TextIO, is_essential: bool) -> TextIO:
    buffer = io.BufferedWriter(_Guard(stream, is_essential))
    return io.TextIOWrapper(buffer, stream.encoding, errors=STAND_IN, line_buffering=True)


def _keep_the_width_usable(environment: MutableMapping[str, str]) -> None:
    """Rich believes `COLUMNS`, and prints nothing at all in a width of 0."""
    columns = environment.pop("COLUMNS", "")[:9]
    if columns.isdecimal() and int(columns):
        environment["COLUMNS"] = str(min(max(int(columns), _NARROWEST), _WIDEST))

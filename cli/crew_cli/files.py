"""Opening the player's files, and saving others without losing any."""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from crew_cli.status import CommandError, Status
from crew_solver.wording import Phrase, say
from crew_solver.writing.files import replace_file

STANDARD_INPUT = Path("-")

_FAILURES_OF_A_DEVICE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_BYTES_THAT_SHOW_THE_KIND = 1000


class Kind(NamedTuple):
    """A kind of output, and a pattern for how its files start."""

    name: Phrase
    start: bytes


PAGE = Kind(say("a web page"), rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)")
CHARTS = {
    ".png": Kind(say("a picture"), rb"\x89PNG"),
    ".svg": Kind(say("a picture"), rb"\s*(<[?!].*)?<svg"),
    ".pdf": Kind(say("a PDF"), rb"%PDF"),
}


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        stream = _standard_input() if path == STANDARD_INPUT else path.open("rb")
    except OSError as error:
        message = say("cannot read {path}: {why}", path=str(path), why=why(error))
        raise CommandError(message, _status_of(error)) from None
    yield stream
    stream.close()


def _standard_input() -> io.BufferedReader:
    """Not `sys.stdin`, whose lock a reading thread would hold when the program ends."""
    return io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))


def why(error: OSError) -> Phrase | str:
    known = {
        errno.ENOENT: say("there is no such file or folder"),
        errno.EISDIR: say("it is a folder"),
        errno.EACCES: say("permission is denied"),
        errno.ENAMETOOLONG: say("the name is too long"),
        errno.ENOSPC: say("the disk is full"),
        errno.EBADF: say("the stream is closed"),
    }
    return known.get(error.errno or 0) or error.strerror or str(error)


def cannot_write(path: Path, error: OSError) -> CommandError:
    message = say("cannot write {path}: {why}", path=str(path), why=why(error))
    return CommandError(message, _status_of(error))


def _status_of(error: OSError) -> Status:
    """A path that cannot be used is bad input. A device that fails is not."""
    return Status.IO_ERROR if error.errno in _FAILURES_OF_A_DEVICE else Status.BAD_INPUT


def check_writable(path: Path, source: Path | None = None) -> None:
    """Before the work starts, so that it is not done in vain."""
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, "")
        if not path.parent.is_dir():
            raise OSError(errno.ENOENT, "")
    except OSError as error:
        raise cannot_write(path, error) from None
    with suppress(OSError):
        if source and path.samefile(source):
            raise CommandError(say("{path} is the game itself; name another file", path=str(path)))


def check_replaceable(path: Path, kind: Kind, source: Path | None = None) -> None:
    """An output takes the place only of an empty file, or of one of its own kind."""
    check_writable(path, source)
    try:
        if not path.is_file():
            return
        with path.open("rb") as file:
            start = file.read(_BYTES_THAT_SHOW_THE_KIND)
    except OSError as error:
        raise cannot_write(path, error) from None
    if start and not re.match(kind.start, start, re.IGNORECASE | re.DOTALL):
        raise CommandError(
            say(
                "{path} exists and is not {kind}; name another file", path=str(path), kind=kind.name
            )
        )


def write_text(path: Path, text: str) -> None:
    """Raises `OSError`."""
    replace_file(path, [text.encode(errors="replace")])


def save(path: Path, kind: Kind, content: bytes) -> None:
    check_replaceable(path, kind)  # Once more, since the work may have taken hours.
    try:
        replace_file(path, [content])
    except OSError as error:
        raise cannot_write(path, error) from None


def free_name(path: Path) -> Path:
    """`path`, or else `path` with the first number that no file has."""
    name, number = path, 1
    while os.path.lexists(name):
        number += 1
        name = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return name

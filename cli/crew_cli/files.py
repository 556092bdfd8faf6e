"""Opening the player's files, and writing new ones without ever leaving half of one."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from crew_cli.console import fail
from crew_solver.wording import Phrase, say

STANDARD_INPUT = Path("-")


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        stream = _standard_input() if path == STANDARD_INPUT else path.open("rb")
    except OSError as error:
        fail(say("cannot read {path}: {why}", path=str(path), why=why(error)))
    yield stream
    stream.close()


def _standard_input() -> io.BufferedReader:
    """Not `sys.stdin`, whose lock a reading thread would hold when the program ends."""
    return io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))


def why(error: OSError) -> Phrase | str:
    known: dict[type[OSError], Phrase] = {
        FileNotFoundError: say("there is no such file or folder"),
        IsADirectoryError: say("it is a folder"),
        PermissionError: say("permission is denied"),
    }
    return known.get(type(error)) or error.strerror or str(error)


def check_writable(path: Path, source: Path | None = None) -> None:
    """Before the work starts, so that it is not done in vain."""
    if source and path.exists() and source.exists() and path.samefile(source):
        fail(say("{path} is the game itself; name another file", path=str(path)))
    if path.is_dir() or not path.parent.is_dir():
        error = IsADirectoryError() if path.is_dir() else FileNotFoundError()
        fail(say("cannot write {path}: {why}", path=str(path), why=why(error)))


def replace_file(path: Path, text: str) -> None:
    """The old content stays until the new is whole. Raises `OSError`."""
    if path.exists() and not path.is_file():
        path.write_text(text, encoding="utf-8")
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", errors="replace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save(path: Path, text: str) -> None:
    try:
        replace_file(path, text)
    except OSError as error:
        fail(say("cannot write {path}: {why}", path=str(path), why=why(error)))


def free_name(path: Path) -> Path:
    """`path`, or else `path` with the first number that no file has."""
    names = (path if n == 1 else path.with_name(f"{path.stem}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))

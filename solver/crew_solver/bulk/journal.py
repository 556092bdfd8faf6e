"""A survey's file: a header line, then a line for each deal, in the order of dealing."""

import json
import sys
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Self

from crew_solver.engines.outcomes import Verdict
from crew_solver.wording import say

FORMAT = "crew-survey"
VERSION = 1
_LONGEST_LINE = 10_000_000


class JournalError(ValueError):
    """The file cannot be continued, and is left as it is. Its argument says why."""


class Journal:
    def __init__(self, path: str | PathLike[str], options: Mapping[str, object]) -> None:
        self._path = str(path)
        self._header = _line({"format": FORMAT, "version": VERSION, "options": options})

    def __enter__(self) -> Self:
        self._file = Path(self._path).open("a+b")
        try:
            self._lock()
            self._check_header()
        except BaseException:
            self._file.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def replay(self, count: int, total: int) -> Iterator[Verdict]:
        """The verdicts on file. A last line that a kill has cut short is removed."""
        done = 0
        while line := self._file.readline(_LONGEST_LINE):
            expected = (
                {_record(done // count, done % count + 1, v): v for v in Verdict}
                if done < total
                else {}
            )
            if verdict := expected.get(line.replace(b"\r\n", b"\n")):
                done += 1
                yield verdict
            elif any(record.startswith(line.rstrip(b"\0")) for record in expected):
                self._file.truncate(self._file.tell() - len(line))
            else:
                raise JournalError(
                    say(
                        "line {line} of {path} is damaged; delete it and all after it to go on",
                        line=done + 2,
                        path=self._path,
                    )
                )

    def add(self, cell: int, number: int, verdict: Verdict) -> None:
        self._file.write(_record(cell, number, verdict))
        self._file.flush()

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise JournalError(
                    say("another survey is writing to {path}", path=self._path)
                ) from None

    def _check_header(self) -> None:
        self._file.seek(0)
        line = self._file.readline(_LONGEST_LINE)
        if line != self._header and self._header.startswith(line):
            self._file.truncate(0)
            self._file.write(self._header)
            self._file.flush()
            return
        try:
            theirs = json.loads(line)
            name, version, options = theirs["format"], theirs["version"], dict(theirs["options"])
        except (ValueError, LookupError, TypeError, RecursionError):
            name = None
        if name != FORMAT or not line.endswith(b"\n"):
            raise JournalError(say("{path} exists and is not a survey file", path=self._path))
        if version != VERSION:
            raise JournalError(
                say(
                    "{path} has format version {version}, which this release cannot read",
                    path=self._path,
                    version=version,
                )
            )
        ours = json.loads(self._header)["options"]
        if different := [key for key in ours if options.get(key) != ours[key]]:
            raise JournalError(
                say(
                    "{path} holds a survey with other options ({keys}); repeat them, "
                    "or name another file",
                    path=self._path,
                    keys=different,
                )
            )


def _record(cell: int, number: int, verdict: Verdict) -> bytes:
    return _line({"cell": cell, "deal": number, "verdict": verdict})


def _line(data: Mapping[str, object]) -> bytes:
    return json.dumps(data).encode() + b"\n"

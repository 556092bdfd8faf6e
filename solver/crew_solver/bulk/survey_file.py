"""A survey's file: a header line, then a line for each deal.

A finished file has its deals in the order of dealing, cell by cell. While a higher count is being
reached, the further deals of each cell are added at the end, and the file is sorted afterwards.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Self

import portalocker

from crew_solver.engines.outcomes import Verdict
from crew_solver.wording import say
from crew_solver.writing.files import replace_file

FORMAT = "crew-survey"
VERSION = 1
_LONGEST_LINE = 10_000_000
_RECORD = re.compile(
    rb'{"cell": (\d{1,9}), "deal": (\d{1,18}), "verdict": "(winnable|unwinnable|unknown)"}\r?\n'
)


class SurveyFileError(ValueError):
    """The file cannot be continued, and is left as it is. Its argument says why."""


class SurveyFile:
    """Entering it locks the file and reads what it holds into `verdicts`."""

    def __init__(
        self,
        path: str | PathLike[str],
        cells: Sequence[Mapping[str, object]],
        count: int,
        seed: int,
        seconds: float,
    ) -> None:
        self.verdicts: list[list[Verdict]] = [[] for _ in cells]
        """For each cell, from deal 1 on."""
        self._path, self._count = str(path), count
        options = {"cells": cells, "count": count, "seed": seed, "seconds": seconds}
        self._header = _line({"format": FORMAT, "version": VERSION, "options": options})
        self._last_cell = 0
        self._needs_sorting = False

    def __enter__(self) -> Self:
        self._file = Path(self._path).open("a+b")
        try:
            self._lock()
            self._check_header()
            self._read_the_records()
        except BaseException:
            self._close()
            raise
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        self._close()  # Windows cannot replace a file that is open.
        if self._needs_sorting and not error_type:
            replace_file(Path(self._path), self._sorted_lines())

    def add(self, cell: int, verdict: Verdict) -> None:
        """The verdict of the cell's next deal."""
        self._note(cell, verdict)
        self._file.write(_record(cell, len(self.verdicts[cell]), verdict))
        self._file.flush()

    def _note(self, cell: int, verdict: Verdict) -> None:
        self.verdicts[cell].append(verdict)
        if cell < self._last_cell:
            self._needs_sorting = True
        self._last_cell = cell

    def _sorted_lines(self) -> Iterator[bytes]:
        yield self._header
        for cell, verdicts in enumerate(self.verdicts):
            for number, verdict in enumerate(verdicts, 1):
                yield _record(cell, number, verdict)

    def _close(self) -> None:
        with suppress(OSError):  # Every write is flushed, so its failure has been raised already.
            self._file.close()

    def _lock(self) -> None:
        try:
            portalocker.lock(self._file, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.AlreadyLocked:
            raise SurveyFileError(
                say("another survey is writing to {path}", path=self._path)
            ) from None
        except portalocker.LockException:
            pass  # Some network file systems have no locks.

    def _read_the_records(self) -> None:
        """A last line that a kill has cut short is removed."""
        line_number = 1
        while line := self._file.readline(_LONGEST_LINE):
            line_number += 1
            record = _RECORD.fullmatch(line)
            if record and self._is_next(cell=int(record[1]), number=int(record[2])):
                self._refuse_a_lower_count(int(record[2]))
                self._note(int(record[1]), Verdict(record[3].decode()))
            elif not record and self._is_cut_short(line):
                self._file.truncate(self._file.tell() - len(line))
            else:
                raise SurveyFileError(
                    say(
                        "line {line} of {path} is damaged; delete it and all after it to go on",
                        line=line_number,
                        path=self._path,
                    )
                )

    def _is_next(self, cell: int, number: int) -> bool:
        return cell < len(self.verdicts) and number == len(self.verdicts[cell]) + 1

    def _is_cut_short(self, line: bytes) -> bool:
        return any(
            _record(cell, len(verdicts) + 1, verdict).startswith(line.rstrip(b"\0"))
            for cell, verdicts in enumerate(self.verdicts)
            for verdict in Verdict
        )

    def _refuse_a_lower_count(self, on_file: int) -> None:
        if on_file > self._count:
            raise SurveyFileError(
                say(
                    "{path} holds a survey of more than {count} deals a row; "
                    "its count can only be raised",
                    path=self._path,
                    count=self._count,
                )
            )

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
            count = int(options.pop("count")) if version == VERSION else 0
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            name = None
        if name != FORMAT or not line.endswith(b"\n"):
            raise SurveyFileError(say("{path} exists and is not a survey file", path=self._path))
        if version != VERSION:
            raise SurveyFileError(
                say(
                    "{path} has format version {version}, which this release cannot read",
                    path=self._path,
                    version=version,
                )
            )
        ours = json.loads(self._header)["options"]
        different = [key for key in ours if key != "count" and options.get(key) != ours[key]]
        if different:
            raise SurveyFileError(
                say(
                    "{path} holds a survey with other options ({keys}); repeat them, "
                    "or name another file",
                    path=self._path,
                    keys=different,
                )
            )
        self._refuse_a_lower_count(count)
        self._needs_sorting = count != self._count


def _record(cell: int, number: int, verdict: Verdict) -> bytes:
    return _line({"cell": cell, "deal": number, "verdict": verdict})


def _line(data: Mapping[str, object]) -> bytes:
    return json.dumps(data).encode() + b"\n"

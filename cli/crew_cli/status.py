"""Exit statuses."""

from collections.abc import Iterable
from enum import IntEnum


class Status(IntEnum):
    OK = 0
    UNWINNABLE = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    CRASH = 70
    IO_ERROR = 74
    INTERRUPTED = 130
    BROKEN_PIPE = 141


def gravest(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=_BY_GRAVITY.index, default=Status.OK)


_BY_GRAVITY = [Status.OK, Status.UNWINNABLE, Status.UNKNOWN, Status.BAD_INPUT]

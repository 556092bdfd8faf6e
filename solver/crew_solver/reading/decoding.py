"""Bytes to lines of text, whichever way an editor saved them."""

import codecs
import io
import re
from collections.abc import Iterator

from crew_solver.reading import limits
from crew_solver.reading.faults import FatalFault, Place
from crew_solver.wording import say

_UNDECODED = re.compile("[\udc80-\udcff]")
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def lines_of(stream: io.BufferedReader) -> Iterator[str]:
    """Each line without its ending. Raises `FatalFault` where the stream stops being readable."""
    encoding = _encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(stream, encoding, errors)
    number = 0
    try:
        while line := text.readline(limits.LIST_CHARACTERS + 1):
            number += 1
            if _BINARY.search(line):
                raise FatalFault("binary", say("this is not a text file"), Place(number))
            if len(line) > limits.LIST_CHARACTERS:
                yield line  # Too long for any game, which the caller will say. Skip its tail.
                while line and not line.endswith("\n"):
                    line = text.readline(limits.GAME_CHARACTERS)
                continue
            if not line.isascii() and _UNDECODED.search(line):
                line = line.encode("utf-8", "surrogateescape").decode("cp1254", "replace")
            yield line.rstrip("\n\x1a").lstrip("\ufeff")
    finally:
        if not text.closed:
            text.detach()  # The stream is the caller's to close.


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"

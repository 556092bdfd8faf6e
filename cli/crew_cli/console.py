"""Standard output and standard error: text, JSON lines and errors."""

import json
import re
import sys

from rich.console import Console, RenderableType

from crew_cli.views.text import rich_text
from crew_solver.wording import Phrase, say

out = Console(highlight=False, markup=False, emoji=False)
err = Console(highlight=False, markup=False, emoji=False, stderr=True)


def show(console: Console, *parts: RenderableType) -> None:
    """Print these, without the spaces that Rich leaves at the ends of a table's lines."""
    with console.capture() as captured:
        for part in parts:
            console.print(part)
    console.file.write(re.sub(r" +$", "", captured.get(), flags=re.MULTILINE))
    console.file.flush()


def write(text: str) -> None:
    """Print a text for files and programs: as it is, and in UTF-8 whatever the terminal uses."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


def write_json(data: object) -> None:
    write(json.dumps(data) + "\n")


def complain(message: Phrase) -> None:
    err.print(rich_text(say("error: {message}", message=message), "red"), soft_wrap=True)

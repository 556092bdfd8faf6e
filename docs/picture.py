"""Draws docs/solve.svg, the picture in the README, from real output."""

import io
import re
from itertools import islice
from pathlib import Path

from rich.console import Console

from crew_cli.commands.solve import Solved
from crew_cli.views import terminal
from crew_solver import read_game

here = Path(__file__).parent
console = Console(record=True, width=80, file=io.StringIO(), highlight=False)
story = Solved(read_game(here.parent / "examples" / "lost-in-order.yaml")).story()
for number, block in enumerate(islice(story, 5)):
    console.print(*[""] * bool(number), terminal.render(block), sep="\n")
svg = console.export_svg(title="crew solve examples/lost-in-order.yaml")
without_web_fonts = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
(here / "solve.svg").write_text(without_web_fonts, "utf-8")

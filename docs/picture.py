"""Draws docs/solve.svg, the picture in the README, from real output."""

import io
import re
from itertools import islice
from pathlib import Path

from rich.console import Console

from crew_cli.views import terminal
from crew_solver import read_game
from crew_solver.budget import Budget
from crew_solver.reports.solve import SolveReport

here = Path(__file__).parent
console = Console(record=True, width=80, file=io.StringIO(), highlight=False)
blocks = SolveReport(read_game(here.parent / "examples" / "lost-in-order.yaml"), Budget()).blocks()
for number, block in enumerate(islice(blocks, 5)):
    if number:
        console.print()
    console.print(terminal.render(block))
svg = console.export_svg(title="crew solve examples/lost-in-order.yaml")
without_web_fonts = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
(here / "solve.svg").write_text(without_web_fonts, "utf-8")

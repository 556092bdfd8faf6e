"""The files that the app offers to save."""

import re

from crew_cli.server.screens.shown import Shown
from crew_cli.views.page.building import page
from crew_cli.views.page.picture import picture
from crew_solver.budget import Budget
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json
from crew_solver.reports.review import ReviewReport
from crew_solver.reports.solve import SolveReport
from crew_solver.writing.yaml_text import game_yaml


def download(kind: str, shown: Shown, budget: Budget) -> Json:
    """The browser turns a picture into PNG."""
    line, now = shown.line, shown.now
    if kind == "page" and isinstance(line, Game):
        report = ReviewReport(line, budget) if line.played else SolveReport(line, budget)
        suffix, text = "html", page([list(report.blocks())])
    elif kind == "picture" and isinstance(now, Game):
        suffix, text = "png", picture(now)
    else:
        suffix, text = "yaml", game_yaml(line)
    name = re.sub(r"[^\w-]", "", line.id)[:60] if isinstance(line.id, str) else ""
    return {"download": {"name": f"{name or 'game'}.{suffix}", "text": text}}

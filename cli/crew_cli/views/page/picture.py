"""A deal as a picture, for a forum."""

from crew_cli.views.page.boards import board_of
from crew_cli.views.page.templates import environment
from crew_solver.game.game import Game
from crew_solver.reports import sections
from crew_solver.reports.blocks import Sentences
from crew_solver.wording import say


def picture(game: Game) -> str:
    """SVG. It shows the hands as they stand, and gives nothing away."""
    rules = [
        sentence
        for block in sections.the_rules(game)
        if isinstance(block, Sentences)
        for sentence in block.sentences
    ]
    if game.turn:
        rules.append(say("{seat} to play.", seat=game.turn))
    template = environment().get_template("views/page/picture.svg.jinja")
    return template.render(
        title=sections.title(game), board=board_of(game, game.position), sentences=rules
    )

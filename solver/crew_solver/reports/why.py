"""The position as it stands, in the middle of play: why it is lost, or how it can be won."""

from collections.abc import Iterator
from dataclasses import replace

from crew_solver.analysis.solving import Unwinnable, solve
from crew_solver.analysis.walkthrough.assemble import walk_through
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.game import Game
from crew_solver.reports.blocks import Block, Sentences, paragraph
from crew_solver.reports.loss import the_argument
from crew_solver.reports.sections import verdict_in_words
from crew_solver.wording import say


def why_blocks(game: Game, budget: Budget) -> Iterator[Block]:
    game = replace(game, distress_allowed=False)
    outcome = solve(game, budget)
    yield paragraph(verdict_in_words(game, outcome.verdict))
    if isinstance(outcome, Unwinnable):
        yield from the_argument(game, outcome)
    elif isinstance(outcome, Winnable):
        walkthrough = walk_through(game, outcome, budget.with_seconds(0))
        yield Sentences(say("The plan"), [*walkthrough.choices, *walkthrough.plan])

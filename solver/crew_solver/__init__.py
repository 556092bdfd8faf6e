"""Solver and assistant for The Crew: The Quest for Planet Nine.

The names here are the library's whole interface, and later releases keep them. The sub-packages
are free to change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from crew_solver.analysis.draft import Draft
from crew_solver.analysis.every_deal import OverAllDeals
from crew_solver.analysis.hints import Hint
from crew_solver.analysis.puzzles import Puzzle
from crew_solver.analysis.review import Mistake, Review
from crew_solver.analysis.solving import Outcome, Unknown, Unwinnable
from crew_solver.analysis.walkthrough.assemble import Walkthrough
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.cards import Card, Suit
from crew_solver.game.dealing import DealOptions, deal
from crew_solver.game.ending import Ending
from crew_solver.game.errors import Fault, InputError
from crew_solver.game.game import Game
from crew_solver.game.setup import Call, Setup
from crew_solver.game.tasks import Task
from crew_solver.game.trick import Trick
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.library import (
    advise,
    draft,
    hindsight,
    hint,
    puzzle,
    review,
    solve,
    solve_every_deal,
    walk_through,
)
from crew_solver.reading.files import (
    parse_game,
    parse_knowledge,
    read_game,
    read_games,
    read_knowledge,
)
from crew_solver.wording import language

if TYPE_CHECKING:
    from crew_solver.analysis.advice.advising import Advice
    from crew_solver.analysis.advice.decisions import Decision, Option
    from crew_solver.analysis.advice.hindsight import Hindsight, JudgedCard
    from crew_solver.analysis.conflict import Conflict
    from crew_solver.analysis.reasons.near_miss import NearMiss
    from crew_solver.analysis.reasons.reason import Reason
    from crew_solver.analysis.repairs import Repair
else:

    def __getattr__(name: str) -> object:
        """Explanations and advice are slow to import, so their types wait until they are named."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name]), name)


_MODULE_OF = {
    "Advice": "crew_solver.analysis.advice.advising",
    "Decision": "crew_solver.analysis.advice.decisions",
    "Hindsight": "crew_solver.analysis.advice.hindsight",
    "JudgedCard": "crew_solver.analysis.advice.hindsight",
    "Option": "crew_solver.analysis.advice.decisions",
    "Conflict": "crew_solver.analysis.conflict",
    "NearMiss": "crew_solver.analysis.reasons.near_miss",
    "Reason": "crew_solver.analysis.reasons.reason",
    "Repair": "crew_solver.analysis.repairs",
}

__all__ = [
    "Advice",
    "Call",
    "Card",
    "Conflict",
    "DealOptions",
    "Decision",
    "Draft",
    "Ending",
    "Fault",
    "Game",
    "Hindsight",
    "Hint",
    "InputError",
    "JudgedCard",
    "Knowledge",
    "Mistake",
    "NearMiss",
    "Option",
    "Outcome",
    "OverAllDeals",
    "Puzzle",
    "Reason",
    "Repair",
    "Review",
    "Setup",
    "Suit",
    "Task",
    "Trick",
    "Unknown",
    "Unwinnable",
    "Verdict",
    "Walkthrough",
    "Winnable",
    "advise",
    "deal",
    "draft",
    "hindsight",
    "hint",
    "language",
    "parse_game",
    "parse_knowledge",
    "puzzle",
    "read_game",
    "read_games",
    "read_knowledge",
    "review",
    "solve",
    "solve_every_deal",
    "walk_through",
]

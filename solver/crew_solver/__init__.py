"""Solver and assistant for The Crew: The Quest for Planet Nine.

The names here are the library's whole interface, and later releases keep them. The sub-packages
are free to change.
"""

from crew_solver.analysis.draft import draft
from crew_solver.analysis.hints import hint
from crew_solver.analysis.puzzles import puzzle
from crew_solver.analysis.review import review
from crew_solver.analysis.solving import Unknown, Unwinnable, solve
from crew_solver.analysis.walkthrough.assemble import walk_through
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.dealing import DealOptions, deal
from crew_solver.game.game import Game
from crew_solver.reading.faults import InputError
from crew_solver.reading.files import parse_game, read_game, read_games
from crew_solver.wording import language

__all__ = [
    "Card",
    "DealOptions",
    "Game",
    "InputError",
    "Unknown",
    "Unwinnable",
    "Winnable",
    "deal",
    "draft",
    "hint",
    "language",
    "parse_game",
    "puzzle",
    "read_game",
    "read_games",
    "review",
    "solve",
    "walk_through",
]

"""A puzzle, with its solution kept apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from crew_solver.analysis.puzzles import Puzzle
from crew_solver.analysis.walkthrough.assemble import Walkthrough, walk_through
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict
from crew_solver.game.json_form import Json
from crew_solver.reports import json_data, sections
from crew_solver.reports.blocks import Block, Hands, Headline, paragraph
from crew_solver.wording import Either, Phrase, say, say_count
from crew_solver.writing.yaml_text import game_yaml


@dataclass
class PuzzleReport:
    puzzle: Puzzle
    budget: Budget

    @cached_property
    def solution(self) -> Walkthrough:
        """The note on its first trick names every lead that wins."""
        game = self.puzzle.game
        walkthrough = walk_through(game, self.puzzle.solution, self.budget)
        notes, first = list(walkthrough.notes), len(game.tricks)
        leads = say("The lead has to be {cards}.", cards=Either(self.puzzle.winning_leads))
        if first < len(notes):
            notes[first] = (leads, *notes[first])
        return replace(walkthrough, notes=tuple(notes))

    def data(self, with_solution: bool) -> Json:
        return json_data.puzzle_data(self.puzzle, self.solution if with_solution else None)

    def game_file(self) -> str:
        return f"# {self._difficulty()}\n{game_yaml(self.puzzle.game)}"

    def solution_blocks(self) -> Iterator[Block]:
        return sections.a_win(self.puzzle.game, self.solution)

    def blocks(self) -> Iterator[Block]:
        """For a page, which hides the solution."""
        game = self.puzzle.game
        yield Headline(sections.title(game), say("Can you win this?"), Verdict.WINNABLE)
        yield paragraph(self._difficulty(), say("{seat} to play.", seat=game.turn))
        yield Hands(game)
        yield from sections.the_rules(game)
        yield from sections.a_win(game, self.solution, hidden=True)

    def _difficulty(self) -> Phrase:
        return say_count(
            "Difficulty {difficulty:.0%}: {count} of the {leads} opening leads wins.",
            "Difficulty {difficulty:.0%}: {count} of the {leads} opening leads win.",
            len(self.puzzle.winning_leads),
            leads=len(self.puzzle.leads),
            difficulty=self.puzzle.difficulty,
        )

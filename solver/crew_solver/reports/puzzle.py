"""A puzzle, with its solution kept apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from propcache import cached_property

from crew_solver.analysis.hints import Advisor
from crew_solver.analysis.puzzles import Puzzle
from crew_solver.analysis.walkthrough.assemble import Walkthrough, walk_through
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.json_form import Json
from crew_solver.reports import json_data, sections
from crew_solver.reports.blocks import Block, Hands, Headline, Line, Sentences, paragraph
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
        return f"# {self.difficulty()}\n{game_yaml(self.puzzle.game)}"

    def solution_blocks(self) -> Iterator[Block]:
        return sections.a_win(self.puzzle.game, self.solution)

    def question_blocks(self) -> Iterator[Block]:
        """All that it takes to solve the puzzle, and no spoiler."""
        game = self.puzzle.game
        yield from self._opening()
        yield Hands(game)
        if game.tricks:
            yield Line(say("The tricks so far"), game, game.tricks)

    def blocks(self) -> Iterator[Block]:
        """For a page, on which the puzzle can be tried."""
        game, solution = self.puzzle.game, self.solution
        set_up = game.under(solution.setup)
        yield from self._opening()
        if solution.choices:
            yield Sentences(say("The setup"), solution.choices)
        advisor, cards = Advisor(set_up), Winnable(solution.tricks).cards
        advisor.remember(Winnable(solution.tricks, solution.setup))
        verdicts = {
            count: advisor.verdict_of_each_card(cards[:count], self.budget)
            for count in range(len(game.played), len(cards))
        }
        heading = say("Tap a card to play it")
        yield Line(heading, set_up, solution.tricks, start=len(game.played), verdicts=verdicts)
        yield from sections.a_win(game, solution, hidden=True)

    def _opening(self) -> Iterator[Block]:
        game = self.puzzle.game
        yield Headline(sections.title(game), say("Can you win this?"), Verdict.WINNABLE)
        yield paragraph(self.difficulty(), say("{seat} to play.", seat=game.turn))
        yield from sections.the_rules(game)

    def difficulty(self) -> Phrase:
        return say_count(
            "Difficulty {difficulty:.0%}: {count} of the {leads} opening leads wins.",
            "Difficulty {difficulty:.0%}: {count} of the {leads} opening leads win.",
            len(self.puzzle.winning_leads),
            leads=len(self.puzzle.leads),
            difficulty=self.puzzle.difficulty,
        )

"""Asks the engines what can happen in the lines that win some parts of a game."""

from collections.abc import Mapping, Sequence
from random import Random

from crew_solver.budget import Budget
from crew_solver.engines.search.restarts import Search
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Solution, lower
from crew_solver.game.rules import Demand
from crew_solver.game.statements import Statement

_SAMPLES = 10
_SAMPLE_NODES = 300
_MOST_QUESTIONS = 50


class OutOfQuestions(Exception):
    """The argument has had its share of CP-SAT's time."""


class Oracle:
    """Answers whether some parts of a game can be won with statements true or false."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self.game, self.budget = game, budget
        self._lines: dict[frozenset[Demand], list[Position]] = {}
        self._questions = 0

    def lines(self, demands: Sequence[Demand]) -> list[Position]:
        """Some lines that win these parts, played to the final trick."""
        key = frozenset(demands)
        if key not in self._lines:
            self.budget.check()
            problem = lower(self.game, key)
            self._lines[key] = []
            for seed in range(_SAMPLES):
                if solution := Search(problem, seed).run(_SAMPLE_NODES):
                    self._lines[key].append(_played_out(problem, solution, seed))
                elif seed > 1 + 2 * len(self._lines[key]):
                    break
            if not any(key <= won and lines for won, lines in self._lines.items()):
                self.possible(demands, {})
        return [line for won, lines in self._lines.items() if key <= won for line in lines]

    def sampled(self, demands: Sequence[Demand], statements: Mapping[Statement, bool]) -> bool:
        return any(
            all(statement.holds(line) == truth for statement, truth in statements.items())
            for line in self.lines(demands)
        )

    def possible(self, demands: Sequence[Demand], statements: Mapping[Statement, bool]) -> bool:
        if self.sampled(demands, statements):
            return True
        for way in lower(self.game, frozenset(demands)).with_and_without_signal():
            if solution := self.ask(way, statements):
                self._lines[frozenset(demands)].append(_played_out(way, solution, 0))
                return True
        return False

    def ask(self, problem: Problem, statements: Mapping[Statement, bool]) -> Solution | None:
        from crew_solver.engines.model import decide as model

        self._questions += 1
        if self._questions > _MOST_QUESTIONS:
            raise OutOfQuestions
        return model.decide(problem, self.budget, statements) if problem.variants else None


def _played_out(problem: Problem, solution: Solution, seed: int) -> Position:
    game = problem.game.under(problem.setup_of(solution))
    position = Position.after(game, problem.cards_of(solution))
    position.play_out(Random(seed))
    return position

"""Models that are kept in Glucose, so that the work on one question shortens the next."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from math import ceil, inf
from typing import NamedTuple

from crew_solver.budget import Budget
from crew_solver.engines.model.building import Builder, builders_for, by_round, first_line
from crew_solver.engines.model.formula import OutOfConflicts
from crew_solver.engines.model.glucose import GlucoseFormula
from crew_solver.game.cards import Card
from crew_solver.game.fouls import FoulKind
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, Solution
from crew_solver.game.setup import Direction

FIRST_CONFLICTS = 2000
"""The shortest turn."""

_SHARES = (3, 1)
"""The turns of the model that goes first are longer than the other's."""

_GROWTH_OF_A_TURN = 1.25


class _Table(NamedTuple):
    """All of a problem but what it asks for. Those at one table can share their models."""

    game: Game
    direction: Direction | None
    foul: FoulKind | None
    win_by: int | None

    @classmethod
    def of(cls, problem: Problem, direction: Direction | None) -> "_Table":
        game = replace(problem.game, tasks=(), roles={}, distress_allowed=False)
        return cls(game, direction, problem.foul, problem.win_by)


class _Model:
    def __init__(self, build: Builder, problem: Problem, direction: Direction | None) -> None:
        self._formula = GlucoseFormula()
        self._question = build(self._formula, problem, direction, self._formula.new())

    def can_take(self, problem: Problem) -> bool:
        return self._question.play.is_open_to(problem)

    def solve(self, problem: Problem, budget: Budget, conflicts: int) -> Solution | None:
        """With the same problem again, it goes on where it ran out of conflicts."""
        if problem is not self._question.problem:
            self._question = self._question.followed_by(problem)
        holds = self._formula.solve(self._question.assumptions, budget, conflicts)
        return self._question.solution(holds) if holds else None


class KeptModels:
    """The two take turns, and the one that gave the last answer goes first."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        """A question that names any but these cards may need a model of its own."""
        self._cards = frozenset(cards)
        self._models: dict[tuple[_Table, Builder], _Model] = {}
        self._latest_to_answer: dict[_Table, Builder] = {}

    def line(self, problem: Problem, budget: Budget, conflicts: float = inf) -> Solution | None:
        """None is a proof that there is none. Raises `OutOfTime` or `OutOfConflicts`."""
        problem = replace(problem, named_later=self._cards)
        return first_line(problem, lambda way: self._line(problem, way, budget, conflicts))

    def _line(
        self, problem: Problem, direction: Direction | None, budget: Budget, conflicts: float
    ) -> Solution | None:
        table = _Table.of(problem, direction)
        favourite = self._latest_to_answer.get(table) or _first_favourite(problem)
        builders = sorted(builders_for(problem), key=lambda build: build is not favourite)
        models: dict[Builder, _Model] = {}
        turn = FIRST_CONFLICTS
        while conflicts > 0:
            for build, share in zip(builders, _SHARES, strict=False):
                if build not in models:
                    models[build] = self._model(build, problem, table)
                with suppress(OutOfConflicts):
                    solution = models[build].solve(problem, budget, share * turn)
                    self._latest_to_answer[table] = build
                    return solution
                conflicts -= share * turn
            turn = ceil(turn * _GROWTH_OF_A_TURN)
        raise OutOfConflicts

    def _model(self, build: Builder, problem: Problem, table: _Table) -> _Model:
        kept = self._models.get((table, build))
        if kept and kept.can_take(problem):
            return kept
        model = _Model(build, problem, table.direction)
        if model.can_take(problem):
            self._models[table, build] = model
        return model


def _first_favourite(problem: Problem) -> Builder:
    """With JARVIS, the model by round proves a loss in about half the conflicts."""
    if problem.position.face_down and not problem.with_signal:
        return by_round
    return builders_for(problem)[0]

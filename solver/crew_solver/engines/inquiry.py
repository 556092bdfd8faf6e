"""The questions that the explanation of a loss asks. They are many, and much alike."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from crew_solver.budget import Budget
from crew_solver.engines.deciding import refereed, search_nodes_for, win_within
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import Search
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, Solution, lower

if TYPE_CHECKING:
    from crew_solver.engines.model.kept import KeptModels

_NODES_OF_A_GLANCE = 150
_NODES_BESIDE_THE_MODELS = 4000
"""Once there are models that know the deal, they are quicker than a long search."""


class Won(NamedTuple):
    problem: Problem
    line: Winnable


class Inquiry:
    """The search goes first, as for a verdict. What it leaves goes to models that are kept.

    Every method raises `OutOfTime`.
    """

    def __init__(self, game: Game) -> None:
        """It is quickest with problems that have this game's cards and some of its tasks."""
        self._game = game
        self._models: KeptModels | None = None

    def win(self, problem: Problem, budget: Budget) -> Winnable | None:
        """None is a proof that there is none."""
        return self._settle(Search(problem), budget)

    def win_with_any_signal(self, problem: Problem, budget: Budget) -> Winnable | None:
        """A distress signal, if one is allowed, is used only when the game is lost without it."""
        return self._settle_with_any_signal(Search(problem), budget)

    def any_won(self, problems: Iterable[Problem], budget: Budget) -> Won | None:
        """A win is found far sooner than a loss is proved, so all get a look before any a proof."""
        searches: Iterable[Search] = map(Search, problems)
        for nodes in (_NODES_OF_A_GLANCE, _NODES_BESIDE_THE_MODELS):
            doubtful = []
            for search in searches:
                if won := win_within(search, min(nodes, search_nodes_for(search.problem)), budget):
                    return Won(search.problem, won)
                if not search.exhausted or search.problem.game.may_signal:
                    doubtful.append(search)
            searches = doubtful
        for search in searches:
            if won := self._settle_with_any_signal(search, budget):
                return Won(search.problem, won)
        return None

    def _settle_with_any_signal(self, search: Search, budget: Budget) -> Winnable | None:
        won = self._settle(search, budget)
        if won or not search.problem.game.may_signal:
            return won
        return self.win(replace(search.problem, with_signal=True), budget)

    def _settle(self, search: Search, budget: Budget) -> Winnable | None:
        nodes = search_nodes_for(search.problem)
        if self._models and not search.problem.with_signal:
            nodes = min(nodes, _NODES_BESIDE_THE_MODELS)
        won = win_within(search, nodes, budget)
        if won or search.exhausted:
            return won
        problem = search.what_is_left
        solution = self.line_by_the_models(problem, budget)
        return refereed(problem, solution) if solution else None

    def line_by_the_models(self, problem: Problem, budget: Budget) -> Solution | None:
        """For a problem that asks what the search cannot read. The line is not yet refereed."""
        from crew_solver.engines.model.kept import KeptModels

        if not self._models:
            game = self._game
            tasks = [task.card for task in game.tasks]
            columns = [*game.face_down, *game.face_down.values()]
            self._models = KeptModels([*lower(game).named_cards, *tasks, *columns])
        return self._models.line(problem, budget)

"""The questions that the explanation of a loss asks. They are many, and much alike."""

from typing import TYPE_CHECKING

from crew_solver.budget import Budget
from crew_solver.engines.deciding import refereed, search_nodes_for, searched
from crew_solver.engines.outcomes import Proof, Winnable
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, Solution, lower

if TYPE_CHECKING:
    from crew_solver.engines.model.kept import KeptModels

_NODES_BESIDE_THE_MODELS = 4000
"""Once there are models that know the deal, they are quicker than a long search."""


class Inquiry:
    """The search goes first, as for a verdict. What it leaves goes to models that are kept.

    Every method raises `OutOfTime`.
    """

    def __init__(self, game: Game) -> None:
        """It is quickest with problems that have this game's cards and some of its tasks."""
        self._game = game
        self._models: KeptModels | None = None

    def win_with_any_signal(self, problem: Problem, budget: Budget) -> Winnable | None:
        """A distress signal, if one is allowed, is used only when the game is lost without it."""
        wins = (self.win(each, budget) for each in problem.with_and_without_signal())
        return next(filter(None, wins), None)

    def win(self, problem: Problem, budget: Budget) -> Winnable | None:
        """None is a proof that there is none."""
        nodes = search_nodes_for(problem)
        if self._models and not problem.with_signal:
            nodes = min(nodes, _NODES_BESIDE_THE_MODELS)
        outcome = searched(problem, nodes, budget)
        if isinstance(outcome, Problem):
            solution = self.line_by_the_models(outcome, budget)
            return refereed(outcome, solution) if solution else None
        return None if isinstance(outcome, Proof) else outcome

    def line_by_the_models(self, problem: Problem, budget: Budget) -> Solution | None:
        """For a problem that asks what the search cannot read. The line is not yet refereed."""
        from crew_solver.engines.model.kept import KeptModels

        if not self._models:
            game = self._game
            tasks = [task.card for task in game.tasks]
            columns = [*game.face_down, *game.face_down.values()]
            self._models = KeptModels([*lower(game).named_cards, *tasks, *columns])
        return self._models.line(problem, budget)

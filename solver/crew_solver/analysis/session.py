"""A game being played out, card by card, with the solver at hand."""

from dataclasses import replace
from random import Random

from crew_solver.analysis.hints import Advisor, Hint
from crew_solver.analysis.solving import solve
from crew_solver.analysis.walkthrough.shortening import shortened
from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.dealing import random_draws
from crew_solver.game.game import Game
from crew_solver.game.problem import Solution, lower
from crew_solver.game.setup import Setup


class PlaySession:
    """Open owners and roles are chosen so that the game can be won. Open draws are random."""

    def __init__(self, game: Game, budget: Budget, seed: int = 0) -> None:
        self._random = Random(seed)
        self._stated_draws = game.draws
        outcome = solve(game, budget)
        self.verdict = outcome.verdict
        """Of the game as it was given. Unless it is `winnable`, the setup is just a legal one."""
        won = shortened(game, outcome) if isinstance(outcome, Winnable) else None
        self.setup = replace(won.setup if won else _any_setup(game), draws=game.draws)
        self.game = game.under(self.setup)
        """Always a game that can be saved and read again."""
        self._advisor = Advisor(self.game)
        if won and not won.lucky:
            self._advisor.remember(won)
        self._draw_if_due()

    def play(self, card: Card) -> None:
        """Raises `InputError`."""
        self.game = self.game.play(card)
        self._draw_if_due()

    def undo(self) -> None:
        """Random draws are forgotten when trick 1 is taken back."""
        self.game = self.game.undo()
        if not self.game.tricks and self.game.draws != self._stated_draws:
            self.game = replace(self.game, draws=None)
            self._advisor = Advisor(self.game)

    def hint(self, budget: Budget) -> Hint:
        return self._advisor.hint(self.game.played, budget)

    def loses(self, card: Card, budget: Budget) -> bool:
        """Whether this card throws away a game that could be won. Raises `OutOfTime`."""
        if not self._advisor.line(self.game.played, budget):
            return False
        return not self._advisor.line((*self.game.played, card), budget)

    def solvers_card(self, budget: Budget) -> Card:
        """One that keeps the mission alive, if there is one. Raises `OutOfTime`."""
        line = self._advisor.line(self.game.played, budget)
        return line.cards[len(self.game.played)] if line else self.game.legal_cards[0]

    def _draw_if_due(self) -> None:
        if self.game.position.awaits_draws:
            draws = random_draws(self.game.position, self._random, self.game.undrawable)
            self.game = replace(self.game, draws=draws)
            self._advisor = Advisor(self.game)


def _any_setup(game: Game) -> Setup:
    problem = lower(game, only=())
    return problem.setup_of(Solution(problem.variants[0], (), {}))

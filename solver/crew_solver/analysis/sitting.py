"""A game being played out, card by card, with the solver at hand."""

from dataclasses import replace
from random import Random

from crew_solver.analysis.hints import Advisor, Hint
from crew_solver.analysis.progress import Progress, quietly
from crew_solver.analysis.solving import solve
from crew_solver.analysis.walkthrough.shortening import shortened
from crew_solver.engines.clock import deadline_in
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.dealing import random_draws
from crew_solver.game.game import Game, Setup
from crew_solver.game.position import Position
from crew_solver.game.problem import Solution, lower
from crew_solver.game.referee import Ending, ending_of
from crew_solver.wording import Phrase


class Sitting:
    """An open setup is settled first, so that it can be won if any can. Open draws are random."""

    def __init__(self, game: Game, seconds: float, seed: int = 0) -> None:
        self._seconds, self._random = seconds, Random(seed)
        self._stated_draws = game.draws
        outcome = solve(game, seconds=seconds)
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

    @property
    def position(self) -> Position:
        return Position.after(self.game, self.game.played)

    @property
    def ending(self) -> Ending | None:
        return ending_of(self.game)

    def how_lost(self) -> Phrase:
        """For a game whose `ending` is a loss."""
        from crew_solver.analysis.reasons.argue import already_lost
        from crew_solver.analysis.reasons.sentences import worded

        return worded(already_lost(self.game)[0].fact, self.game)

    def play(self, card: Card) -> None:
        """Raises `Foul`."""
        self.position.play(card)
        self.game = replace(self.game, played=(*self.game.played, card))
        self._draw_if_due()

    def undo(self) -> None:
        played, seats = self.game.played[:-1], len(self.game.hands)
        radio = tuple(call for call in self.game.radio if (call.before - 1) * seats <= len(played))
        self.game = replace(self.game, played=played, radio=radio)
        if len(played) < seats and self.game.draws != self._stated_draws:
            self.game = replace(self.game, draws=None)
            self._advisor = Advisor(self.game)

    def hint(self, progress: Progress = quietly) -> Hint:
        return self._advisor.hint(self.game.played, deadline_in(self._seconds), progress)

    def loses(self, card: Card) -> bool:
        """Whether this card throws away a game that could be won. Raises `OutOfTime`."""
        deadline, played = deadline_in(self._seconds), self.game.played
        if not self._advisor.line(played, deadline):
            return False
        return not self._advisor.line((*played, card), deadline)

    def solvers_card(self) -> Card:
        """One that keeps the mission alive, if there is one. Raises `OutOfTime`."""
        played = self.game.played
        line = self._advisor.line(played, deadline_in(self._seconds))
        return (line.cards[len(played) :] if line else self.position.legal_cards())[0]

    def _draw_if_due(self) -> None:
        position = self.position
        if position.awaits_draws:
            self.game = replace(
                self.game, draws=random_draws(position, self._random, self.game.undrawable)
            )
            self._advisor = Advisor(self.game)


def _any_setup(game: Game) -> Setup:
    problem = lower(game, only=())
    return problem.setup_of(Solution(problem.variants[0], (), {}))

"""Short attempts with other tie-breaks, since a bad first trick is expensive to refute."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from crew_solver.engines.search import walk
from crew_solver.engines.search.bits import LOST, WON
from crew_solver.engines.search.loading import load
from crew_solver.game.cards import FULL_DECK, ROCKET, Card
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Solution, Variant
from crew_solver.game.setup import JARVIS, Direction, Distress

COMPILED = not (walk.__file__ or "").endswith(".py")

_SHORTEST_ATTEMPT = 20
_NOISE = (4, 130, 280, 170, 460)
_WIDTH = (2, 1, 1, 1, 2, 0)
_LAPS_TO_A_PICK = 4
_FIRST_THOROUGH_LAP = 2 if COMPILED else 15


class _Try(NamedTuple):
    walk: walk.Walk
    variant: Variant
    distress: Distress | None = None
    draws: Mapping[str, Card] | None = None


class Search:
    """It counts nodes and never looks at a clock, so a game always gets the same line.

    Variants take turns. Cards that change hands are picked anew every few attempts, and since not
    every pick is tried, a problem with such a choice is never `exhausted`.
    """

    def __init__(self, problem: Problem, seed: int = 0) -> None:
        self.problem = problem
        self.nodes = 0
        self._seed = seed
        self._attempts = 0
        self._alive = list(range(len(problem.variants)))
        if not problem.may_signal and not _can_be_drawn(problem.position, problem.position.draws):
            self._alive = []
        self._tries: dict[int, _Try] = {}
        self._random = Random(seed) if problem.may_signal or problem.draws_open else None

    @property
    def exhausted(self) -> bool:
        """Every line has been refuted: the problem is lost."""
        return not self._alive

    def run(self, nodes: int) -> Solution | None:
        """Go on until there is a solution, or `nodes` in all have been visited."""
        while self._alive and self.nodes < nodes:
            lap, turn = divmod(self._attempts, len(self._alive))
            self._attempts += 1
            index = self._alive[turn]
            attempt = self._tries.get(index) or self._new_try(index)
            result = self._attempt(attempt, lap) if attempt else LOST
            if attempt and result == WON:
                return self._solution(attempt)
            if self._random and (result == LOST or lap % _LAPS_TO_A_PICK == _LAPS_TO_A_PICK - 1):
                self._tries.pop(index, None)
                self.nodes += _SHORTEST_ATTEMPT  # For the work of setting up another pick.
            elif result == LOST:
                self._alive.remove(index)
            elif attempt:
                self._tries[index] = attempt
        return None

    def _attempt(self, attempt: _Try, lap: int) -> int:
        """Short, narrow attempts find the wins. Only the complete ones grow, to prove losses."""
        noise, width = _NOISE[(lap + self._seed) % len(_NOISE)], _WIDTH[lap % len(_WIDTH)]
        length = _SHORTEST_ATTEMPT * (1 if width or self._random else 1 + lap // 8)
        thorough = lap >= _FIRST_THOROUGH_LAP and not self._random
        seed, before = (self._seed * 1009 + self._attempts) * 7919, attempt.walk.nodes
        result = attempt.walk.run(length, noise, seed, width, thorough)
        self.nodes += attempt.walk.nodes - before
        return result

    def _new_try(self, index: int) -> _Try | None:
        """None if the cards that it picked to change hands cannot do so."""
        problem = self.problem
        variant, position = problem.variants[index], problem.position
        draws = position.draws if position.draw_ahead else None
        if not self._random:
            return _Try(walk.Walk(load(problem, variant, position, draws)), variant)
        distress = None
        if problem.may_signal:
            distress = _random_signal(position, self._random)
            if distress is None:
                return None
            position = Position(replace(problem.game, distress=distress))
        if problem.draws_open:
            draws = _random_draws(
                position, {*problem.table, *problem.game.undrawable}, self._random
            )
        if not _can_be_drawn(position, draws):
            return None
        table = load(problem, variant, position, draws)
        return _Try(walk.Walk(table), variant, distress, draws)

    def _solution(self, attempt: _Try) -> Solution:
        seats, line = self.problem.position.seats, attempt.walk.line[::-1]
        cards = [FULL_DECK[card] for card, _ in line]
        open_tasks = attempt.walk.table.open_tasks
        owners = {FULL_DECK[card]: seats[taker] for card, taker in line if open_tasks >> card & 1}
        return Solution(attempt.variant, cards, owners, attempt.distress, attempt.draws)


def _can_be_drawn(position: Position, draws: Mapping[str, Card] | None) -> bool:
    """Stated draws may name a card that reaches its seat only by a particular distress signal."""
    if not position.draw_ahead or not draws:
        return True
    return all(card in position.cards_of(seat) for seat, card in draws.items())


def _random_signal(position: Position, random: Random) -> Distress | None:
    colours = {s: [c for c in hand if c.suit is not ROCKET] for s, hand in position.hands.items()}
    if not all(colours.values()):
        return None
    direction = random.choice(list(Direction))
    return Distress(direction, {seat: random.choice(cards) for seat, cards in colours.items()})


def _random_draws(position: Position, excluded: set[Card], random: Random) -> dict[str, Card]:
    draws = {}
    for seat, hand in position.hands.items():
        cards = [card for card in hand if card not in excluded]
        if seat == JARVIS:
            cards += position.face_down.values()
        draws[seat] = random.choice(cards)
    return draws

"""Restarts: many short attempts, each with another move ordering.

A bad first trick is expensive to refute, so it is quicker to start again than to go on. Every
variant of a problem gets one attempt in each *lap*.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from crew_solver.engines.search import depth_first
from crew_solver.engines.search.bits import LOST, WON
from crew_solver.engines.search.loading import load
from crew_solver.game.cards import FULL_DECK, ROCKET, Card
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Solution, Variant
from crew_solver.game.setup import JARVIS, Direction, Distress

COMPILED = not (depth_first.__file__ or "").endswith(".py")

# All tuned. The laps go through the noises and the widths in turn.
_NODES_OF_AN_ATTEMPT = 20
_NOISE = (4, 130, 280, 170, 460)
_WIDTH = (2, 1, 1, 1, 2, 0)
_LAPS_TO_A_LONGER_ATTEMPT = 8
_LAPS_TO_A_NEW_EXCHANGE = 4
_FIRST_THOROUGH_LAP = 2 if COMPILED else 15


# Two primes that spread the attempts' seeds apart.
_SEED_STEP, _ATTEMPT_STEP = 1009, 7919


class _Candidate(NamedTuple):
    """A variant with one choice of the cards that change hands, and the search of that."""

    search: depth_first.DepthFirstSearch
    variant: Variant
    distress: Distress | None = None
    draws: Mapping[str, Card] | None = None


class Search:
    """It counts nodes and never looks at a clock, so a game always gets the same line.

    If a distress signal or the draws are open, it samples the cards that change hands. It never
    tries them all, so such a problem is never `exhausted`.
    """

    def __init__(self, problem: Problem, seed: int = 0) -> None:
        self.problem = problem
        self.nodes = 0
        self._seed = seed
        self._attempts = 0
        self._unrefuted = list(range(len(problem.variants)))
        if not problem.with_signal and not _can_be_drawn(problem.position, problem.position.draws):
            self._unrefuted = []
        self._candidates: dict[int, _Candidate] = {}
        self._sampler = Random(seed) if problem.with_signal or problem.draws_open else None

    @property
    def exhausted(self) -> bool:
        """Every line has been refuted: the problem is lost."""
        return not self._unrefuted

    def run(self, nodes: int) -> Solution | None:
        """Go on until there is a solution, or `nodes` in all have been visited."""
        while self._unrefuted and self.nodes < nodes:
            lap, turn = divmod(self._attempts, len(self._unrefuted))
            self._attempts += 1
            variant = self._unrefuted[turn]
            candidate = self._candidates.pop(variant, None) or self._new_candidate(variant)
            result = self._attempt(candidate, lap) if candidate else LOST
            if candidate and result == WON:
                return self._solution(candidate)
            if self._sampler and (result == LOST or (lap + 1) % _LAPS_TO_A_NEW_EXCHANGE == 0):
                self.nodes += _NODES_OF_AN_ATTEMPT  # For the work of setting up another candidate.
            elif result == LOST:
                self._unrefuted.remove(variant)
            elif candidate:
                self._candidates[variant] = candidate
        return None

    def _attempt(self, candidate: _Candidate, lap: int) -> int:
        """Short, narrow attempts find the wins. Only those of full width grow, to prove losses."""
        noise = _NOISE[(lap + self._seed) % len(_NOISE)]
        width = _WIDTH[lap % len(_WIDTH)]
        nodes = _NODES_OF_AN_ATTEMPT
        if width == 0 and not self._sampler:
            nodes *= 1 + lap // _LAPS_TO_A_LONGER_ATTEMPT
        thorough = lap >= _FIRST_THOROUGH_LAP and not self._sampler
        seed = (self._seed * _SEED_STEP + self._attempts) * _ATTEMPT_STEP
        before = candidate.search.nodes
        result = candidate.search.run(nodes, noise, seed, width, thorough)
        self.nodes += candidate.search.nodes - before
        return result

    def _new_candidate(self, variant_index: int) -> _Candidate | None:
        """None if the cards that it sampled cannot change hands."""
        problem = self.problem
        variant, position = problem.variants[variant_index], problem.position
        distress, draws = None, position.draws if position.draw_ahead else None
        if self._sampler and problem.with_signal:
            distress = _random_signal(position, self._sampler)
            if distress is None:
                return None
            position = Position(replace(problem.game, distress=distress))
        if self._sampler and problem.draws_open:
            excluded = {*problem.table, *problem.game.undrawable}
            draws = _random_draws(position, excluded, self._sampler)
        if not _can_be_drawn(position, draws):
            return None
        search = depth_first.DepthFirstSearch(load(problem, variant, position, draws))
        return _Candidate(search, variant, distress, draws)

    def _solution(self, candidate: _Candidate) -> Solution:
        seats, line = self.problem.position.seats, candidate.search.line[::-1]
        cards = [FULL_DECK[card] for card, _ in line]
        open_tasks = candidate.search.board.open_tasks
        owners = {FULL_DECK[card]: seats[taker] for card, taker in line if open_tasks >> card & 1}
        draws = candidate.draws if self._sampler else None
        return Solution(candidate.variant, cards, owners, candidate.distress, draws)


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

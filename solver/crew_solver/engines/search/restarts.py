"""The search of a whole problem. Each of its variants gets one attempt in each *lap*."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from crew_solver.engines.search import depth_first
from crew_solver.engines.search.attempts import Attempts
from crew_solver.engines.search.bits import LOST, WON, FoundTrick
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.filling import real_tricks
from crew_solver.engines.search.loading import load
from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Solution, Variant
from crew_solver.game.setup import JARVIS, Direction, Distress

COMPILED = not (depth_first.__file__ or "").endswith(".py")

# All tuned.
EAGER_AT_FIRST = 3 if COMPILED else 15
_LAPS_TO_A_NEW_EXCHANGE = 4
_NODES_OF_A_SET_UP = 20


class _Candidate(NamedTuple):
    """A variant with one choice of the cards that change hands, and the search of that."""

    attempts: Attempts
    variant: Variant
    position: Position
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
            result = self._attempt(candidate) if candidate else LOST
            if candidate and result == WON:
                return self._solution(candidate)
            if self._sampler and (result == LOST or (lap + 1) % _LAPS_TO_A_NEW_EXCHANGE == 0):
                self.nodes += _NODES_OF_A_SET_UP
            elif result == LOST:
                self._unrefuted.remove(variant)
            elif candidate:
                self._candidates[variant] = candidate
        return None

    def _attempt(self, candidate: _Candidate) -> int:
        before = candidate.attempts.nodes()
        result = candidate.attempts.make_one()
        self.nodes += candidate.attempts.nodes() - before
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
        board = load(problem, variant, position, draws)
        attempts = Attempts(board, self._seed + self._attempts - 1, EAGER_AT_FIRST)
        return _Candidate(attempts, variant, position, distress, draws)

    def _solution(self, candidate: _Candidate) -> Solution:
        attempts, variant, position, distress, draws = candidate
        solution = solution_of(variant, position, attempts.board, attempts.line(), draws)
        if not self._sampler:
            return solution
        return solution._replace(distress=distress, draws=draws)


def solution_of(
    variant: Variant,
    position: Position,
    board: Bitboard,
    line: Sequence[FoundTrick],
    draws: Mapping[str, Card] | None,
) -> Solution:
    tricks = real_tricks(position, line, board.named, draws)
    owners = {}
    if open_tasks := board.open_tasks:
        owners = {c: t.winner for t in tricks for c in t.cards if open_tasks >> c.number & 1}
    return Solution(variant, [card for trick in tricks for card in trick.cards], owners)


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

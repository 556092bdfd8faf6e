"""The search of a whole problem. Its variants take turns, with one attempt each."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from crew_solver.engines.search import depth_first
from crew_solver.engines.search.attempts import Attempts
from crew_solver.engines.search.bits import LOST, WON, FoundTrick
from crew_solver.engines.search.board import Bitboard
from crew_solver.engines.search.exchanges import Signals, can_be_drawn, random_draws
from crew_solver.engines.search.filling import filled
from crew_solver.engines.search.loading import SignalBoard, load
from crew_solver.game.cards import FULL_DECK, Card
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Solution, Variant
from crew_solver.game.setup import Distress

COMPILED = not (depth_first.__file__ or "").endswith(".py")

# All tuned.
EAGER_AT_FIRST = 3 if COMPILED else 15
_NODES_OF_A_SET_UP = 50 if COMPILED else 10
_NODES_OF_A_GLANCE = 50
_GLANCES = 6
"""So many exchanges get a glance, which wins most games. The later signals get a long look."""
_NODES_OF_A_LONG_LOOK = 180 if COMPILED else _NODES_OF_A_GLANCE


class _Candidate(NamedTuple):
    """A variant with one choice of the cards that change hands, and the search of that."""

    attempts: Attempts
    variant: Variant
    distress: Distress | None = None
    draws: Mapping[str, Card] | None = None


class Search:
    """It counts nodes and never looks at a clock, so a game always gets the same line.

    If a distress signal or the draws are open, it samples the cards that change hands. It never
    tries them all, so such a problem is `exhausted` only by a bound that no exchange can change.
    """

    def __init__(self, problem: Problem, seed: int = 0) -> None:
        self.problem = problem
        self.nodes = 0
        self._seed = seed
        self._attempts = 0
        self._unrefuted = list(range(len(problem.variants)))
        if not problem.with_signal and not can_be_drawn(problem.position, problem.position.draws):
            self._unrefuted = []
        self._candidates: dict[int, _Candidate] = {}
        self._sampler = Random(seed) if problem.with_signal or problem.draws_open else None
        self._signals = None
        if self._sampler and problem.with_signal:
            self._signals = Signals(problem.position, self._sampler)
            self._unrefuted = self._unrefuted if self._signals.are_possible else []
        self._exchanges = 0
        self._signal_boards: dict[int, SignalBoard] = {}

    @property
    def exhausted(self) -> bool:
        """Every line has been refuted: the problem is lost."""
        return not self._unrefuted

    @property
    def what_is_left(self) -> Problem:
        """The problem without the variants that are refuted."""
        variants = [self.problem.variants[index] for index in self._unrefuted]
        return replace(self.problem, variants=variants)

    def run(self, nodes: int) -> Solution | None:
        """Go on until there is a solution, or `nodes` in all have been visited."""
        while self._unrefuted and self.nodes < nodes:
            variant = self._unrefuted[self._attempts % len(self._unrefuted)]
            self._attempts += 1
            candidate = self._candidates.pop(variant, None) or self._new_candidate(variant)
            result = self._attempt(candidate) if candidate else LOST
            if candidate and result == WON:
                return self._solution(candidate)
            if result == LOST and (not self._sampler or self._is_lost_anyway(candidate)):
                self._unrefuted.remove(variant)
            elif candidate and result != LOST and not self._has_had_its_turn(candidate):
                self._candidates[variant] = candidate
            else:
                self._give_up(candidate)
        return None

    def _is_lost_anyway(self, candidate: _Candidate | None) -> bool:
        if not candidate or self.problem.position.draw_ahead:
            return False
        return candidate.attempts.is_lost_whatever_is_passed()

    def _is_climbing(self) -> bool:
        return self._exchanges >= _GLANCES and not self.problem.position.draw_ahead

    def _has_had_its_turn(self, candidate: _Candidate) -> bool:
        nodes = _NODES_OF_A_LONG_LOOK if self._is_climbing() else _NODES_OF_A_GLANCE
        return self._sampler is not None and candidate.attempts.nodes() >= nodes

    def _give_up(self, candidate: _Candidate | None) -> None:
        """On one exchange of cards."""
        if self._signals and candidate and candidate.distress and self._is_climbing():
            self._signals.note(candidate.distress, candidate.attempts.promise())
        self.nodes += _NODES_OF_A_SET_UP
        self._exchanges += 1

    def _attempt(self, candidate: _Candidate) -> int:
        before = candidate.attempts.nodes()
        result = candidate.attempts.make_one()
        self.nodes += candidate.attempts.nodes() - before
        return result

    def _new_candidate(self, variant_index: int) -> _Candidate | None:
        """None if the cards that it sampled cannot change hands."""
        problem = self.problem
        variant, seed = problem.variants[variant_index], self._seed + self._attempts - 1
        distress = self._signals.propose(self._is_climbing()) if self._signals else None
        if distress and not problem.position.draw_ahead:
            shared = self._signal_board(variant_index)
            eager = 0 if self._is_climbing() and COMPILED else EAGER_AT_FIRST
            attempts = Attempts(shared.after(distress), seed, eager, shared.memory)
            return _Candidate(attempts, variant, distress)
        position = self._position_after(distress)
        draws = position.draws if position.draw_ahead else None
        if self._sampler and problem.draws_open:
            excluded = {*problem.table, *problem.game.undrawable}
            draws = random_draws(position, excluded, self._sampler)
        if not can_be_drawn(position, draws):
            return None
        attempts = Attempts(load(problem, variant, position, draws), seed, EAGER_AT_FIRST)
        return _Candidate(attempts, variant, distress, draws)

    def _signal_board(self, variant_index: int) -> SignalBoard:
        if variant_index not in self._signal_boards:
            variant = self.problem.variants[variant_index]
            self._signal_boards[variant_index] = SignalBoard(self.problem, variant)
        return self._signal_boards[variant_index]

    def _position_after(self, distress: Distress | None) -> Position:
        problem = self.problem
        return Position(replace(problem.game, distress=distress)) if distress else problem.position

    def _solution(self, candidate: _Candidate) -> Solution:
        attempts, variant, distress, draws = candidate
        position = self._position_after(distress)
        solution = solution_of(variant, position, attempts.board, attempts.line())
        if not self._sampler:
            return solution
        return solution._replace(distress=distress, draws=draws)


def solution_of(
    variant: Variant,
    position: Position,
    board: Bitboard,
    line: Sequence[FoundTrick],
) -> Solution:
    tricks = [cards for _, cards, _, _ in line]
    seats = position.seats
    if sum(tricks).bit_count() < len(seats) * len(line):
        tricks = filled(position, line, board.named)
    winners = [best for _, _, best, _ in line]
    cards = [FULL_DECK[card] for card in board.in_playing_order(tricks, winners)]
    owners = {}
    if open_tasks := board.open_tasks:
        takers = board.takers_of(winners)
        owners = {
            card: seats[takers[index // len(seats)]]
            for index, card in enumerate(cards)
            if open_tasks >> card.number & 1
        }
    return Solution(variant, cards, owners)

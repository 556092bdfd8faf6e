"""The verdict after each of several cards of the seat to move, with shared tables."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from crew_solver.budget import Budget
from crew_solver.engines import deciding
from crew_solver.engines.outcomes import Proof, Winnable
from crew_solver.engines.search.attempts import Attempts
from crew_solver.engines.search.bits import LOST, WON
from crew_solver.engines.search.loading import load
from crew_solver.engines.search.restarts import COMPILED, EAGER_AT_FIRST, solution_of
from crew_solver.game.cards import Card, in_order
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, lower

Judgement = tuple[Card, Winnable | Proof]

_NODES_AT_FIRST = 1000 if COMPILED else 50


def judge_cards(game: Game, cards: Sequence[Card], budget: Budget) -> Iterator[Judgement]:
    """The easy cards come first, so a caller may stop at the first win. Raises `OutOfTime`.

    No distress signal is sent.
    """
    game = replace(game, distress_allowed=False) if game.may_signal else game
    problem, open_cards = lower(game), list(cards)
    engine = deciding.Engine.AUTO
    if _suits_the_search(problem):
        engine = deciding.Engine.CPSAT
        for card, outcome in _by_the_search(problem, cards, budget):
            open_cards.remove(card)
            yield card, outcome
    for card in open_cards:
        following = replace(game, played=(*game.played, card))
        yield card, deciding.decide(following, budget, engine=engine)


class DealJudge:
    """Judges the same cards in many deals, which differ only in where the unplayed cards are."""

    def __init__(self, game: Game, cards: Sequence[Card]) -> None:
        self.nodes = 0
        """The work so far. A call of `for_certain` counts as `_NODES_AT_FIRST` for each card."""
        self._cards = cards
        self._seat = game.seats.index(game.position.turn)
        problem = lower(replace(game, distress_allowed=False))
        self._board = None
        if _suits_the_search(problem) and not problem.position.draw_ahead:
            self._board = load(problem, problem.variants[0], problem.position, None)

    def at_a_glance(self, hands: list[int], columns: list[tuple[int, int]]) -> dict[Card, bool]:
        """Whether each card keeps the deal winnable, for those that a brief search settles."""
        if not self._board:
            return {}
        self._board.redeal(hands, columns)
        attempts = Attempts(self._board, 0, EAGER_AT_FIRST)
        verdicts = {}
        for card in self._cards:
            ((result, _),) = attempts.judge(self._seat, [card.number], _NODES_AT_FIRST)
            self.nodes += attempts.nodes()
            if result in (WON, LOST):
                verdicts[card] = result == WON
        return verdicts

    def for_certain(self, game: Game, cards: Collection[Card], budget: Budget) -> dict[Card, bool]:
        """Raises `OutOfTime`."""
        self.nodes += _NODES_AT_FIRST * len(cards)
        judgements = judge_cards(game, in_order(cards), budget)
        return {card: isinstance(outcome, Winnable) for card, outcome in judgements}


def _suits_the_search(problem: Problem) -> bool:
    return len(problem.variants) == 1 and not problem.draws_open and not problem.game.ending


def _by_the_search(problem: Problem, cards: Sequence[Card], budget: Budget) -> Iterator[Judgement]:
    position, (variant,) = problem.position, problem.variants
    draws = position.draws if position.draw_ahead else None
    attempts = Attempts(load(problem, variant, position, draws), 0, EAGER_AT_FIRST)
    seat = position.seats.index(problem.game.position.turn)
    most_nodes = deciding.search_nodes_for(problem)
    batches = [(cards, min(_NODES_AT_FIRST, most_nodes))]
    for batch, nodes in batches:
        budget.check()
        results = attempts.judge(seat, [card.number for card in batch], nodes)
        for card, (result, line) in zip(batch, results, strict=True):
            if result == WON:
                solution = solution_of(variant, position, attempts.board, line)
                yield card, deciding.refereed(problem, solution)
            elif result == LOST:
                yield card, Proof.SEARCH
            elif nodes < most_nodes:
                # The hard cards go one by one, with an eye on the clock.
                batches.append(([card], most_nodes))

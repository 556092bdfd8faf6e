"""The search goes first, CP-SAT decides what it leaves, and the referee checks every line."""

from dataclasses import replace
from enum import StrEnum

from crew_solver.budget import Budget
from crew_solver.engines.outcomes import Proof, Winnable
from crew_solver.engines.search.restarts import COMPILED, Search
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, Solution, lower
from crew_solver.game.referee import check_line

# After so many nodes the search hands over to CP-SAT. Both are tuned.
SEARCH_NODES = 30_000 if COMPILED else 300
_NODES_WITH_OPEN_CHOICES = 15_000
"""With a distress signal or owners to choose, the search can find a win but seldom prove a loss."""

_NODES_BETWEEN_LOOKS_AT_THE_CLOCK = 2000 if COMPILED else 100


class Engine(StrEnum):
    AUTO = "auto"
    CPSAT = "cpsat"


def decide(game: Game, budget: Budget, engine: Engine = Engine.AUTO) -> Winnable | Proof:
    """A win, or the proof of a loss. Like all that follows, it raises `OutOfTime`."""
    return decide_with_any_signal(lower(game), budget, engine)


def decide_with_any_signal(
    problem: Problem, budget: Budget, engine: Engine = Engine.AUTO
) -> Winnable | Proof:
    """A distress signal, if one is allowed, is used only when the game is lost without it."""
    for each in problem.with_and_without_signal():
        outcome = decide_problem(each, budget, engine)
        if isinstance(outcome, Winnable):
            break
    return outcome


def decide_problem(
    problem: Problem, budget: Budget, engine: Engine = Engine.AUTO
) -> Winnable | Proof:
    if not problem.variants:
        return Proof.REFEREE
    if engine is Engine.AUTO:
        search = Search(problem)
        if won := win_within(search, search_nodes_for(problem), budget):
            return won
        if search.exhausted:
            return Proof.SEARCH
        problem = search.what_is_left
    from crew_solver.engines.model import decide as model

    solution = model.decide(problem, budget)
    return refereed(problem, solution) if solution else Proof.CP_SAT


def win_within(search: Search, nodes: int, budget: Budget) -> Winnable | None:
    """The search goes on until it has visited so many nodes in all, or is exhausted."""
    while search.nodes < nodes and not search.exhausted:
        budget.check()
        if solution := search.run(min(nodes, search.nodes + _NODES_BETWEEN_LOOKS_AT_THE_CLOCK)):
            return refereed(search.problem, solution)
    return None


def search_nodes_for(problem: Problem) -> int:
    if problem.open_shares or problem.with_signal:
        return min(SEARCH_NODES, _NODES_WITH_OPEN_CHOICES)
    return SEARCH_NODES


def quick_win(problem: Problem, nodes: int) -> Winnable | None:
    """A win that the search finds within so many nodes. If there is none, that proves nothing."""
    solution = Search(problem).run(nodes)
    return refereed(problem, solution) if solution else None


def refereed(problem: Problem, solution: Solution) -> Winnable:
    """The win, once the referee has accepted its line.

    An engine that offers a bad line has a bug. That raises an error, and never becomes a verdict.
    """
    game, setup = problem.game, problem.setup_of(solution)
    try:
        tricks = check_line(game, setup, problem.cards_of(solution), problem.only)
    except IllegalPlay as illegal:
        raise RuntimeError(f"the referee refuses an engine's line: {illegal}") from illegal
    if problem.draws_open and len(tricks) < 2:
        setup = replace(setup, draws=None)
    return Winnable(tricks, setup, lucky=problem.draws_open and bool(setup.draws))

"""Makes a winning line plain and short."""

from contextlib import suppress
from dataclasses import replace

from crew_solver.budget import Budget
from crew_solver.engines.deciding import decide_problem, quick_win
from crew_solver.engines.outcomes import Winnable
from crew_solver.engines.search.restarts import COMPILED
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, lower
from crew_solver.game.referee import check_line

_NODES = 1000 if COMPILED else 100


def shortened(game: Game, won: Winnable) -> Winnable:
    """A shorter and plainer win, if one is easily found.

    It uses the search alone and counts nodes, so it is quick and always gives the same line.
    """
    problem = _problem(game, won)
    # A crew would change tokens or hand over a task only if it had to.
    plain = problem.with_tokens_of(game).with_no_hand_over()
    simpler = quick_win(plain, _NODES) if plain != problem else None
    if simpler:
        problem, won = plain, simpler
    while _could_be_shorter(problem, won):
        shorter = _without_a_trick(game, won) or quick_win(
            replace(problem, win_by=len(won.tricks) - 1), _NODES
        )
        if not shorter:
            break
        won = shorter
    return won


def shortest(game: Game, won: Winnable, budget: Budget) -> Winnable:
    """Proved to have the fewest tricks of the lines that, like `won`, do or do not signal.

    Raises `OutOfTime`.
    """
    problem = _problem(game, won)
    while _could_be_shorter(problem, won):
        shorter = decide_problem(replace(problem, win_by=len(won.tricks) - 1), budget)
        if not isinstance(shorter, Winnable):
            break
        won = shorter
    return won


def could_signal(game: Game, won: Winnable) -> bool:
    """The game allows a distress signal that this line does not send."""
    return game.may_signal and won.setup.distress == game.distress


def signal_wins_sooner(game: Game, won: Winnable, budget: Budget) -> bool:
    """Raises `OutOfTime`."""
    problem = replace(lower(game), with_signal=True, win_by=len(won.tricks) - 1)
    return _could_be_shorter(problem, won) and isinstance(decide_problem(problem, budget), Winnable)


def _problem(game: Game, won: Winnable) -> Problem:
    return replace(lower(game), with_signal=won.setup.distress != game.distress)


def _could_be_shorter(problem: Problem, won: Winnable) -> bool:
    lasts = any(goal.lasts_to_the_end for goal in problem.variants[0].goals)
    return not lasts and len(won.tricks) > len(problem.position.tricks) + 1


def _without_a_trick(game: Game, won: Winnable) -> Winnable | None:
    """The same line with one trick left out, if that still wins."""
    for left_out in range(game.tricks_begun, len(won.tricks)):
        position, cards = Position(game.under(won.setup)), []
        with suppress(IllegalPlay):
            for trick in won.tricks[:left_out] + won.tricks[left_out + 1 :]:
                by_seat = dict(zip(position.from_seat(trick.leader), trick.cards, strict=True))
                for seat in position.from_seat(position.leader):
                    position.play(by_seat[seat])
                    cards.append(by_seat[seat])
            return replace(won, tricks=check_line(game, won.setup, cards))
    return None

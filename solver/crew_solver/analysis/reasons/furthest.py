"""The line that lasts longest, for the JSON field `furthest`. People are shown a near miss."""

from collections.abc import Iterator, Sequence
from random import Random

from crew_solver.analysis.conflict import demands_of, without
from crew_solver.budget import Budget
from crew_solver.engines.deciding import quick_win
from crew_solver.game.ending import Ending
from crew_solver.game.game import Game
from crew_solver.game.goals import Goal
from crew_solver.game.position import Position
from crew_solver.game.problem import lower
from crew_solver.game.referee import judge
from crew_solver.game.rules import Demand, goals_of
from crew_solver.game.trick import Trick

_TRIES_FOR_A_TRICK = 25
_RUNS = 6


def furthest_line(game: Game, conflict: list[Demand], budget: Budget) -> tuple[Trick, ...]:
    """Of the lines tried, the one that does most tasks and then lasts most tricks."""
    random = Random(0)
    ends = []
    for start, wanted in _starts(game, conflict):
        if budget.is_spent:
            break
        for _ in range(_RUNS):
            position, ending = _survive(start, wanted, random)
            if ending and not ending.won:
                done = sum(position.trick_of.get(t.card, 99) < ending.trick for t in game.tasks)
                ends.append(((done, ending.trick), tuple(position.tricks[: ending.trick])))
    return max(ends, key=lambda end: end[0])[1] if ends else ()


def _starts(
    game: Game, conflict: list[Demand]
) -> Iterator[tuple[Position, list[tuple[Demand, Goal]]]]:
    """Lines that win all but one part, each with the goals of the whole game."""
    for demand in conflict:
        for demands in (without(demands_of(game), demand), without(conflict, demand), []):
            if won := quick_win(lower(game, frozenset(demands)), 300):
                set_up = game.under(won.setup)
                yield (
                    Position.after(set_up, won.cards),
                    goals_of(set_up, set_up.tasks, set_up.roles),
                )
                break


def _survive(
    position: Position, wanted: Sequence[tuple[Demand, Goal]], random: Random
) -> tuple[Position, Ending | None]:
    ending = judge(wanted, position)
    while not ending and position.legal_cards():
        for _ in range(_TRIES_FOR_A_TRICK):
            following = position.copy()
            while len(following.tricks) == len(position.tricks) and (
                legal := following.legal_cards()
            ):
                following.play(random.choice(legal))
            if not (ending := judge(wanted, following)):
                break
        position = following
    return position, ending

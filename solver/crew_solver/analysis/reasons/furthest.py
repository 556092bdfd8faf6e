"""When there is no short argument: the line that lasts longest, and where it breaks."""

from collections.abc import Iterator, Sequence
from random import Random
from time import monotonic

from crew_solver.analysis.conflict import parts_of, without
from crew_solver.analysis.reasons.facts import Broken
from crew_solver.engines.deciding import guess
from crew_solver.game.game import Game, Setup
from crew_solver.game.goals import Goal
from crew_solver.game.position import Position, Trick
from crew_solver.game.problem import lower
from crew_solver.game.referee import Ending, judge
from crew_solver.game.rules import Part, demands

_TRIES_FOR_A_TRICK = 25
_RUNS = 6


def furthest_line(
    game: Game, conflict: list[Part], deadline: float
) -> tuple[tuple[Trick, ...], Setup | None, Broken | None]:
    """Of the lines tried, the one that does most tasks and then lasts most tricks."""
    random = Random(0)
    ends = []
    for start, setup, wanted in _starts(game, conflict):
        if monotonic() > deadline:
            break
        for _ in range(_RUNS):
            position, ending = _survive(start, wanted, random)
            if ending and not ending.won:
                done = sum(position.trick_of.get(t.card, 99) < ending.trick for t in game.tasks)
                ends.append(((done, ending.trick), position, setup, ending))
    if not ends:
        return (), None, None
    _, position, setup, ending = max(ends, key=lambda end: end[0])
    return tuple(position.tricks[: ending.trick]), setup, broken_in(position, ending)


def broken_in(position: Position, ending: Ending) -> Broken | None:
    if not ending.goal or not ending.trick:
        return None
    trick = position.tricks[ending.trick - 1]
    left_over = tuple(position.holders()) if ending.trick == position.last_trick else ()
    return Broken(ending.goal, ending.trick, trick.winner, trick.winning_card, left_over)


def _starts(
    game: Game, conflict: list[Part]
) -> Iterator[tuple[Position, Setup, list[tuple[Part, Goal]]]]:
    """Lines that win all but one part, each with the goals of the whole game."""
    for part in conflict:
        for parts in (without(parts_of(game), part), without(conflict, part), []):
            if won := guess(lower(game, frozenset(parts)), 300):
                settled = game.under(won.setup)
                yield (
                    Position.after(settled, won.cards),
                    won.setup,
                    demands(settled, settled.tasks, settled.roles),
                )
                break


def _survive(
    position: Position, wanted: Sequence[tuple[Part, Goal]], random: Random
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

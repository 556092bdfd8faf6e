"""The node at which an argument about a game starts."""

from collections.abc import Collection, Iterator, Sequence

from crew_solver.game.cards import FULL_DECK
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, Variant, lower
from crew_solver.game.rules import Demand
from crew_solver.prover import facts
from crew_solver.prover.cases import BetweenTricks
from crew_solver.prover.masks import SUIT_OF
from crew_solver.prover.next_trick import GoOn, NextTrick, leads
from crew_solver.prover.proof import Node, Split, Step
from crew_solver.prover.situation import Situation


def start(
    game: Game, demands: Collection[Demand] | None = None, go_on: GoOn = BetweenTricks
) -> Node:
    """For the game, or only some of its demands. `go_on` makes the nodes between tricks."""
    problem = lower(game, demands)
    position = problem.position
    if not problem.variants:
        return _Choices()
    draws_change_columns = position.draw_ahead and position.face_down
    if game.may_signal or problem.draws_open or (draws_change_columns and problem.table):
        return _Choices()
    if len(problem.variants) == 1:
        return _start_of(problem, problem.variants[0], 0, go_on)
    cases = [
        (_supposing(game, variant), _start_of(problem, variant, 1, go_on))
        for variant in problem.variants
    ]
    return _Choices([Split((), cases)])


def fails_in_this_trick(game: Game, demands: Collection[Demand] | None = None) -> bool:
    """Whether the trick in progress plainly cannot be finished without a loss."""
    return bool(game.table and start(game, demands).contradiction)


def _start_of(problem: Problem, variant: Variant, level: int, go_on: GoOn) -> Node:
    position = problem.position
    situation = Situation.at(position, variant.goals, problem.open_shares)
    if problem.table:
        players = [position.seats.index(seat) for seat in position.from_seat(position.leader)]
        table = {seat: card.number for seat, card in zip(players, problem.table, strict=False)}
        return NextTrick(situation, level, go_on, SUIT_OF[problem.table[0].number], table)
    if not situation.draws:
        return go_on(situation, level)
    gains = tuple(
        (situation.names[seat], FULL_DECK[card]) for card, seat in situation.draws.items()
    )
    foreseen = go_on(situation.with_draws_foreseen(), level + 1)
    by_counting = Split((Step(facts.Drawn(gains), (), level),), [(None, foreseen)])
    if position.face_down:  # A case about trick 1 would not know JARVIS's columns after it.
        return _Choices([by_counting], level)
    return _Choices([by_counting, *leads(situation, level, go_on)], level)


def _supposing(game: Game, variant: Variant) -> facts.IfSetup:
    roles = tuple(item for item in variant.roles.items() if item[0] not in game.roles)
    moved = [
        new for old, new in zip(game.tasks, variant.tasks, strict=True) if old.token != new.token
    ]
    return facts.IfSetup(roles, tuple(task for task in moved if task.token))


class _Choices(Node):
    """A node to which no rule applies. With no splits either, the prover has nothing to say."""

    def __init__(self, splits: Sequence[Split] = (), level: int = 0) -> None:
        self._splits, self.level = splits, level

    @property
    def contradiction(self) -> None:
        return None

    def splits(self) -> Iterator[Split]:
        return iter(self._splits)

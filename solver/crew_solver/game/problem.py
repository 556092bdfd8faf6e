"""A game as the engines see it: where play stands, and what is still to be done."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from crew_solver.game.cards import Card, Suit, of_suit
from crew_solver.game.choices import (
    Shares,
    fits,
    has_hand_over,
    legal_shares,
    role_assignments,
    shares_of,
    token_layouts,
)
from crew_solver.game.fouls import FoulKind
from crew_solver.game.game import Game
from crew_solver.game.goals import Goal
from crew_solver.game.logbook import Rule
from crew_solver.game.position import Position
from crew_solver.game.referee import judge
from crew_solver.game.rules import Demand, goals_of, pink_collector
from crew_solver.game.setup import Distress, Role, Setup
from crew_solver.game.tasks import Task


class Variant(NamedTuple):
    """One layout of the tokens with one assignment of the roles, and the goals still undecided."""

    tasks: tuple[Task, ...]
    roles: Mapping[Role, str]
    goals: list[Goal]


class Solution(NamedTuple):
    """A line that an engine has found, and that the referee has yet to check."""

    variant: Variant
    cards: Sequence[Card]
    """In playing order, from the problem's position on."""
    owners: Mapping[Card, str]
    """Who took the tasks that had no owner."""
    distress: Distress | None = None
    draws: Mapping[str, Card] | None = None


@dataclass(frozen=True)
class Problem:
    """It is won by winning any one of its variants."""

    game: Game
    only: Collection[Demand] | None
    """The demands that count. None means all of them."""
    position: Position
    """The start of the trick in progress."""
    table: tuple[Card, ...]
    """The cards already played to that trick, which `position` still has in the hands."""
    variants: list[Variant]
    open_shares: list[Shares]
    """For each legal share-out, how many open tasks each seat gets. Empty if none is open."""
    with_signal: bool = False
    """Whether the engine must choose a distress signal."""
    win_by: int | None = None
    """The trick by which the mission must be won, if that is sooner than the last."""
    foul: FoulKind | None = None
    """The line may have one foul of this kind. Only the model reads this."""
    foul_with: Collection[Card] = ()
    """If there are any, one of these cards falls in the trick with the foul. Likewise."""
    foul_after: int = 0
    """The foul comes in a later trick than this one. Likewise."""
    strictly_before: Sequence[tuple[Card, Card]] = ()
    """Both cards of each pair are played, the first in an earlier trick. Likewise."""
    wishes: Sequence[Task] = ()
    most_changes: int = 0
    """At most so many open tasks go to another seat than in `wishes`. Likewise."""
    named_later: frozenset[Card] = frozenset()
    """Cards that further questions to the same model may name, with any goal. Likewise."""

    @property
    def named_cards(self) -> frozenset[Card]:
        """Those on the table, and those that a goal names."""
        goals = (goal for variant in self.variants for goal in variant.goals)
        return frozenset(self.table).union(*(g.named_cards for g in goals))

    @property
    def draws_open(self) -> bool:
        return self.position.draw_ahead and not self.position.draws

    def with_and_without_signal(self) -> list["Problem"]:
        """This problem and then, if the game allows it, the same with a distress signal."""
        return [self, replace(self, with_signal=True)] if self.game.may_signal else [self]

    def with_no_hand_over(self) -> "Problem":
        game = self.game
        if not self.open_shares or not has_hand_over(game):
            return self
        open_shares = _open_shares(game, self.variants[0].tasks, hand_over=False)
        return replace(self, open_shares=open_shares, variants=self.variants if open_shares else [])

    def with_tokens_of(self, game: Game) -> "Problem":
        """Only the variants that leave the tokens where this game has them."""
        tokens = [task.token for task in game.tasks]
        return replace(
            self, variants=[v for v in self.variants if [t.token for t in v.tasks] == tokens]
        )

    def setup_of(self, solution: Solution) -> Setup:
        game, variant = self.game, solution.variant
        tasks = variant.tasks
        if self.open_shares:
            tasks = _shared_out(game, [_owned(t, solution.owners.get(t.card)) for t in tasks])
        distress, draws = solution.distress or game.distress, solution.draws or game.draws
        return Setup(tasks, variant.roles, distress, draws)

    def cards_of(self, solution: Solution) -> list[Card]:
        """The whole line, from trick 1."""
        return [*(card for trick in self.position.tricks for card in trick.cards), *solution.cards]


def lower(
    game: Game, only: Collection[Demand] | None = None, owners: Mapping[Card, str] | None = None
) -> Problem:
    """The problem of winning a game, or `only` some of its demands, with no further signal.

    `owners` gives some open tasks to seats. Owners in the game itself would rule out a token
    change, which comes before the draft; these do not.
    """
    game.check()  # Every problem is made here, so no engine ever sees a faulty game.
    position = game.position
    cards_in_tricks = len(game.played) - len(position.table)
    if Rule.DRAW in game.all_rules and not game.draws and len(game.played) == len(game.hands):
        cards_in_tricks = 0  # The engines make the draws at the end of trick 1, so they replay it.
    if cards_in_tricks < len(game.played):
        position = Position.after(game, game.played[:cards_in_tricks])
    if Rule.ALL_PINK in game.all_rules and (only is None or Rule.ALL_PINK in only):
        owners = {**_pink_owners(game, only), **(owners or {})}
    variants, assignments = [], role_assignments(game)
    for tasks in token_layouts(game):
        if owners:
            tasks = tuple(_owned(task, owners.get(task.card)) for task in tasks)
        if position.tricks:
            tasks = tuple(_owned(task, _taker(task, position, only)) for task in tasks)
        for roles in assignments:
            wanted = goals_of(game, tasks, roles, only)
            if not position.tricks and not game.all_rules:  # Then no goal can be decided yet.
                variants.append(Variant(tasks, roles, [goal for _, goal in wanted]))
                continue
            ending = judge(wanted, position)
            if ending is None or ending.won:
                goals = [goal for _, goal in wanted if goal.fate(position) is None]
                variants.append(Variant(tasks, roles, goals))
    open_shares = []
    if variants and not all(task.owner for task in game.tasks):
        open_shares = _open_shares(game, variants[0].tasks)
        variants = variants if open_shares else []
    return Problem(game, only, position, game.played[cards_in_tricks:], variants, open_shares)


def _open_shares(game: Game, tasks: Sequence[Task], hand_over: bool = True) -> list[Shares]:
    owned = shares_of(game, tasks)
    return [
        tuple(limit - have for limit, have in zip(final, owned, strict=True))
        for final in legal_shares(game, hand_over)
        if fits(owned, final)
    ]


def _owned(task: Task, seat: str | None) -> Task:
    return task if task.owner or not seat else Task(task.card, seat, task.token)


def _taker(task: Task, position: Position, only: Collection[Demand] | None) -> str | None:
    """Who has won the task's card, if it counts and has been played."""
    trick = position.trick_of.get(task.card)
    return (
        position.tricks[trick - 1].winner if trick and (only is None or task.card in only) else None
    )


def _pink_owners(game: Game, only: Collection[Demand] | None) -> dict[Card, str]:
    """Where one seat has to win every pink card, it has to own each pink task that counts."""
    cards = [task.card for task in game.tasks if only is None or task.card in only]
    return dict.fromkeys(of_suit(cards, Suit.PINK), pink_collector(game))


def _shared_out(game: Game, tasks: list[Task]) -> tuple[Task, ...]:
    """Give the tasks that the problem left out to the seats whose shares are not yet full."""
    owned = shares_of(game, tasks)
    final = next(shares for shares in legal_shares(game) if fits(owned, shares))
    vacant = (
        seat
        for seat, limit, have in zip(game.hands, final, owned, strict=True)
        for _ in range(limit - have)
    )
    return tuple(task if task.owner else _owned(task, next(vacant)) for task in tasks)

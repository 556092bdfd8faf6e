"""The fewest tasks to drop, and the fewest to give to other seats, so that a game is won.

While there are few candidates, each is tried. With more, a solver picks them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from math import comb

from crew_solver.analysis.conflict import Conflict, ConflictFinder, demands_of, without
from crew_solver.budget import Budget
from crew_solver.engines.deciding import refereed
from crew_solver.engines.inquiry import Inquiry, Won
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.choices import fits, legal_shares, most_tasks_in, shares_of
from crew_solver.game.game import Game
from crew_solver.game.problem import lower
from crew_solver.game.rules import Demand
from crew_solver.game.tasks import Task

_MOST_SETS_TO_DROP = 60
_MOST_SHARE_OUTS = 300


def unowned(game: Game) -> Game:
    return replace(game, tasks=tuple(replace(task, owner=None) for task in game.tasks))


def with_fewest_new_owners(
    game: Game, conflict: Conflict, inquiry: Inquiry, budget: Budget
) -> Winnable | None:
    """By a legal share-out, with no further signal."""
    game = replace(game, distress_allowed=False)
    owned = [task for task in game.tasks if task.owner]
    if not any(task.card in conflict.tasks for task in owned):
        return None
    free = lower(unowned(game)).with_tokens_of(game)
    if not inquiry.any_won([free], budget):
        return None
    # Tasks that have been won already have their owners in `free`.
    decided = dict(zip(game.tasks, free.variants[0].tasks, strict=True))
    changed_already = sum(decided[task].owner not in (None, task.owner) for task in owned)
    for changes in range(1, len(owned) + 1):
        if comb(len(owned), changes) * (len(game.seats) - 1) ** changes <= _MOST_SHARE_OUTS:
            games = (replace(game, tasks=tasks) for tasks in _share_outs(game, conflict, changes))
            if found := inquiry.any_won(map(lower, games), budget):
                return found.line
        elif changes >= changed_already:
            limited = replace(free, wishes=owned, most_changes=changes - changed_already)
            if solution := inquiry.line_by_the_models(limited, budget):
                return refereed(limited, solution)
    return None


def _share_outs(game: Game, conflict: Conflict, changes: int) -> Iterator[tuple[Task, ...]]:
    """The legal ones that move so many tasks, of which at least one is in the conflict."""
    owned, legal = [task for task in game.tasks if task.owner], legal_shares(game)
    for moved in combinations(owned, changes):
        if not any(task.card in conflict.tasks for task in moved):
            continue
        choices = [
            [replace(task, owner=seat) for seat in game.seats if seat != task.owner]
            for task in moved
        ]
        for new_tasks in product(*choices):
            by_card = {task.card: task for task in new_tasks}
            tasks = tuple(by_card.get(task.card, task) for task in game.tasks)
            shares = shares_of(game, tasks)
            has_open_tasks = len(owned) < len(tasks)
            if shares in legal or (has_open_tasks and any(fits(shares, s) for s in legal)):
                yield tasks


def with_fewest_tasks_dropped(
    game: Game, conflict: Conflict, inquiry: Inquiry, budget: Budget
) -> Won | None:
    if not conflict.tasks or not inquiry.any_won([lower(game, game.all_rules)], budget):
        return None
    cards, count = [task.card for task in game.tasks], max(1, _too_many_open_tasks(game))
    while comb(len(cards), count) <= _MOST_SETS_TO_DROP and count <= len(cards):
        groups = (g for g in combinations(cards, count) if not set(g).isdisjoint(conflict.tasks))
        problems = (lower(game, frozenset(_dropping(game, group))) for group in groups)
        if found := inquiry.any_won(problems, budget):
            return found
        count += 1
    return _by_hitting_every_conflict(game, conflict, count, inquiry, budget)


def _too_many_open_tasks(game: Game) -> int:
    """How many more there are than the tricks can hold."""
    problem = lower(game)
    if not problem.open_shares or not problem.variants:
        return 0
    room = max(
        most_tasks_in(problem.position.tricks_left, shares) for shares in problem.open_shares
    )
    return sum(task.owner is None for task in problem.variants[0].tasks) - room


def _by_hitting_every_conflict(
    game: Game, conflict: Conflict, at_least: int, inquiry: Inquiry, budget: Budget
) -> Won:
    """A task of each conflict has to go. What is still lost then has another conflict."""
    from crew_solver.engines.model.hitting import smallest_hitting_set

    conflicts = [conflict.tasks]
    while True:
        dropped = smallest_hitting_set(conflicts, at_least, budget)
        at_least = max(at_least, len(dropped))
        others = [task.card for task in game.tasks if task.card not in dropped]
        kept = _dropping(game, [*dropped, *others][:at_least])
        if found := inquiry.any_won([lower(game, frozenset(kept))], budget):
            return found
        conflicts.append(Conflict.of(ConflictFinder(game, inquiry, budget, kept).shrink()).tasks)


def _dropping(game: Game, cards: Sequence[Card]) -> list[Demand]:
    demands = demands_of(game)
    for card in cards:
        demands = without(demands, card)
    return demands

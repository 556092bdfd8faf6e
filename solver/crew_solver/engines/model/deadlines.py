"""The trick by which a task has to be done, so that the tasks after it still fit into the game.

This follows from the rest of the model, but as a count of pigeonholes, which CP-SAT finds hard.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from crew_solver.game import goals
from crew_solver.game.cards import Card
from crew_solver.game.problem import Problem, Variant


def deadlines(problem: Problem, variant: Variant) -> dict[Card, int]:
    """Only for the tasks that cannot be done in the final trick."""
    owners = {g.card: g.seat for g in variant.goals if isinstance(g, goals.Take) and g.seat}
    later: dict[Card, list[Card]] = {card: [] for card in owners}
    for goal in variant.goals:
        if isinstance(goal, goals.NoLater) and goal.early in owners and goal.late in owners:
            later[goal.early].append(goal.late)
    tricks = {card: _tricks_for({card, *later[card]}, owners, problem) for card in owners}
    for _ in owners:  # No chain of tasks is longer than this.
        for card in owners:
            for other in later[card]:
                own_trick = 1 if owners[other] != owners[card] else 0
                tricks[card] = max(tricks[card], own_trick + tricks[other])
    last = problem.position.last_trick if problem.win_by is None else problem.win_by
    return {card: last - count + 1 for card, count in tricks.items() if count > 1}


def _tricks_for(cards: Collection[Card], owners: Mapping[Card, str], problem: Problem) -> int:
    """Each owner needs a trick, and one for each of its tasks that stay in one hand."""
    holders = problem.position.holders()
    may_leave_a_hand = problem.with_signal + problem.position.draw_ahead
    tricks: dict[str, int] = {}
    for (owner, _), count in Counter((owners[card], holders[card]) for card in cards).items():
        tricks[owner] = max(tricks.get(owner, 1), count - may_leave_a_hand)
    return sum(tricks.values())

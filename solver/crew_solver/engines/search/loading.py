"""Puts a problem on the search's table."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from crew_solver.engines.search.table import Table
from crew_solver.game import goals
from crew_solver.game.cards import Card
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem, Variant
from crew_solver.game.setup import JARVIS


def load(
    problem: Problem, variant: Variant, position: Position, draws: Mapping[str, Card] | None
) -> Table:
    seats = position.seats
    leader = seats.index(position.leader)
    table = Table(len(seats), leader, len(position.tricks), position.last_trick)
    for seat, name in enumerate(seats):
        table.deal(seat, _mask(position.hands[name]), position.tricks_won(name))
    if JARVIS in seats:
        table.jarvis = seats.index(JARVIS)
    for cover, card in position.face_down.items():
        table.hide(card.number, cover.number)
    for turn, card in enumerate(problem.table):
        table.force((leader + turn) % len(seats), card.number)
    if draws:
        table.draw_after_first_trick([draws[name].number for name in seats])
    if problem.within is not None:
        table.within = problem.within
    table.rooms = [int.from_bytes(bytes(room), "little") for room in problem.open_shares]
    for goal in variant.goals:
        _add(goal, table, position)
    return table


def _mask(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card.number
    return mask


def _add(goal: goals.Goal, table: Table, position: Position) -> None:
    match goal:
        case goals.Take():
            if goal.seat is None:
                table.add_open_task(goal.card.number)
            else:
                table.add_task(goal.card.number, position.seats.index(goal.seat))
        case goals.NoLater():
            table.add_order(goal.early.number, goal.late.number)
        case goals.CardsWin():
            table.add_group(_mask(goal.cards) & table.left, goal.still_needed(position))
        case goals.NeverWins():
            table.never_win |= 1 << goal.card.number
            table.named |= 1 << goal.card.number
        case goals.InLastTrick():
            table.last_only |= 1 << goal.card.number
        case goals.WinsTricks():
            seat = 1 << position.seats.index(goal.seat)
            for trick in range(position.last_trick):
                if goal.must_win(trick + 1, position.last_trick):
                    table.limit_winner(trick, seat)
                elif goal.only:
                    table.limit_winner(trick, ~seat)
        case goals.TrickCount():
            table.set_quota(position.seats.index(goal.seat), goal.count)
        case goals.NoRocketWin():
            table.no_rocket |= 1 << position.seats.index(goal.seat)
        case goals.Balance():
            table.balance = table.counts_matter = True
        case _:
            assert_never(goal)
    table.to_the_end |= goal.lasts_to_the_end

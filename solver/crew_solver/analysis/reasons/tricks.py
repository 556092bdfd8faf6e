"""Reasons about who wins which tricks, for the special missions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from crew_solver.analysis.reasons import facts
from crew_solver.analysis.reasons.facts import Step
from crew_solver.analysis.reasons.oracle import Oracle
from crew_solver.game import goals
from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.position import Position
from crew_solver.game.problem import Problem
from crew_solver.game.rules import Demand
from crew_solver.game.statements import Winners

Wanted = Sequence[tuple[Demand, goals.Goal]]


def unbeatable_rockets(position: Position, wanted: Wanted) -> tuple[Step, ...]:
    """A rocket loses only to a higher one, and each higher one is played only once."""
    rockets = of_suit([*position.holders(), *position.table], ROCKET)
    for limit in _limits(position, wanted):
        assert isinstance(limit.fact, facts.Allows)
        seat = limit.fact.seat
        mine = of_suit(position.cards_of(seat), ROCKET)
        played = seat in position.from_seat(position.leader)[: len(position.table)]
        spare = len(position.cards_of(seat)) + played > position.tricks_left
        for lowest in range(len(mine) - 1, -1, -1):
            higher = tuple(r for r in rockets if r.beats(mine[lowest]) and r not in mine)
            count = len(mine) - lowest - len(higher) - spare
            if count > (0 if limit.fact.no_rocket else limit.fact.most):
                return Step(facts.RocketsWin(seat, mine[lowest:], count, higher, spare)), limit
    return ()


def _limits(position: Position, wanted: Wanted) -> Iterator[Step]:
    """How many more tricks each seat may win."""
    for demand, goal in wanted:
        match goal:
            case goals.NoRocketWin(seat):
                yield Step(facts.Allows(seat, position.tricks_left, True), uses=(demand,))
            case goals.WinsTricks(seat, first, last, True):
                yield Step(
                    facts.Allows(seat, first + last - position.tricks_won(seat), False),
                    uses=(demand,),
                )
            case goals.TrickCount(seat, count):
                yield Step(
                    facts.Allows(seat, count - position.tricks_won(seat), False), uses=(demand,)
                )
            case goals.Balance():
                most = -(-position.last_trick // len(position.seats))
                for seat in position.seats:
                    yield Step(
                        facts.Allows(seat, most - position.tricks_won(seat), False), uses=(demand,)
                    )


def short_streak(oracle: Oracle, problem: Problem, wanted: Wanted) -> tuple[Step, ...]:
    """A seat that has to win the opening tricks cannot win that many."""
    done = len(problem.position.tricks)
    for demand, goal in wanted:
        if isinstance(goal, goals.WinsTricks):
            for first in range(done + 1, goal.first + 1):
                if not oracle.ask(
                    _asking(problem, [goals.WinsTricks(goal.seat, first, only=False)]), {}
                ):
                    return (
                        Step(facts.ShortStreak(goal.seat, first - 1, goal.first), uses=(demand,)),
                    )
    return ()


def too_many_winners(oracle: Oracle, problem: Problem, wanted: Wanted) -> tuple[Step, ...]:
    """A few cards that take more tricks than their seat may have, however the crew plays."""
    free = _asking(problem, [])
    for limit in _limits(problem.position, wanted):
        assert isinstance(limit.fact, facts.Allows)
        cards = problem.position.cards_of(limit.fact.seat)
        count = limit.fact.most + 1
        if count > len(cards) or oracle.ask(free, {Winners(cards, count): False}):
            continue
        for card in sorted(cards, key=lambda card: (card.suit is ROCKET, card.rank)):
            fewer = tuple(other for other in cards if other is not card)
            if not oracle.ask(free, {Winners(fewer, count): False}):
                cards = fewer
        return Step(facts.Forced((), (Winners(cards, count),), True)), limit
    return ()


def forbidden_winners(oracle: Oracle, demands: list[Demand], wanted: Wanted) -> tuple[Step, ...]:
    """Cards that may not win, of which one wins in every line that meets the other parts."""
    barred = {goal.card: demand for demand, goal in wanted if isinstance(goal, goals.NeverWins)}
    if not barred:
        return ()
    rest = [demand for demand in demands if demand not in barred.values()]
    cards: tuple[Card, ...] = tuple(barred)
    for card in barred:
        fewer = tuple(other for other in cards if other is not card)
        if fewer and not oracle.possible(rest, {Winners(fewer, 1): False}):
            cards = fewer
    statement, rule = (Winners(cards, 1),), tuple({*barred.values()})
    return (
        Step(facts.Forced(tuple(rest), statement, True), uses=tuple(rest)),
        Step(facts.MayNotWin(cards), uses=rule),
    )


def _asking(problem: Problem, asked: list[goals.Goal]) -> Problem:
    return replace(problem, variants=[problem.variants[0]._replace(goals=asked)], open_shares=[])

"""What a game demands: its tasks, their order and its special rules, lowered to goals."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import assert_never

from crew_solver.game.cards import ROCKET, Card, Suit, in_order, of_suit
from crew_solver.game.goals import (
    Balance,
    CardsWin,
    Goal,
    InLastTrick,
    NeverWins,
    NoLater,
    NoRocketWin,
    Take,
    TrickCount,
    WinsTricks,
)
from crew_solver.game.logbook import Rule
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import Role
from crew_solver.game.tasks import OrderPair, Task, Token, token_pairs

Demand = Card | OrderPair | Rule
"""Something that a game asks for, as a player would name it: a task, an order pair or a rule."""

ROLES_OF = {
    Rule.NO_TRICKS: (Role.CHOSEN,),
    Rule.ONE_TRICK: (Role.CHOSEN,),
    Rule.FIRST_AND_LAST: (Role.CHOSEN,),
    Rule.SPLIT_TRICKS: (Role.FIRST_FOUR, Role.LAST),
}

NEED_NO_HISTORY = {
    Rule.NO_TRICKS,
    Rule.ONE_WINS,
    Rule.ROCKETS_WIN,
    Rule.NO_NINES,
    Rule.ROCKETS_IN_ORDER,
    Rule.OMEGA_LAST,
}
"""The rules that an endgame can have: what they still demand shows in the cards that are left."""


def goals_of(
    game: GameRecord,
    tasks: Sequence[Task],
    roles: Mapping[Role, str],
    only: Collection[Demand] | None = None,
) -> list[tuple[Demand, Goal]]:
    """Every goal with the demand that asks for it, given these tasks and roles.

    With `only`, all other demands are left out, and so is each pair that names a task left out.
    """
    found = list(_goals_of_tasks(tuple(tasks), tuple(game.order)))
    if only is not None:
        tasks = [task for task in tasks if task.card in only]
        found = [
            (demand, goal)
            for demand, goal in found
            if demand in only and (isinstance(demand, Card) or all(card in only for card in demand))
        ]
    for rule in game.all_rules:
        if only is None or rule in only:
            found += [(rule, goal) for goal in _goals_of_rule(rule, game, tasks, roles)]
    return found


# Looking a goal up is quicker than making it.
_shared_take = lru_cache(maxsize=4096)(Take)
_shared_order = lru_cache(maxsize=4096)(NoLater)


@lru_cache(maxsize=16)  # The engines ask, and then the referee asks the same.
def _goals_of_tasks(
    tasks: tuple[Task, ...], order: tuple[OrderPair, ...]
) -> tuple[tuple[Demand, Goal], ...]:
    takes = [(task.card, _shared_take(task.card, task.owner)) for task in tasks]
    pairs = [(pair, _shared_order(*pair)) for pair in dict.fromkeys([*token_pairs(tasks), *order])]
    return *takes, *pairs


def _goals_of_rule(
    rule: Rule, game: GameRecord, tasks: Sequence[Task], roles: Mapping[Role, str]
) -> Iterator[Goal]:
    match rule:
        case Rule.NO_TRICKS:
            yield WinsTricks(roles[Role.CHOSEN])
        case Rule.ONE_WINS | Rule.TWO_ONES_WIN:
            yield CardsWin(_colours_of_rank(game, 1), 1 if rule is Rule.ONE_WINS else 2)
        case Rule.DRAW:
            return  # It moves cards and demands nothing: see `Position`.
        case Rule.ROCKETS_WIN | Rule.ROCKETS_IN_ORDER:
            rockets = of_suit(game.cards, ROCKET)
            yield CardsWin(rockets, len(rockets))
            if rule is Rule.ROCKETS_IN_ORDER:
                yield from (NoLater(*pair) for pair in combinations(rockets, 2))
        case Rule.NO_NINES:
            yield from map(NeverWins, _colours_of_rank(game, 9))
        case Rule.BALANCE:
            yield Balance()
        case Rule.ONE_TRICK:
            yield TrickCount(roles[Role.CHOSEN], 1)
            yield NoRocketWin(roles[Role.CHOSEN])
        case Rule.COMMANDER_FIRST_AND_LAST:
            yield WinsTricks(game.commander, first=1, last=True, only=False)
        case Rule.FIRST_AND_LAST:
            yield WinsTricks(roles[Role.CHOSEN], first=1, last=True)
            yield NoRocketWin(roles[Role.CHOSEN])
        case Rule.ALL_PINK:
            collector = pink_collector(game)
            yield from (Take(card, collector) for card in of_suit(game.cards, Suit.PINK))
        case Rule.OMEGA_LAST:
            yield from (InLastTrick(task.card) for task in tasks if task.token is Token.OMEGA)
        case Rule.SPLIT_TRICKS:
            yield WinsTricks(roles[Role.FIRST_FOUR], first=4)
            yield WinsTricks(roles[Role.LAST], last=True)
        case _:
            assert_never(rule)


def pink_collector(game: GameRecord) -> str:
    """The seat that has to win every pink card, where a rule asks for that."""
    return game.neighbour(game.dealt_to(Card.P9))


def _colours_of_rank(game: GameRecord, rank: int) -> tuple[Card, ...]:
    return in_order(card for card in game.cards if card.rank == rank and card.suit is not ROCKET)

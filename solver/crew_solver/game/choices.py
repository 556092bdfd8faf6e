"""The choices that the rules leave to a crew before trick 1."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations, product

from crew_solver.game.logbook import FIRST_HAND_OVER, Sharing, TokenChange
from crew_solver.game.record import GameRecord
from crew_solver.game.rules import ROLES_OF
from crew_solver.game.setup import Role
from crew_solver.game.tasks import Task

Shares = tuple[int, ...]
"""How many tasks each seat has, clockwise."""


def shares_of(game: GameRecord, tasks: Iterable[Task]) -> Shares:
    owners = [task.owner for task in tasks]
    return tuple(map(owners.count, game.hands))


def has_hand_over(game: GameRecord) -> bool:
    return len(game.hands) == 5 and (game.mission or 0) >= FIRST_HAND_OVER and bool(game.tasks)


def legal_shares(game: GameRecord, hand_over: bool = True) -> tuple[Shares, ...]:
    """Every count that the sharing-out can end in. Those without a hand-over come first."""
    commander = game.seats.index(game.commander)
    hand_over = hand_over and has_hand_over(game)
    return _shares(
        game.logbook_entry.sharing, len(game.hands), commander, len(game.tasks), hand_over
    )


@cache
def _shares(
    sharing: Sharing, seats: int, commander: int, tasks: int, hand_over: bool
) -> tuple[Shares, ...]:
    everyone = range(seats)
    each, extra = divmod(tasks, seats)
    if sharing is Sharing.DECISION:
        lucky = [{seat} for seat in everyone if seat != commander]
        each, bonus = 0, tasks
    elif sharing is Sharing.DISTRIBUTION:
        lucky, bonus = [set(group) for group in combinations(everyone, extra)], 1
    else:
        lucky, bonus = [{(commander + turn) % seats for turn in range(extra)}], 1
    shares = [tuple(each + bonus * (seat in group) for seat in everyone) for group in lucky]
    if hand_over:
        shares += [
            tuple(count - (seat == giver) + (seat == taker) for seat, count in enumerate(share))
            for share, (giver, taker) in product(shares, permutations(everyone, 2))
            if share[giver]
        ]
    return tuple(dict.fromkeys(shares))


def hand_over_in(game: GameRecord, tasks: Iterable[Task]) -> tuple[str, str] | None:
    """The giver and the taker, if only a hand-over leads to these owners."""
    shares, plain = shares_of(game, tasks), legal_shares(game, hand_over=False)
    for before in plain if shares not in plain and has_hand_over(game) else ():
        changes = [now - then for now, then in zip(shares, before, strict=True)]
        if sum(map(abs, changes)) == 2:
            return game.seats[changes.index(-1)], game.seats[changes.index(1)]
    return None


def fits(so_far: Shares, final: Shares) -> bool:
    return all(have <= limit for have, limit in zip(so_far, final, strict=True))


def token_layouts(game: GameRecord) -> list[tuple[Task, ...]]:
    """The tasks as dealt, then after each token change that is still open."""
    change, tasks = game.logbook_entry.token_change, game.tasks
    layouts = [tasks]
    if change and not any(task.owner for task in tasks):
        for a, b in combinations(tasks, 2):
            with_token = bool(a.token) + bool(b.token)
            if with_token == (2 if change is TokenChange.SWAP else 1):
                traded = {a: replace(a, token=b.token), b: replace(b, token=a.token)}
                layouts.append(tuple(traded.get(task, task) for task in tasks))
    return layouts


def roles_needed(game: GameRecord) -> Sequence[Role]:
    roles: list[Role] = []
    for rule in game.all_rules:
        roles += [role for role in ROLES_OF.get(rule, ()) if role not in roles]
    return roles


def role_assignments(game: GameRecord) -> list[dict[Role, str]]:
    """Every way to fill the open roles. Roles that the game states stand."""
    roles = roles_needed(game)
    if not roles:
        return [{}]
    candidates = [
        [game.roles[role]]
        if role in game.roles
        else [seat for seat in game.hands if role is not Role.CHOSEN or seat != game.commander]
        for role in roles
    ]
    assignments = (dict(zip(roles, seats, strict=True)) for seats in product(*candidates))
    return [c for c in assignments if Role.LAST not in c or c[Role.LAST] != c[Role.FIRST_FOUR]]

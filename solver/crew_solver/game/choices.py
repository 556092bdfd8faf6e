"""The choices that the rules leave to a crew before trick 1."""

from collections.abc import Container, Iterable, Sequence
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
    """Every way in which the rules can count out the tasks. Those with no hand-over come first."""
    commander = game.seats.index(game.commander)
    hand_over = hand_over and has_hand_over(game)
    return _shares(
        game.logbook_entry.sharing, len(game.hands), commander, len(game.tasks), hand_over
    )


def is_shared_legally(game: GameRecord, tasks: Iterable[Task]) -> bool:
    """The many share-outs with a hand-over are listed only if they are needed."""
    shares = shares_of(game, tasks)
    return shares in legal_shares(game, hand_over=False) or shares in legal_shares(game)


@cache
def _shares(
    sharing: Sharing, seats: int, commander: int, tasks: int, hand_over: bool
) -> tuple[Shares, ...]:
    everyone = range(seats)
    each, extra = divmod(tasks, seats)

    def with_one_more_for(group: Container[int]) -> Shares:
        return tuple(each + 1 if seat in group else each for seat in everyone)

    if sharing is Sharing.DECISION:
        takers = [seat for seat in everyone if seat != commander]
        shares = [tuple(tasks if seat == taker else 0 for seat in everyone) for taker in takers]
    elif sharing is Sharing.DISTRIBUTION:
        shares = [with_one_more_for(group) for group in combinations(everyone, extra)]
    else:
        shares = [with_one_more_for({(commander + turn) % seats for turn in range(extra)})]
    if hand_over:
        shares += [
            _after_a_hand_over(share, giver, taker)
            for share, (giver, taker) in product(shares, permutations(everyone, 2))
            if share[giver]
        ]
    return tuple(dict.fromkeys(shares))


def _after_a_hand_over(shares: Shares, giver: int, taker: int) -> Shares:
    after = list(shares)
    after[giver] -= 1
    after[taker] += 1
    return tuple(after)


def hand_overs_in(game: GameRecord, tasks: Iterable[Task]) -> list[tuple[str, str]]:
    """Each giver and taker that would do, if only a hand-over leads to these owners."""
    shares, plain = shares_of(game, tasks), legal_shares(game, hand_over=False)
    if shares in plain or not has_hand_over(game):
        return []
    return [
        (game.seats[giver], game.seats[taker])
        for before, (giver, taker) in product(plain, permutations(range(len(shares)), 2))
        if _after_a_hand_over(before, giver, taker) == shares
    ]


def fits(so_far: Shares, final: Shares) -> bool:
    """Whether the tasks given out so far can be completed to these final shares."""
    return all(have <= limit for have, limit in zip(so_far, final, strict=True))


def token_layouts(game: GameRecord) -> list[tuple[Task, ...]]:
    """The tasks as dealt, then after each token change that is still open."""
    change, tasks = game.logbook_entry.token_change, game.tasks
    layouts = [tasks]
    if change and not any(task.owner for task in tasks):
        for a, b in combinations(tasks, 2):
            tokens = [task.token for task in (a, b) if task.token]
            if len(tokens) == (2 if change is TokenChange.SWAP else 1):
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


def most_tasks_in(tricks: int, shares: Shares) -> int:
    """How many tasks of these shares fit into so many tricks, each with one card of every seat."""
    size = len(shares)
    trickfuls = [min(size, rest) for share in shares for rest in range(share, 0, -size)]
    return sum(sorted(trickfuls, reverse=True)[:tricks])


def next_pick(game: GameRecord) -> str | None:
    """From the commander clockwise, the first seat that has had the fewest picks."""
    if game.logbook_entry.sharing is not Sharing.DRAFT or all(task.owner for task in game.tasks):
        return None
    picks = dict(zip(game.seats, shares_of(game, game.tasks), strict=True))
    return min(
        (game.neighbour(game.commander, step) for step in range(len(picks))), key=picks.__getitem__
    )

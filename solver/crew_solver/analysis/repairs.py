"""What would have saved a lost game: first within the rules, then outside them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from crew_solver.analysis.conflict import Conflict, demands_of, without
from crew_solver.engines.budget import Budget, OutOfTime
from crew_solver.engines.deciding import decide, decide_problem, decide_with_any_signal, quick_win
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.choices import fits, legal_shares, role_assignments, shares_of, token_layouts
from crew_solver.game.describing import describe_choices
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import Problem, lower
from crew_solver.game.referee import check_line
from crew_solver.game.rules import Demand
from crew_solver.game.setup import Role, Setup
from crew_solver.game.tasks import Task, Token, token_pairs
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase, say, say_count

_QUICK_NODES = 150


@dataclass(frozen=True)
class Repair:
    """A changed game, and a line that wins it."""

    kind: str
    """`owner`, `role`, `distress`, `token` or `drop`."""
    phrase: Phrase
    game: Game
    setup: Setup
    tricks: tuple[Trick, ...]
    within_rules: bool

    @property
    def text(self) -> str:
        return str(self.phrase)


@dataclass(frozen=True)
class Remedies:
    repairs: tuple[Repair, ...]
    no_legal_choice: bool
    """It is proved that no share-out, role, token change or, before play, signal would win."""
    complete: bool
    """False if time ran out first."""


def find_repairs(game: Game, conflict: Conflict, budget: Budget) -> Remedies:
    finder = _Finder(game, conflict, budget)
    repairs: list[Repair] = []
    no_legal_choice = False
    try:
        if not game.leader:
            for legal in (finder.owners, finder.roles, finder.token_change, finder.signal):
                repairs += filter(None, [legal()])
            repairs += filter(None, [None if repairs else finder.everything()])
            no_legal_choice = not repairs
        for outside in (finder.lift_token, finder.drop_tasks):
            repairs += filter(None, [outside()])
    except OutOfTime:
        return Remedies(tuple(repairs), no_legal_choice, complete=False)
    return Remedies(tuple(repairs), no_legal_choice, complete=True)


@dataclass
class _Finder:
    game: Game
    conflict: Conflict
    budget: Budget

    def owners(self) -> Repair | None:
        """The legal share-out that changes the fewest owners."""
        game = self.game
        owned = [task for task in game.tasks if task.owner]
        if not any(task.card in self.conflict.tasks for task in owned):
            return None
        plain = replace(game, distress_allowed=False)
        if not self._first([lower(_unowned(plain)).with_tokens_of(game)]):
            return None
        for distance in range(1, len(owned) + 1):
            games = (replace(plain, tasks=tasks) for tasks in self._share_outs(owned, distance))
            if found := self._first(map(lower, games)):
                return self._legal("owner", found[1])
        return None

    def _share_outs(self, owned: list[Task], distance: int) -> Iterator[tuple[Task, ...]]:
        game, legal = self.game, legal_shares(self.game)
        for moved in combinations(owned, distance):
            self.budget.check()
            if any(task.card in self.conflict.tasks for task in moved):
                for seats in product(*([s for s in game.seats if s != t.owner] for t in moved)):
                    new = {t.card: replace(t, owner=s) for t, s in zip(moved, seats, strict=True)}
                    tasks = tuple(new.get(task.card, task) for task in game.tasks)
                    shares = shares_of(game, tasks)
                    if shares in legal or (
                        len(owned) < len(tasks) and any(fits(shares, s) for s in legal)
                    ):
                        yield tasks

    def roles(self) -> Repair | None:
        game = replace(self.game, distress_allowed=False)
        others = [
            roles
            for roles in role_assignments(replace(game, roles={}))
            if not roles.items() <= game.roles.items()
        ]
        others.sort(key=lambda roles: len(roles.items() - game.roles.items()))
        found = game.roles and self._first(lower(replace(game, roles=roles)) for roles in others)
        return self._legal("role", found[1]) if found else None

    def token_change(self) -> Repair | None:
        game = replace(self.game, distress_allowed=False)
        if not any(task.owner for task in game.tasks):
            return None
        layouts = (
            tuple(replace(task, token=t.token) for task, t in zip(game.tasks, layout, strict=True))
            for layout in token_layouts(_unowned(game))[1:]
        )
        found = self._first(lower(replace(game, tasks=tasks)) for tasks in layouts)
        return self._legal("token", found[1]) if found else None

    def signal(self) -> Repair | None:
        if self.game.played or self.game.may_signal:
            return None
        problem = lower(_signal_open(self.game))
        if self.game.distress:  # Sending none might have been better.
            won = decide_with_any_signal(problem, self.budget)
        else:
            won = decide_problem(replace(problem, may_signal=True), self.budget)
        return self._legal("distress", won) if isinstance(won, Winnable) else None

    def everything(self) -> Repair | None:
        """Several legal changes at once, where no single kind is enough."""
        game = replace(_unowned(self.game), roles={})
        won = decide(game if game.played else _signal_open(game), self.budget)
        return (
            self._legal("owner" if game.tasks else "role", won)
            if isinstance(won, Winnable)
            else None
        )

    def lift_token(self) -> Repair | None:
        game, demands = self.game, demands_of(self.game)
        lifts: dict[frozenset[Demand], Phrase] = {}
        for task in game.tasks if len(token_layouts(game)) == 1 else ():
            if task.token:
                bare = [replace(t, token=None) if t is task else t for t in game.tasks]
                gone: set[Demand] = set(token_pairs(game.tasks))
                gone -= {*token_pairs(bare), *game.order}
                gone |= {Rule.OMEGA_LAST} if task.token is Token.OMEGA else set()
                lifts[frozenset(demands) - gone] = say(
                    "Lift the token {token} from {card}.", token=task.token, card=task.card
                )
        for early, late in game.order:
            lifts[frozenset(demands) - {(early, late)}] = say(
                "Let {late} come before {early}.", early=early, late=late
            )
        found = self._first(
            lower(game, kept)
            for kept in lifts
            if not kept >= set(self.conflict.demands) - {Rule.DRAW}
        )
        return found and self._outside("token", lifts[frozenset(found[0].only or ())], *found)

    def drop_tasks(self) -> Repair | None:
        game, demands = self.game, demands_of(self.game)
        cards = [task.card for task in game.tasks]
        if not self.conflict.tasks or not self._first([lower(game, game.all_rules)]):
            return None
        for count in range(1, len(cards) + 1):
            groups = (
                g for g in combinations(cards, count) if not set(g).isdisjoint(self.conflict.tasks)
            )
            if found := self._first(lower(game, _dropping(demands, group)) for group in groups):
                dropped = [card for card in cards if card not in (found[0].only or ())]
                phrase = say_count(
                    "Drop the task {cards}.", "Drop the tasks {cards}.", count, cards=dropped
                )
                return self._outside("drop", phrase, *found)
        return None

    def _first(self, problems: Iterable[Problem]) -> tuple[Problem, Winnable] | None:
        """Any that can be won. Each gets a brief search before any gets a proof."""
        doubtful = []
        for problem in problems:
            self.budget.check()
            if won := quick_win(problem, _QUICK_NODES):
                return problem, won
            doubtful.append(problem)
        for problem in doubtful:
            if isinstance(result := decide_with_any_signal(problem, self.budget), Winnable):
                return problem, result
        return None

    def _legal(self, kind: str, won: Winnable) -> Repair:
        before, setup = self.game, won.setup
        changes = describe_choices(before, setup)
        moved = [
            (a, b) for a, b in zip(before.tasks, setup.tasks, strict=True) if a.owner != b.owner
        ]
        if (
            len(moved) == 2
            and (moved[0][0].owner, moved[1][0].owner) == (moved[1][1].owner, moved[0][1].owner)
            and kind == "owner"
            and len(changes) == 2
        ):
            (a, _), (b, _) = moved
            changes = [
                say(
                    "{one} and {other} swap the tasks {a} and {b}.",
                    one=a.owner,
                    other=b.owner,
                    a=a.card,
                    b=b.card,
                )
            ]
        if before.distress and not setup.distress:
            changes.append(say("The crew sends no distress signal."))
        game = before.under(setup)
        game = game if setup.distress == before.distress else replace(game, radio=())
        return _checked(kind, say("{changes:run}", changes=changes), game, won, within_rules=True)

    def _outside(self, kind: str, phrase: Phrase, problem: Problem, won: Winnable) -> Repair:
        """With `rules` and `order` in place of the mission, whose tasks these no longer are."""
        game, kept = self.game.under(won.setup), problem.only or ()
        omega_last = Rule.OMEGA_LAST in kept and any(
            t.token is Token.OMEGA and t.card in kept for t in game.tasks
        )
        pairs = dict.fromkeys([*token_pairs(game.tasks), *game.order])
        changed = replace(
            game,
            mission=None,
            rules=tuple(r for r in game.all_rules if r is not Rule.OMEGA_LAST or omega_last),
            tasks=tuple(
                replace(
                    task, token=task.token if omega_last and task.token is Token.OMEGA else None
                )
                for task in game.tasks
                if task.card in kept
            ),
            order=tuple(pair for pair in pairs if pair in kept),
            roles={role: seat for role, seat in game.roles.items() if role is not Role.SILENT},
            radio=(),
        )
        return _checked(
            kind,
            say("Outside the rules: {change}", change=phrase),
            changed,
            won,
            within_rules=False,
        )


def _checked(kind: str, phrase: Phrase, game: Game, won: Winnable, within_rules: bool) -> Repair:
    setup = replace(won.setup, tasks=game.tasks)
    return Repair(kind, phrase, game, setup, check_line(game, setup, won.cards), within_rules)


def _unowned(game: Game) -> Game:
    return replace(game, tasks=tuple(replace(task, owner=None) for task in game.tasks))


def _signal_open(game: Game) -> Game:
    return replace(game, distress=None, distress_allowed=True, radio=())


def _dropping(demands: list[Demand], cards: Sequence[Card]) -> frozenset[Demand]:
    for card in cards:
        demands = without(demands, card)
    return frozenset(demands)

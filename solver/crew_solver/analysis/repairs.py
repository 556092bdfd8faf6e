"""What would have saved a lost game: first within the rules, then outside them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations

from crew_solver.analysis.conflict import Conflict, ConflictFinder, demands_of, without
from crew_solver.analysis.fewest_changes import (
    unowned,
    with_fewest_new_owners,
    with_fewest_tasks_dropped,
)
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.inquiry import Inquiry, Won
from crew_solver.engines.outcomes import Winnable
from crew_solver.game.cards import Card
from crew_solver.game.choices import role_assignments, token_layouts
from crew_solver.game.describing import describe_choices
from crew_solver.game.game import Game
from crew_solver.game.logbook import Rule
from crew_solver.game.problem import Problem, lower
from crew_solver.game.referee import check_line
from crew_solver.game.rules import Demand
from crew_solver.game.setup import Role, Setup
from crew_solver.game.tasks import Task, Token, token_pairs
from crew_solver.game.trick import Trick
from crew_solver.wording import Phrase, say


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
class RepairList:
    """All the repairs that were found, and what the search for them proved."""

    repairs: tuple[Repair, ...]
    no_legal_choice: bool
    """It is proved that no share-out, role, token change or, before play, signal would win."""
    complete: bool
    """False if time ran out first."""


def find_repairs(game: Game, conflict: Conflict, inquiry: Inquiry, budget: Budget) -> RepairList:
    finder = _RepairFinder(game, conflict, inquiry, budget)
    repairs: list[Repair] = []
    no_legal_choice = False

    def keep(repair: Repair | None) -> None:
        if repair:
            repairs.append(repair)

    try:
        if not game.leader:  # An endgame is past every choice of the setup.
            keep(finder.other_owners())
            keep(finder.other_roles())
            keep(finder.token_change())
            keep(finder.signal())
            if not repairs:
                keep(finder.several_changes())
            no_legal_choice = not repairs
        keep(finder.remove_an_order())
        keep(finder.drop_tasks())
    except OutOfTime:
        return RepairList(tuple(repairs), no_legal_choice, complete=False)
    return RepairList(tuple(repairs), no_legal_choice, complete=True)


@dataclass
class _RepairFinder:
    """A method for each kind of repair. Each gives None if no repair of its kind wins."""

    game: Game
    conflict: Conflict
    inquiry: Inquiry
    budget: Budget

    def other_owners(self) -> Repair | None:
        """The legal share-out that changes the fewest owners."""
        won = with_fewest_new_owners(self.game, self.conflict, self.inquiry, self.budget)
        return self._legal("owner", won) if won else None

    def other_roles(self) -> Repair | None:
        """With as few roles changed as possible."""
        game = replace(self.game, distress_allowed=False)
        if not game.roles:
            return None

        def changes(roles: dict[Role, str]) -> int:
            return len(roles.items() - game.roles.items())

        assignments = role_assignments(replace(game, roles={}))
        others = sorted((roles for roles in assignments if changes(roles) > 0), key=changes)
        found = self._any_won(lower(replace(game, roles=roles)) for roles in others)
        return self._legal("role", found.line) if found else None

    def token_change(self) -> Repair | None:
        game = replace(self.game, distress_allowed=False)
        if not any(task.owner for task in game.tasks):
            return None
        _, *changed_layouts = token_layouts(unowned(game))
        layouts = (
            tuple(replace(task, token=t.token) for task, t in zip(game.tasks, layout, strict=True))
            for layout in changed_layouts
        )
        games = (replace(game, tasks=tasks) for tasks in layouts)
        found = self._any_won(lower(each) for each in games if self._escapes(demands_of(each)))
        return self._legal("token", found.line) if found else None

    def signal(self) -> Repair | None:
        if self.game.played or self.game.may_signal:
            return None
        problem = lower(_signal_open(self.game))
        if self.game.distress:  # Sending none might have been better.
            won = self.inquiry.win_with_any_signal(problem, self.budget)
        else:
            won = self.inquiry.win(replace(problem, with_signal=True), self.budget)
        return self._legal("distress", won) if won else None

    def several_changes(self) -> Repair | None:
        """Several legal changes at once, where no single kind is enough."""
        game = replace(unowned(self.game), roles={})
        problem = lower(game if game.played else _signal_open(game))
        won = self.inquiry.win_with_any_signal(problem, self.budget)
        return self._legal("owner" if game.tasks else "role", won) if won else None

    def remove_an_order(self) -> Repair | None:
        removals = dict(self._removals())
        found = self._any_won(lower(self.game, kept) for kept in removals if self._escapes(kept))
        if not found:
            return None
        return self._outside("token", removals[frozenset(found.problem.only or ())], *found)

    def _removals(self) -> Iterator[tuple[frozenset[Demand], Phrase]]:
        """Each way to remove a token or an order pair, with the demands that then remain."""
        game, demands = self.game, frozenset(demands_of(self.game))
        tokens_are_fixed = len(token_layouts(game)) == 1
        for task in game.tasks:
            if task.token and tokens_are_fixed:
                bare = [replace(each, token=None) if each is task else each for each in game.tasks]
                gone: set[Demand] = set(token_pairs(game.tasks))
                gone -= {*token_pairs(bare), *game.order}
                if task.token is Token.OMEGA:
                    gone.add(Rule.OMEGA_LAST)
                kept = demands - gone
                yield kept, _describe_a_lift(task, bare, game.tasks, kept)
        for early, late in game.order:
            phrase = say("Let {late} come before {early}.", early=early, late=late)
            yield demands - {(early, late)}, phrase

    def drop_tasks(self) -> Repair | None:
        found = with_fewest_tasks_dropped(self.game, self.conflict, self.inquiry, self.budget)
        if not found:
            return None
        kept = found.problem.only or ()
        dropped = [task.card for task in self.game.tasks if task.card not in kept]
        phrase = say("Drop the task {cards}.", cards=dropped)
        if len(dropped) > 1:
            phrase = say(
                "Drop the tasks {cards}. The solver proves that fewer will not do. The loss has "
                "{cause}.",
                cards=dropped,
                cause=self._another_cause(dropped),
            )
        return self._outside("drop", phrase, *found)

    def _another_cause(self, dropped: Sequence[Card]) -> Phrase:
        """It is named if it is small. Without just one of the tasks, the game is proved lost."""
        first = next(card for card in dropped if card in self.conflict.tasks)
        rest = without(demands_of(self.game), first)
        finder = ConflictFinder(self.game, self.inquiry, self.budget, rest)
        with suppress(OutOfTime):
            lost = finder.small_lost_set() or ([] if self.game.may_signal else rest)
            if failure := Conflict.of(lost).in_few_words(self.game):
                return say("another cause too: {failure}", failure=failure)
        return say("more than one cause")

    def _escapes(self, demands: Iterable[Demand]) -> bool:
        """Whether they lack a part of the conflict. If not, they are lost as well."""
        return bool(set(self.conflict.demands).difference(demands, [Rule.DRAW]))

    def _any_won(self, problems: Iterable[Problem]) -> Won | None:
        return self.inquiry.any_won(problems, self.budget)

    def _legal(self, kind: str, won: Winnable) -> Repair:
        """The repair that takes the setup of this win."""
        before, setup = self.game, won.setup
        changes = describe_choices(before, setup)
        swap = _describe_a_swap(before.tasks, setup.tasks)
        if swap and kind == "owner" and len(changes) == 2:
            changes = [swap]
        if before.distress and not setup.distress:
            changes.append(say("The crew sends no distress signal."))
        game = before.under(setup)
        if setup.distress != before.distress:
            game = replace(game, radio=())  # Other hands could make the calls untrue.
        return _checked(kind, say("{changes:run}", changes=changes), game, won, within_rules=True)

    def _outside(self, kind: str, phrase: Phrase, problem: Problem, won: Winnable) -> Repair:
        """The repair that keeps only the problem's demands.

        A file with a `mission` must have exactly that mission's tasks and tokens. So the changed
        game has no mission, and spells out what is left of it in `rules` and `order`.
        """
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


def _describe_a_lift(
    task: Task, after: Sequence[Task], before: Sequence[Task], kept: frozenset[Demand]
) -> Phrase:
    """At the table, a task with no token would wait for every number. The repair does not."""
    if set(token_pairs(after)) <= set(token_pairs(before)):
        return say("Lift the token {token} from {card}.", token=task.token, card=task.card)
    others = [other.card for other in before if other is not task]
    free = [card for card in others if kept.isdisjoint(permutations([card, task.card]))]
    return say(
        "Lift the token {token} from {card}, and let it come before or after {cards}.",
        token=task.token,
        card=task.card,
        cards=say("any other task") if free == others and len(free) > 1 else free,
    )


def _describe_a_swap(before: Sequence[Task], after: Sequence[Task]) -> Phrase | None:
    """None unless the only change is that two seats trade a task."""
    moved = {old: new for old, new in zip(before, after, strict=True) if old.owner != new.owner}
    if len(moved) != 2:
        return None
    a, b = moved
    if (moved[a].owner, moved[b].owner) != (b.owner, a.owner):
        return None
    return say(
        "{one} and {other} swap the tasks {a} and {b}.",
        one=a.owner,
        other=b.owner,
        a=a.card,
        b=b.card,
    )


def _checked(kind: str, phrase: Phrase, game: Game, won: Winnable, within_rules: bool) -> Repair:
    setup = replace(won.setup, tasks=game.tasks)
    return Repair(kind, phrase, game, setup, check_line(game, setup, won.cards), within_rules)


def _signal_open(game: Game) -> Game:
    return replace(game, distress=None, distress_allowed=True, radio=())

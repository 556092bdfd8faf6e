"""Who can take which open task, and who can fill which open role."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from crew_solver.analysis.walkthrough.shortening import shortened
from crew_solver.budget import Budget, OutOfTime
from crew_solver.engines.deciding import decide_with_any_signal
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.cards import Card
from crew_solver.game.choices import (
    has_hand_over,
    next_pick,
    roles_needed,
    token_layouts,
)
from crew_solver.game.game import Game
from crew_solver.game.problem import Problem, lower
from crew_solver.game.setup import Role, Setup


@dataclass(frozen=True)
class Draft:
    verdict: Verdict
    tasks: Mapping[Card, Mapping[str, Verdict]]
    """For each task and seat, whether some share-out that gives it to that seat can be won."""
    roles: Mapping[Role, Mapping[str, Verdict]]
    next_pick: str | None
    safe_picks: tuple[Card, ...]
    """What that seat can take and still win with no token change and no hand-over."""
    unknown_picks: tuple[Card, ...]
    """The picks that the time limit left open. They may be safe too."""
    example: Setup | None
    """One setup that wins."""
    has_extras: bool
    """A token change or a hand-over is still open."""

    @property
    def owners(self) -> dict[Card, list[str]]:
        return {card: able_seats(seats) for card, seats in self.tasks.items()}


def able_seats(seats: Mapping[str, Verdict]) -> list[str]:
    return [seat for seat, verdict in seats.items() if verdict is Verdict.WINNABLE]


def draft(game: Game, budget: Budget) -> Draft:
    drafter = _Drafter(game, budget)
    picker = next_pick(game)
    # The next pick is what a crew is waiting for, so it gets the time first.
    picks = drafter.picks_of(picker) if picker else {}
    roles = roles_needed(game)
    rows = len(game.tasks) + len(roles)
    takers: dict[Card, dict[str, Verdict]] = {}
    for task in game.tasks:
        budget.report_progress(len(takers), rows)
        takers[task.card] = drafter.row(task.card, task.owner)
    return Draft(
        verdict=drafter.verdict,
        tasks=takers,
        roles={role: drafter.row(role, game.roles.get(role)) for role in roles},
        next_pick=picker,
        safe_picks=tuple(card for card in picks if picks[card] is Verdict.WINNABLE),
        unknown_picks=tuple(card for card in picks if picks[card] is Verdict.UNKNOWN),
        example=shortened(game, drafter.first_win).setup if drafter.first_win else None,
        has_extras=len(token_layouts(game)) > 1 or (has_hand_over(game) and bool(picker)),
    )


class _Drafter:
    """Asks who can take what. Each win answers for all the tasks and roles of its setup at once."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self._game, self._budget = game, budget
        self._known: dict[tuple[Card | Role, str | None], Verdict] = {}
        self.first_win: Winnable | None = None
        self._whole = lower(game)
        self.verdict = self._ask(self._whole)

    def picks_of(self, seat: str) -> dict[Card, Verdict]:
        """For each open task, whether the seat can take it with no token change or hand-over."""
        picks = {}
        for task in self._game.tasks:
            if not task.owner and self.verdict is not Verdict.UNWINNABLE:
                picked = self._problem_with(task.card, seat)
                plain = picked.with_tokens_of(self._game).with_no_hand_over()
                picks[task.card] = self._ask(plain)
                if plain == picked:
                    self._known[task.card, seat] = picks[task.card]
        return picks

    def row(self, job: Card | Role, stated: str | None) -> dict[str, Verdict]:
        """For each seat, whether it can have this task or role. The game may state who has."""
        row = {}
        for seat in self._game.seats:
            if (job, seat) in self._known:
                row[seat] = self._known[job, seat]
            elif self.verdict is Verdict.UNWINNABLE or stated not in (None, seat):
                row[seat] = Verdict.UNWINNABLE
            else:
                row[seat] = self._ask(self._problem_with(job, seat))
        return row

    def _problem_with(self, job: Card | Role, seat: str) -> Problem:
        if isinstance(job, Card):
            return lower(self._game, owners={job: seat})
        variants = [variant for variant in self._whole.variants if variant.roles[job] == seat]
        return replace(self._whole, variants=variants)

    def _ask(self, problem: Problem) -> Verdict:
        try:
            result = decide_with_any_signal(problem, self._budget)
        except OutOfTime:
            return Verdict.UNKNOWN
        if not isinstance(result, Winnable):
            return Verdict.UNWINNABLE
        self.first_win = self.first_win or result
        for task in result.setup.tasks:
            self._known[task.card, task.owner] = Verdict.WINNABLE
        for role, seat in result.setup.roles.items():
            self._known[role, seat] = Verdict.WINNABLE
        return Verdict.WINNABLE

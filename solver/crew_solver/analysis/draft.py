"""Who can take which open task, and who can fill which open role."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from crew_solver.analysis.progress import Progress, quietly
from crew_solver.analysis.walkthrough.shortening import shortened
from crew_solver.engines.clock import DEFAULT_SECONDS, OutOfTime, deadline_in
from crew_solver.engines.deciding import settle_or_signal
from crew_solver.engines.outcomes import Verdict, Winnable
from crew_solver.game.cards import Card
from crew_solver.game.choices import has_hand_over, roles_needed, shares_of, token_layouts
from crew_solver.game.game import Game, Role, Setup
from crew_solver.game.logbook import Sharing
from crew_solver.game.problem import Problem, lower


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
        return {card: able(seats) for card, seats in self.tasks.items()}


def able(seats: Mapping[str, Verdict]) -> list[str]:
    return [seat for seat, verdict in seats.items() if verdict is Verdict.WINNABLE]


def draft(game: Game, *, seconds: float = DEFAULT_SECONDS, progress: Progress = quietly) -> Draft:
    """Every winning setup answers for all its tasks and roles at once."""
    deadline, whole = deadline_in(seconds), lower(game)
    known: set[tuple[Card | Role, str | None]] = set()
    wins: list[Winnable] = []

    def ask(problem: Problem) -> Verdict:
        try:
            result = settle_or_signal(problem, deadline)
        except OutOfTime:
            return Verdict.UNKNOWN
        if not isinstance(result, Winnable):
            return Verdict.UNWINNABLE
        wins.append(result)
        known.update((task.card, task.owner) for task in result.setup.tasks)
        known.update(result.setup.roles.items())
        return Verdict.WINNABLE

    verdict, picker = ask(whole), _next_pick(game)
    cells: dict[Card | Role, dict[str, Verdict]] = defaultdict(dict)

    # The next pick is what a crew is waiting for, so it gets the time first.
    picks: dict[Card, Verdict] = {}
    for task in game.tasks:
        if picker and not task.owner and verdict is not Verdict.UNWINNABLE:
            picked = lower(game, owners={task.card: picker})
            plain = picked.with_tokens_of(game).with_no_hand_over()
            picks[task.card] = ask(plain)
            if plain == picked:
                cells[task.card][picker] = picks[task.card]

    stated: dict[Card | Role, str | None] = {task.card: task.owner for task in game.tasks}
    stated |= {role: game.roles.get(role) for role in roles_needed(game)}
    for done, (what, holder) in enumerate(stated.items()):
        progress(done, len(stated))
        row: dict[str, Verdict] = {}
        for seat in game.seats:
            if (what, seat) in known:
                row[seat] = Verdict.WINNABLE
            elif seat in cells[what]:
                row[seat] = cells[what][seat]
            elif verdict is Verdict.UNWINNABLE or holder not in (None, seat):
                row[seat] = Verdict.UNWINNABLE
            elif isinstance(what, Card):
                row[seat] = ask(lower(game, owners={what: seat}))
            else:
                row[seat] = ask(
                    replace(whole, variants=[v for v in whole.variants if v.roles[what] == seat])
                )
        cells[what] = row
    return Draft(
        verdict,
        {task.card: cells[task.card] for task in game.tasks},
        {role: cells[role] for role in roles_needed(game)},
        picker,
        tuple(card for card, pick in picks.items() if pick is Verdict.WINNABLE),
        tuple(card for card, pick in picks.items() if pick is Verdict.UNKNOWN),
        shortened(game, wins[0]).setup if wins else None,
        len(token_layouts(game)) > 1 or (has_hand_over(game) and bool(picker)),
    )


def _next_pick(game: Game) -> str | None:
    """From the commander clockwise, the first seat that has had the fewest picks."""
    if game.entry.sharing is not Sharing.DRAFT or all(task.owner for task in game.tasks):
        return None
    picks = dict(zip(game.seats, shares_of(game, game.tasks), strict=True))
    return min(
        (game.neighbour(game.commander, step) for step in range(len(picks))), key=picks.__getitem__
    )

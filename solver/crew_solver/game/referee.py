"""The referee: when a mission is won or lost, and whether a line wins it. It knows no engine."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from crew_solver.game.cards import Card
from crew_solver.game.choices import castings, legal_shares, shares_of, token_layouts
from crew_solver.game.game import Game, Setup
from crew_solver.game.goals import CardsWin, Fate, Goal, Take, cards_named
from crew_solver.game.position import Foul, Position, Trick
from crew_solver.game.rules import Part, demands
from crew_solver.wording import say


@dataclass(frozen=True)
class Ending:
    """The trick that decided a mission and, for a loss, what was broken in it."""

    won: bool
    trick: int
    part: Part | None = None
    goal: Goal | None = None


def judge(wanted: Iterable[tuple[Part, Goal]], position: Position) -> Ending | None:
    """None while the mission is undecided."""
    loss, undecided, last_kept = None, False, 0
    for part, goal in wanted:
        fate = goal.fate(position)
        if fate is None:
            undecided = True
        elif fate.kept:
            last_kept = max(last_kept, fate.trick)
        elif loss is None or fate.trick < loss.trick:
            loss = Ending(False, fate.trick, part, goal)
    return loss or (None if undecided else Ending(True, last_kept))


def ending_of(game: Game) -> Ending | None:
    """What `played` has decided so far."""
    if not game.played:
        return None
    return judge(demands(game, game.tasks, game.roles), Position.after(game, game.played))


def task_fates(game: Game, position: Position) -> dict[Card, Fate]:
    """The tasks that the finished tricks have decided.

    A task is done only if its trick kept all that is asked of its card: the owner, the order and
    any special rule.
    """
    if not position.tricks:
        return {}
    goals = [goal for _, goal in demands(game, game.tasks, game.roles)]
    fates = {}
    for task in game.tasks:
        taken = Take(task.card, task.owner).fate(position)
        if taken is None:
            continue
        on_this_card = [
            goal.fate(position)
            for goal in goals
            if task.card in cards_named(goal) and not isinstance(goal, CardsWin)
        ]
        is_broken = any(fate and not fate.kept for fate in on_this_card)
        fates[task.card] = Fate(not is_broken, taken.trick)
    return fates


def check_line(
    game: Game, setup: Setup, cards: Sequence[Card], only: Collection[Part] | None = None
) -> tuple[Trick, ...]:
    """The tricks up to the win, and through `played`. Raises `Foul` unless the line wins."""
    settled = _settled(game, setup)
    if tuple(cards[: len(game.played)]) != game.played:
        raise Foul(say("the line does not start with the cards already played"))
    position = Position.after(settled, cards)
    ending = judge(demands(settled, setup.tasks, setup.roles, only), position)
    if position.table or not ending or not ending.won:
        raise Foul(say("the line does not win the mission"))
    return tuple(position.tricks[: max(ending.trick, game.tricks_begun)])


def _settled(game: Game, setup: Setup) -> Game:
    """The game under a setup that keeps all that it states and chooses as the rules allow."""
    lawful = (
        all(task.owner in game.hands for task in setup.tasks)
        and (setup.tasks == game.tasks or _is_a_share_out(game, setup))
        and setup.roles in castings(game)
        and (setup.distress == game.distress or game.may_signal)
        and (setup.draws == game.draws or _may_be_drawn(game, setup))
    )
    if not lawful:
        raise Foul(say("the setup is not one that the rules allow"))
    moves_cards = setup.distress != game.distress or setup.draws != game.draws
    return game.under(setup) if moves_cards else game


def _may_be_drawn(game: Game, setup: Setup) -> bool:
    return not game.draws and game.undrawable.isdisjoint((setup.draws or {}).values())


def _is_a_share_out(game: Game, setup: Setup) -> bool:
    marks = [(task.card, task.token) for task in setup.tasks]
    return (
        any(marks == [(t.card, t.token) for t in layout] for layout in token_layouts(game))
        and all(a.owner in (None, b.owner) for a, b in zip(game.tasks, setup.tasks, strict=True))
        and shares_of(game, setup.tasks) in legal_shares(game)
    )

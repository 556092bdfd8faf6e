"""The referee: when a mission is won or lost, and whether a line wins it. It knows no engine."""

from collections.abc import Collection, Iterable, Sequence

from crew_solver.game.cards import Card
from crew_solver.game.choices import is_shared_legally, role_assignments, token_layouts
from crew_solver.game.ending import Breach, Ending
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.fouls import Foul, play_even_a_foul
from crew_solver.game.goals import CardsWin, Fate, Goal, Take
from crew_solver.game.position import Position
from crew_solver.game.record import GameRecord
from crew_solver.game.rules import Demand, goals_of
from crew_solver.game.setup import Setup
from crew_solver.game.trick import Trick
from crew_solver.wording import say


def judge(wanted: Iterable[tuple[Demand, Goal]], position: Position) -> Ending | None:
    """What the finished tricks have made of these goals. None while the mission is undecided."""
    first_broken: tuple[int, Goal] | None = None
    is_undecided, last_kept = False, 0
    for _, goal in wanted:
        fate = goal.fate(position)
        if fate is None:
            is_undecided = True
        elif fate.kept:
            last_kept = max(last_kept, fate.trick)
        elif first_broken is None or fate.trick < first_broken[0]:
            first_broken = fate.trick, goal
    if first_broken:
        return _loss(position, *first_broken)
    return None if is_undecided else Ending(True, last_kept)


def _loss(position: Position, trick: int, goal: Goal) -> Ending:
    if trick == 0:
        return Ending(False, trick)
    left_over = tuple(position.holders()) if trick == position.last_trick else ()
    return Ending(False, trick, Breach(goal, position.tricks[trick - 1], left_over))


def ending_at(game: GameRecord, position: Position) -> Ending | None:
    """The table sees nothing decided before the first card."""
    if not position.tricks and not position.table:
        return None
    return judge(goals_of(game, game.tasks, game.roles), position)


def task_fates(game: GameRecord, position: Position) -> dict[Card, Fate]:
    """The tasks that the finished tricks have decided.

    A task is done only if its trick kept all that is asked of its card: the owner, the order and
    any special rule.
    """
    if not position.tricks:
        return {}
    goals = [goal for _, goal in goals_of(game, game.tasks, game.roles)]
    fates = {}
    for task in game.tasks:
        taken = Take(task.card, task.owner).fate(position)
        if taken is None:
            continue
        on_this_card = [
            goal.fate(position)
            for goal in goals
            if task.card in goal.named_cards and not isinstance(goal, CardsWin)
        ]
        is_broken = any(fate and not fate.kept for fate in on_this_card)
        fates[task.card] = Fate(not is_broken, taken.trick)
    return fates


def check_line(
    game: GameRecord, setup: Setup, cards: Sequence[Card], only: Collection[Demand] | None = None
) -> tuple[Trick, ...]:
    """Raises `IllegalPlay` unless these cards win the game, or `only` those of its demands.

    It returns the tricks up to the win, or to the end of `played` if that goes further.
    """
    set_up = _under_a_legal_setup(game, setup)
    if tuple(cards[: len(game.played)]) != game.played:
        raise IllegalPlay(say("the line does not start with the cards already played"))
    position = Position.after(set_up, cards)
    ending = judge(goals_of(set_up, setup.tasks, setup.roles, only), position)
    if position.table or not ending or not ending.won:
        raise IllegalPlay(say("the line does not win the mission"))
    return tuple(position.tricks[: max(ending.trick, game.tricks_begun)])


def check_near_miss(
    game: GameRecord, setup: Setup, cards: Sequence[Card], only: Collection[Demand]
) -> tuple[tuple[Trick, ...], Foul]:
    """Raises `IllegalPlay` unless these cards meet the demands with exactly one foul.

    It returns the tricks up to the one that meets them, and the foul.
    """
    set_up = _under_a_legal_setup(game, setup)
    if tuple(cards[: len(game.played)]) != game.played:
        raise IllegalPlay(say("the line does not start with the cards already played"))
    position = Position.after(set_up, game.played)
    fouls = [play_even_a_foul(position, card) for card in cards[len(game.played) :]]
    ending = judge(goals_of(set_up, setup.tasks, setup.roles, only), position)
    if position.table or not ending or not ending.won:
        raise IllegalPlay(say("the line does not win the mission"))
    last = max(ending.trick, 1)  # A draw sets no goal, and yet trick 1 has to allow for it.
    on_the_way = [foul for foul in fouls if foul and foul.trick <= last]
    if len(on_the_way) != 1:
        raise IllegalPlay(say("the line does not break the rules of play exactly once"))
    return tuple(position.tricks[:last]), on_the_way[0]


def _under_a_legal_setup(game: GameRecord, setup: Setup) -> GameRecord:
    """Raises `IllegalPlay` if the setup changes what the game states, or breaks the rules."""
    lawful = (
        all(task.owner in game.hands for task in setup.tasks)
        and (setup.tasks == game.tasks or _is_a_share_out(game, setup))
        and setup.roles in role_assignments(game)
        and (setup.distress == game.distress or game.may_signal)
        and (setup.draws == game.draws or _may_be_drawn(game, setup))
    )
    if not lawful:
        raise IllegalPlay(say("the setup is not one that the rules allow"))
    moves_cards = setup.distress != game.distress or setup.draws != game.draws
    return game.under(setup) if moves_cards else game


def _may_be_drawn(game: GameRecord, setup: Setup) -> bool:
    return not game.draws and game.undrawable.isdisjoint((setup.draws or {}).values())


def _is_a_share_out(game: GameRecord, setup: Setup) -> bool:
    marks = [(task.card, task.token) for task in setup.tasks]
    return (
        any(marks == [(t.card, t.token) for t in layout] for layout in token_layouts(game))
        and all(a.owner in (None, b.owner) for a, b in zip(game.tasks, setup.tasks, strict=True))
        and is_shared_legally(game, setup.tasks)
    )

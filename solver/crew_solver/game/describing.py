"""The rules and the demands of a game, in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, assert_never

from crew_solver.game.cards import Card
from crew_solver.game.choices import hand_overs_in
from crew_solver.game.logbook import Mission, Rule, Sharing, TokenChange
from crew_solver.game.record import GameRecord
from crew_solver.game.rules import Demand
from crew_solver.game.setup import Direction, Distress, Role, Setup
from crew_solver.game.tasks import OrderPair, Task
from crew_solver.wording import Phrase, say, say_count


def task_label(task: Task) -> Phrase:
    if task.token:
        return say("{card:code}({token})", card=task.card, token=task.token)
    return say("{card:code}", card=task.card)


def describe_rule(rule: Rule, game: GameRecord | None = None) -> Phrase:
    """The rule as a clause. If a game is given, its roles are called by their seats' names."""
    roles = game.roles if game else {}
    chosen = roles.get(Role.CHOSEN) or say("a chosen seat")
    match rule:
        case Rule.NO_TRICKS:
            return say("{seat} wins no trick", seat=chosen)
        case Rule.ONE_WINS:
            return say("a colour 1 wins a trick")
        case Rule.DRAW:
            return say("after trick 1 each seat draws a card from its right neighbour")
        case Rule.ROCKETS_WIN:
            return say("every rocket wins a trick")
        case Rule.NO_NINES:
            return say("no 9 wins a trick")
        case Rule.TWO_ONES_WIN:
            return say("two colour 1s win a trick each")
        case Rule.BALANCE:
            return say("no seat is ever two tricks ahead of another")
        case Rule.ONE_TRICK:
            return say("{seat} wins exactly one trick, not with a rocket", seat=chosen)
        case Rule.COMMANDER_FIRST_AND_LAST:
            return say("the commander wins the first and the last trick")
        case Rule.FIRST_AND_LAST:
            return say(
                "{seat} wins just the first and the last trick, neither with a rocket", seat=chosen
            )
        case Rule.ROCKETS_IN_ORDER:
            return say("every rocket wins a trick, in rising order")
        case Rule.ALL_PINK:
            seat = (
                game.neighbour(game.dealt_to(Card.P9))
                if game
                else say("the seat to the left of pink 9")
            )
            return say("{seat} wins every pink card", seat=seat)
        case Rule.OMEGA_LAST:
            return say("the Ω task is done in the last trick")
        case Rule.SPLIT_TRICKS:
            return say(
                "{first} wins just tricks 1 to 4, and {last} just the last",
                first=roles.get(Role.FIRST_FOUR) or say("one seat"),
                last=roles.get(Role.LAST) or say("another"),
            )
        case _:
            assert_never(rule)


def describe_role(role: Role) -> Phrase:
    return {
        Role.CHOSEN: say("the chosen seat"),
        Role.FIRST_FOUR: say("the seat for tricks 1 to 4"),
        Role.LAST: say("the seat for the last trick"),
        Role.SILENT: say("the seat with no radio"),
    }[role]


def describe_demands(demands: Sequence[Demand], game: GameRecord) -> list[Phrase]:
    """A clause for each seat's tasks, each order pair and each rule."""
    owned: dict[str | None, list[Card]] = {}
    for task in game.tasks:
        if task.card in demands:
            owned.setdefault(task.owner, []).append(task.card)
    pairs = [demand for demand in demands if isinstance(demand, tuple)]
    return [
        *(
            say("{seat} wins {cards}", seat=seat, cards=cards)
            if seat
            else say("a legal share-out of {cards} is won", cards=cards)
            for seat, cards in owned.items()
        ),
        *_describe_order(pairs),
        *(describe_rule(demand, game) for demand in demands if isinstance(demand, Rule)),
    ]


def describe_pair(pair: OrderPair) -> Phrase:
    return say("{early} comes before {late}", early=pair[0], late=pair[1])


def _describe_order(pairs: Sequence[OrderPair]) -> list[Phrase]:
    if len(pairs) < 2:
        return list(map(describe_pair, pairs))
    each = [say("{early:code} before {late:code}", early=a, late=b) for a, b in pairs]
    return [say("this much of the order is kept: {pairs}", pairs=each)]


def describe_signal(distress: Distress) -> Phrase:
    passes = [say("{seat} {card}", seat=seat, card=card) for seat, card in distress.cards.items()]
    if distress.direction is Direction.LEFT:
        return say("a distress signal to the left, passing: {passes}", passes=passes)
    return say("a distress signal to the right, passing: {passes}", passes=passes)


def describe_draws(draws: Mapping[str, Card]) -> list[Phrase]:
    return [say("{card} from {seat}", seat=seat, card=card) for seat, card in draws.items()]


class _HandOver(NamedTuple):
    task: Task
    """With its owner in the game."""
    giver: str
    taker: str

    @property
    def is_direct(self) -> bool:
        return self.task.owner == self.giver


def _hand_over_for(game: GameRecord, setup: Setup, moved: Sequence[Task]) -> _HandOver | None:
    """None if the moves need none. If it can be, one of the moves is the hand-over."""
    dealt = {task.card: task for task in game.tasks}
    options = [
        _HandOver(dealt[task.card], giver, taker)
        for giver, taker in hand_overs_in(game, setup.tasks)
        for task in (*moved, *setup.tasks)
        if task.owner == taker
    ]
    return max(options, key=lambda option: option.is_direct, default=None)


def _describe_a_hand_over(hand_over: _HandOver) -> Phrase:
    task, giver, taker = hand_over
    if hand_over.is_direct:
        return say(
            "{giver} hands its task {card} over to {taker}, as five players may do once.",
            giver=giver,
            card=task.card,
            taker=taker,
        )
    return say(
        "That uses the one hand-over that five players have: {giver} first gets the task {card}, "
        "and passes it to {taker}.",
        giver=giver,
        card=task.card,
        taker=taker,
    )


def _describe_moves(game: GameRecord, setup: Setup, moved: Sequence[Task]) -> Iterator[Phrase]:
    """A task that its owner hands over is told only as that."""
    hand_over = _hand_over_for(game, setup, moved)
    if hand_over and hand_over.is_direct:
        moved = [task for task in moved if task.card is not hand_over.task.card]
    for seat in game.seats:
        if cards := [task.card for task in moved if task.owner == seat]:
            yield say_count(
                "{seat} takes the task {cards}.",
                "{seat} takes the tasks {cards}.",
                len(cards),
                seat=seat,
                cards=cards,
            )
    if hand_over:
        yield _describe_a_hand_over(hand_over)


def describe_choices(game: GameRecord, setup: Setup) -> list[Phrase]:
    """A sentence for each thing that a setup decides, or does otherwise than the game."""
    dealt = {task.card: task for task in game.tasks}
    choices = [
        say(
            "The token {token} moves from {old} to {card}.",
            token=task.token,
            old=[each.card for each in game.tasks if each.token is task.token],
            card=task.card,
        )
        for task in setup.tasks
        if task.token and task.token != dealt[task.card].token
    ]
    if moved := [task for task in setup.tasks if task.owner != dealt[task.card].owner]:
        choices += _describe_moves(game, setup, moved)
    for role, seat in setup.roles.items():
        if game.roles.get(role) != seat:
            choices.append(say("{seat} is {role}.", seat=seat, role=describe_role(role)))
    if setup.distress and setup.distress != game.distress:
        choices.append(
            say(
                "The crew sends {signal}. That costs an attempt in the logbook.",
                signal=describe_signal(setup.distress),
            )
        )
    if setup.draws and not game.draws:
        lost = describe_draws(setup.draws)
        choices.append(
            say("This rests on luck: the cards drawn after trick 1 are {cards}.", cards=lost)
        )
    return choices


def describe_mission(entry: Mission, game: GameRecord | None = None) -> list[Phrase]:
    """A clause for all that is special about a mission, besides its tasks and tokens."""
    clauses = [describe_rule(rule, game) for rule in (game.all_rules if game else entry.rules)]
    change = None if game and any(task.owner for task in game.tasks) else entry.token_change
    others = [
        (
            entry.sharing is Sharing.DECISION,
            say("the commander gives all the tasks to one other seat"),
        ),
        (entry.sharing is Sharing.DISTRIBUTION, say("the commander shares out the tasks evenly")),
        (
            change is TokenChange.SWAP,
            say("before the draft, two tokens may swap places"),
        ),
        (
            change is TokenChange.MOVE,
            say("before the draft, one token may move to a task with none"),
        ),
        (entry.dead_zone, say("dead zone: a radio call shows a card and makes no claim")),
        (entry.radio_from > 1, say("no radio before trick {trick}", trick=entry.radio_from)),
        (entry.silent_seat, say("one seat has no radio")),
    ]
    return clauses + [clause for applies, clause in others if applies]

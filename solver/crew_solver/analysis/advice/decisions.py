"""The decisions that come to a seat, and the options that the rules give it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from crew_solver.game.cards import Card
from crew_solver.game.choices import (
    fits,
    legal_shares,
    next_pick,
    role_assignments,
    roles_needed,
    shares_of,
)
from crew_solver.game.logbook import Sharing
from crew_solver.game.radio import may_call, true_claim
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS, Call, Role
from crew_solver.game.tasks import Task
from crew_solver.knowledge.knowledge import Knowledge

Option = Card | Call | str | bool | None

Job = Card | Role | None
"""What the commander gives out: one task, a role, or, as None, all the tasks unseen."""


class Kind(StrEnum):
    PICK = "pick"
    """The options are the tasks on offer."""
    ANSWER = "answer"
    """True or False: can this seat take the job?"""
    ASSIGN = "assign"
    """The commander names the seat that gets the job."""
    RADIO = "radio"
    """A `Call`, or None for silence."""
    CARD = "card"


@dataclass(frozen=True)
class Decision:
    """A choice of one of `options`, which the seat `seat` makes for itself or for JARVIS."""

    kind: Kind
    seat: str
    options: tuple[Option, ...]
    job: Job = None
    volunteers: tuple[str, ...] = ()
    """For the commander: the seats that have answered yes."""


@dataclass(frozen=True)
class Question:
    """The commander's next question, and the seats that may get the job."""

    job: Job
    candidates: tuple[str, ...]


def next_question(game: GameRecord, has_hidden_tasks: bool = False) -> Question | None:
    """Roles come first, then any tasks that the commander gives out."""
    for role in roles_needed(game):
        if role not in game.roles:
            able = {roles[role] for roles in role_assignments(game)}
            return Question(role, tuple(seat for seat in game.seats if seat in able))
    still_open = [task.card for task in game.tasks if not task.owner]
    sharing = game.logbook_entry.sharing
    if sharing is Sharing.DRAFT or not (still_open or has_hidden_tasks):
        return None
    if sharing is Sharing.DECISION:
        owners = [task.owner for task in game.tasks if task.owner]
        others = [seat for seat in game.seats if seat != game.commander]
        is_made = owners and not still_open
        return None if is_made else Question(None, tuple(owners[:1] or others))
    return Question(still_open[0], _with_room(game)) if still_open else None


def _with_room(game: GameRecord) -> tuple[str, ...]:
    """The seats that can take one more task of a distribution."""
    any_task = Task(Card.P1)
    whole = replace(game, tasks=(any_task,) * game.logbook_entry.tasks)
    with_room = []
    for seat in game.seats:
        shares = shares_of(game, [*game.tasks, replace(any_task, owner=seat)])
        if any(fits(shares, final) for final in legal_shares(whole, hand_over=False)):
            with_room.append(seat)
    return tuple(with_room or game.seats)


def question_for(known: Knowledge) -> Question | None:
    return next_question(known, bool(known.hidden_tasks))


def is_set_up(known: Knowledge) -> bool:
    """Every task and role has its seat."""
    has_open_tasks = known.hidden_tasks or not all(task.owner for task in known.tasks)
    return not has_open_tasks and not question_for(known)


def decisions_of(known: Knowledge) -> list[Decision]:
    """What the seat may have to decide now. A commander who is not told the answers has none."""
    seat = known.seat
    assert seat
    if question := question_for(known):
        if seat == known.commander:
            return [Decision(Kind.ASSIGN, seat, question.candidates, question.job)]
        is_asked = seat in question.candidates
        return [Decision(Kind.ANSWER, seat, (True, False), question.job)] if is_asked else []
    if picker := next_pick(known):
        on_offer = tuple(sorted(task.card for task in known.tasks if not task.owner))
        return [Decision(Kind.PICK, picker, on_offer)] if known.decider_for(picker) == seat else []
    if known.hidden_tasks:
        return []
    decisions = []
    if calls := calls_of(known):
        decisions.append(Decision(Kind.RADIO, seat, (None, *calls)))
    if known.legal_cards:
        decisions.append(Decision(Kind.CARD, known.turn, known.legal_cards))
    return decisions


def calls_of(known: Knowledge) -> list[Call]:
    """Those that the seat may make now."""
    seat, trick = known.seat, len(known.tricks) + 1
    if seat in (None, JARVIS) or known.table or known.awaits_draws or not is_set_up(known):
        return []
    assert seat
    if not may_call(known, seat, trick):
        return []
    claims = {card: true_claim(card, known.hand) for card in known.hand}
    dead_zone = known.logbook_entry.dead_zone
    return [
        Call(seat, card, None if dead_zone else claim, trick)
        for card, claim in claims.items()
        if claim
    ]


def with_job_given(
    game: GameRecord, job: Job, seat: str
) -> tuple[tuple[Task, ...], dict[Role, str]]:
    """The tasks and the roles, once the seat has this job or has picked this task."""
    if isinstance(job, Role):
        return game.tasks, {**game.roles, job: seat}
    tasks = tuple(
        replace(task, owner=seat) if not task.owner and job in (None, task.card) else task
        for task in game.tasks
    )
    return tasks, dict(game.roles)

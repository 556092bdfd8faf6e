"""Leaves out of a game all that one seat cannot see. Advice starts from what is left."""

from collections.abc import Mapping
from dataclasses import replace

from crew_solver.game.cards import Card, in_order
from crew_solver.game.choices import next_pick
from crew_solver.game.errors import InputError
from crew_solver.game.logbook import Rule, Sharing
from crew_solver.game.setup import JARVIS, Distress
from crew_solver.game.tasks import Task
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.wording import say


def seen_from(known: Knowledge, seat: str | None) -> Knowledge:
    """All is put in a fixed order, so that the way a file is written tells nothing either."""
    if seat is not None and seat not in known.hands:
        raise InputError.of("unknown-seat", say("{word} is not a seat", word=seat))
    seat = known.decider_for(seat or _default_seat(known))
    _check_what_it_has_to_know(known, seat)
    seen = [seat, JARVIS]
    now = len(known.tricks) + 1
    turned_up = {top: c for top, c in known.face_down.items() if known.turned_up_for(top) <= now}
    distress, draws = known.distress, None
    if distress:
        cards = _exchanged_in_sight(known, distress.cards, distress.direction.step, seen)
        distress = Distress(distress.direction, cards)
    if known.draws is not None and known.tricks:
        draws = _exchanged_in_sight(known, known.draws, 1, seen)
    shown = _tasks_shown(known)
    cards_shown = {task.card for task in shown}
    return replace(
        known,
        id=1,
        seat=seat,
        hands={s: in_order(hand) if s in seen else () for s, hand in known.hands.items()},
        face_down=turned_up,
        unknown_columns=in_order({*known.unknown_columns, *known.face_down} - turned_up.keys()),
        distress=distress,
        draws=draws,
        tasks=tuple(shown),
        order=tuple(pair for pair in known.order if cards_shown.issuperset(pair)),
        hidden_tasks=(*(t.token for t in known.tasks if t not in shown), *known.hidden_tasks),
    )


def _default_seat(known: Knowledge) -> str:
    whole = [s for s in known.seats if s != JARVIS and len(known.hands[s]) == known.sizes.get(s)]
    return whole[0] if len(whole) == 1 else next_pick(known) or known.turn


def _check_what_it_has_to_know(known: Knowledge, seat: str) -> None:
    if len(known.hands[seat]) != known.sizes.get(seat):
        message = say("advice for {seat} needs that seat's whole hand, with no ?", seat=seat)
    elif any(None in exchange for exchange in known.exchanges_of(seat)):
        message = say("{seat} knows the cards that it gave and received; name them", seat=seat)
    elif Rule.ALL_PINK in known.all_rules and Card.P9 not in known.announced:
        message = say("the crew knows who was dealt P9; add a line like `pink_nine: North`")
    elif uncovered := known.uncovered_columns:
        message = say("the card under {card:code} has been turned up; name it", card=uncovered[0])
    else:
        return
    raise InputError.of("unknown-cards", message)


def _exchanged_in_sight(
    known: Knowledge, cards: Mapping[str, Card], step: int, seen: list[str]
) -> dict[str, Card]:
    return {
        giver: cards[giver]
        for giver in known.seats
        if giver in cards and (giver in seen or known.neighbour(giver, step) in seen)
    }


def _tasks_shown(known: Knowledge) -> list[Task]:
    """A decision is made before any task is shown, and a distribution shows them one by one."""
    owned = [task for task in known.tasks if task.owner]
    still_open = [task for task in known.tasks if not task.owner]
    sharing = known.logbook_entry.sharing
    if sharing is Sharing.DISTRIBUTION:
        return [*owned, *still_open[:1]]
    return [] if sharing is Sharing.DECISION and not owned else list(known.tasks)

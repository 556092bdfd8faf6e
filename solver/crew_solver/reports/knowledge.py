"""What is known of a game, as blocks."""

from collections.abc import Iterator

from crew_solver.game.cards import in_order
from crew_solver.game.describing import describe_mission, task_label
from crew_solver.game.setup import JARVIS
from crew_solver.knowledge.facts import describe_call
from crew_solver.knowledge.knowledge import UNKNOWN, Knowledge
from crew_solver.reports.blocks import Block, Grid, Sentences, seat_label
from crew_solver.wording import Either, Phrase, say


def the_table(known: Knowledge) -> Iterator[Block]:
    """The hands as far as they are known, the tasks still to do, and what the table has heard."""
    heads = [say("Seat"), say("Hand"), say("Tasks"), say("Has no")]
    rows = [
        [seat_label(known, seat), _hand(known, seat), _tasks(known, seat), _voids(known, seat)]
        for seat in known.seats
    ]
    used = [column for column in range(len(heads)) if any(row[column] for row in rows)]
    yield Grid([heads[c] for c in used], [[row[c] for c in used] for row in rows])
    notes = [say("{clause}.", clause=describe_call(call)) for call in known.radio]
    if open_tasks := _tasks(known, None):
        notes.append(say("Still to share out: {tasks}", tasks=open_tasks))
    if known.table:
        leader = known.neighbour(known.turn, -len(known.table))
        notes.append(
            say("On the table, led by {seat}: {cards}", seat=leader, cards=_run(known.table))
        )
    if notes:
        yield Sentences(None, notes)


def the_mission(known: Knowledge) -> Iterator[Block]:
    if clauses := describe_mission(known.logbook_entry, known):
        yield Sentences(say("Rules"), [say("{clause}.", clause=clause) for clause in clauses])


def _run(items: object) -> Phrase:
    return say("{items:run}", items=items)


def _hand(known: Knowledge, seat: str) -> Phrase | str:
    cards = known.known_hand(seat)
    is_whole = seat == JARVIS or len(known.hands[seat]) == known.sizes.get(seat)
    if not is_whole and any(None in exchange for exchange in known.exchanges_of(seat)):
        return UNKNOWN
    shown: list[object] = [say("{card:code}", card=card) for card in in_order(cards)]
    return _run(shown if is_whole else [*shown, UNKNOWN])


def _tasks(known: Knowledge, seat: str | None) -> Phrase | str:
    done = {card for trick in known.tricks for card in trick.cards}
    labels = [task_label(t) for t in known.tasks if t.owner == seat and t.card not in done]
    return _run(labels) if labels else ""


def _voids(known: Knowledge, seat: str) -> Phrase | str:
    """A draw after the first trick may fill a void, and JARVIS may turn a card up."""
    since = 1 if known.draws is None else 2
    moves = [move for move in known.moves if move.seat == seat and move.trick >= since]
    suits = sorted({move.lead.suit for move in moves if move.card.suit is not move.lead.suit})
    return (
        say("{suits:all}", suits=Either(suits))
        if suits and seat not in (JARVIS, known.seat)
        else ""
    )

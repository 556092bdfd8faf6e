"""The check that every game passes before an engine sees it.

The reader finds these faults in a file, and says where they stand. This check is for games that a
program has put together, for instance with `dataclasses.replace`. It allows all that the engines
can judge, which is more than a file may say: tasks that are not the mission's, or open after play.
"""

from collections.abc import Iterator

from crew_solver.game import objections
from crew_solver.game.cards import ROCKET, Card
from crew_solver.game.choices import fits, legal_shares, role_assignments, roles_needed, shares_of
from crew_solver.game.deal_rules import objection_to_hands
from crew_solver.game.errors import Fault, IllegalPlay, InputError
from crew_solver.game.logbook import LOGBOOK, Rule
from crew_solver.game.position import Position
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS
from crew_solver.wording import say


def checked_position(game: GameRecord) -> Position:
    """The position after `played`. Raises `InputError` at the first fault."""
    for find_faults in (_deal_faults, _task_faults, _setup_faults):
        for fault in find_faults(game):
            raise InputError([fault])
    try:
        return Position.after(game, game.played)
    except IllegalPlay as illegal:
        raise InputError.of("illegal-card", illegal.why) from None


def check_ready_for_play(game: GameRecord) -> None:
    """Raises `InputError` unless every task and role has its seat."""
    for task in game.tasks:
        if not task.owner:
            raise InputError.of("open-setup", objections.needs_an_owner(task.card))
    if open_roles := [role for role in roles_needed(game) if role not in game.roles]:
        raise InputError.of("open-setup", objections.needs_roles(open_roles))


def _deal_faults(game: GameRecord) -> Iterator[Fault]:
    seats = game.hands.keys()
    if not 3 <= len(seats) <= 5:
        yield Fault("seats", say("a crew has 2 to 5 players"))
    hands = {seat: game.cards_of(seat) for seat in seats}
    for cards in (*hands.values(), game.played):
        if type(cards) is not tuple or not {Card}.issuperset(map(type, cards)):
            yield Fault("shape", say("hands and `played` have to be tuples of `Card`"))
    if objection := objection_to_hands(game.deck, seats, hands, is_endgame=bool(game.leader)):
        yield Fault("hand-size", objection)
    if game.face_down and not game.face_down.keys() <= set(game.hands.get(JARVIS, ())):
        yield Fault("columns", say("a column is two cards, face up and face down, as in B3/P7"))


def _task_faults(game: GameRecord) -> Iterator[Fault]:
    cards: set[Card] = set()
    in_play = game.cards if game.leader else game.deck
    for task in game.tasks:
        if task.card in cards:
            yield Fault("repeated", say("{card:code} is a task twice", card=task.card))
        if type(task.card) is not Card or task.card not in in_play or task.card.suit is ROCKET:
            yield Fault("no-such-card", say("{word} cannot be a task here", word=str(task.card)))
        cards.add(task.card)
    for pair in game.order:
        for card in set(pair) - cards:
            yield Fault("order", say("{card:code} is in `order`, but is not a task", card=card))


def _setup_faults(game: GameRecord) -> Iterator[Fault]:
    if game.mission is not None and game.mission not in LOGBOOK:
        message = say(
            "there is no mission {text}: the logbook runs from 1 to 50", text=game.mission
        )
        yield Fault("no-such-mission", message)
    owners = [task.owner for task in game.tasks]
    for name in (game.leader, *owners, *game.roles.values()):
        if name is not None and name not in game.hands:
            yield Fault("unknown-seat", say("{word} is not a seat", word=name))
    if None in owners:
        shares = shares_of(game, game.tasks)
        if not any(fits(shares, final) for final in legal_shares(game)):
            yield Fault("shares", say("no legal share-out gives the tasks these owners"))
    if game.roles and not role_assignments(game):
        yield Fault("role", say("first_four and last must be two different seats"))
    if game.draws or game.distress:
        yield from _exchange_faults(game)


def _exchange_faults(game: GameRecord) -> Iterator[Fault]:
    for given_up in (game.draws, game.distress and game.distress.cards):
        if given_up and given_up.keys() != game.hands.keys():
            yield Fault("missing", say("name one card for each of {seats}", seats=game.seats))
    try:
        start = Position(game)
    except IllegalPlay as illegal:
        yield Fault("distress", illegal.why)
        return
    # A signal that is still to be chosen may bring a seat the card that it then loses.
    if game.draws and Rule.DRAW in game.all_rules and not game.may_signal:
        for seat, card in game.draws.items():
            if card not in start.cards_of(seat):
                yield Fault("draws", objections.cannot_give_up(seat, card))

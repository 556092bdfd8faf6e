"""Reads the special rules, the roles, the draws and the distress signal, and checks them."""

import re
from collections.abc import Iterator

from crew_solver.game import objections
from crew_solver.game.cards import Card
from crew_solver.game.choices import role_assignments, roles_needed
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.game import Game
from crew_solver.game.logbook import LOGBOOK, Rule
from crew_solver.game.position import Position
from crew_solver.game.rules import NEED_NO_HISTORY
from crew_solver.game.setup import JARVIS, Distress, Role
from crew_solver.game.tasks import Token
from crew_solver.reading import vocabulary
from crew_solver.reading.parser import Parser, scalar
from crew_solver.reading.tree import Node, Pairs, Text
from crew_solver.wording import say
from crew_solver.wording.spelling import normal


def read_mission(parser: Parser, node: Node) -> int | None:
    number = parser.number(node)
    if number is not None and number not in LOGBOOK:
        parser.fault(
            "no-such-mission",
            node,
            say("there is no mission {text}: the logbook runs from 1 to 50", text=number),
        )
        return None
    return number


def read_rules(parser: Parser, node: Node) -> Iterator[Rule]:
    for item in node if isinstance(node, list) else [node]:
        whole = normal(scalar(item)) in vocabulary.RULES
        for word in [scalar(item)] if whole else re.findall(r"[^\s,;]+", scalar(item))[:50]:
            placed = Text(word).at(item.line, item.column) if isinstance(item, Text) else word
            if rule := parser.word(placed, vocabulary.RULES):
                yield rule


def read_roles(parser: Parser, node: Node) -> dict[Role, str]:
    fields = parser.fields(parser.pairs(node, "roles: {chosen: North}"), vocabulary.ROLES)
    seats = {Role(role): parser.seat(name) for role, name in fields.items()}
    return {role: seat for role, seat in seats.items() if seat}


def read_card_for_each_seat(parser: Parser, node: Node) -> dict[str, Card]:
    """A seat whose card is a `?` is left out."""
    faults = len(parser.faults)
    cards, named = {}, set()
    for key, value in parser.pairs(node, "{North: P1, East: G5, …}"):
        seat = parser.seat(key)
        if seat and seat in named:
            parser.fault("repeated", key, say("{word} is given twice", word=seat))
        named.add(seat)
        if scalar(value).strip() in ("?", "？"):
            parser.has_unknown_cards = True
        elif (card := parser.card(value)) and seat:
            cards[seat] = card
    lacking = [seat for seat in parser.seats if seat not in named]
    if lacking and len(parser.faults) == faults:
        parser.fault(
            "missing",
            node,
            say("every seat gives up a card, but none is named for {seats}", seats=lacking),
        )
    return cards


def read_distress(parser: Parser, node: Node) -> Distress | bool:
    """The signal that was sent, or whether one is allowed."""
    if not isinstance(node, Pairs):
        return bool(parser.word(node, vocabulary.IS_DISTRESS_ALLOWED))
    fields = parser.fields(node, vocabulary.DISTRESS_KEYS)
    if len(fields) < 2:
        parser.wrong_shape(node, "distress: {direction: left, cards: {North: P1, …}}")
        return False
    direction = parser.word(fields["direction"], vocabulary.DIRECTIONS)
    cards = read_card_for_each_seat(parser, fields["cards"])
    return Distress(direction, cards) if direction else False


def check_rules(parser: Parser, game: Game) -> None:
    rules, keys = game.all_rules, parser.keys
    where = keys.get("rules") or keys.get("mission")
    if game.leader:
        for rule in rules:
            if rule not in NEED_NO_HISTORY:
                message = say(
                    "the rule {rule} needs the history of the game; "
                    "give the whole deal and `played` in place of `leader`",
                    rule=rule,
                )
                parser.fault("needs-history", where, message)
        if game.distress or game.distress_allowed:
            parser.fault(
                "needs-history", keys["distress"], say("an endgame is past any distress signal")
            )
    if Rule.OMEGA_LAST in rules and all(task.token is not Token.OMEGA for task in game.tasks):
        parser.warn(
            "idle", where, say("no task has the token omega, so omega-last asks for nothing")
        )
    if not game.tasks and not rules:
        parser.warn(
            "idle",
            keys["hands"],
            say("this game has no tasks and no special rule, so it is won at once"),
        )
    if game.draws and Rule.DRAW not in rules:
        parser.fault("draws", keys["draws"], say("`draws` needs mission 12 or the rule draw"))


def check_roles(parser: Parser, game: Game) -> None:
    needed, where = roles_needed(game), parser.keys.get("roles")
    for role, seat in game.roles.items():
        if role not in needed and not (role is Role.SILENT and game.logbook_entry.silent_seat):
            parser.warn("idle", where, say("no rule of this game uses the role {role}", role=role))
        elif (
            role in (Role.CHOSEN, Role.SILENT) and seat == game.commander and not game.leader
        ) or (role is Role.SILENT and seat == JARVIS):
            parser.warn(
                "role",
                where,
                say(
                    "the rules do not let {seat} have the role {role}; it stands as given",
                    seat=seat,
                    role=role,
                ),
            )
    if needed and not role_assignments(game):
        parser.fault("role", where, say("first_four and last must be two different seats"))
    lacking = [role for role in needed if role not in game.roles]
    if lacking and (game.played or game.leader):
        message = objections.needs_roles(lacking)
        parser.fault(
            "open-setup", where or parser.keys.get("played") or parser.keys["leader"], message
        )


def check_exchanges(parser: Parser, game: Game) -> None:
    if not game.distress and not game.draws:
        return
    try:
        position = Position(game)
    except IllegalPlay as illegal:
        parser.fault("distress", parser.keys["distress"], illegal.why)
        return
    for seat, card in (game.draws or {}).items():
        if card not in position.cards_of(seat):
            parser.fault(
                "draws",
                parser.keys["draws"],
                objections.cannot_give_up(seat, card),
            )

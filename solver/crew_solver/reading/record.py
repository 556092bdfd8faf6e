"""Reads the record of a game under way, `played` and `radio`, and has the referee check it."""

from collections.abc import Iterator

from crew_solver.game import radio
from crew_solver.game.game import Call, Game
from crew_solver.game.position import Foul, Position
from crew_solver.reading import vocabulary
from crew_solver.reading.sheet import Sheet
from crew_solver.reading.tree import Node
from crew_solver.wording import say

_EXAMPLE = "radio: [{seat: North, card: G7, claim: only, before: 1}]"


def read_calls(sheet: Sheet, node: Node) -> Iterator[tuple[Call, Node]]:
    for item in node if isinstance(node, list) else [node]:
        faults = len(sheet.faults)
        fields = sheet.fields(sheet.pairs(item, _EXAMPLE), vocabulary.CALL_KEYS)
        if not {"seat", "card", "before"} <= fields.keys():
            if len(sheet.faults) == faults:
                sheet.misshapen(item, _EXAMPLE)
            continue
        seat, card = sheet.seat(fields["seat"]), sheet.card(fields["card"])
        claim = sheet.word(fields["claim"], vocabulary.CLAIMS) if "claim" in fields else None
        before = sheet.number(fields["before"])
        if before == 0:
            sheet.misshapen(fields["before"], "before: 1")
        if seat and card and before:
            yield Call(seat, card, claim, before), fields["card"]


def check_play(sheet: Sheet, game: Game, played: Node) -> None:
    position = Position(game)
    for index, card in enumerate(game.played):
        try:
            position.play(card)
        except Foul as foul:
            if not _blames_a_line(sheet, game, played, index):
                sheet.fault("illegal-card", sheet.place_of_nth(played, index), foul.why)
            return


def _blames_a_line(sheet: Sheet, game: Game, played: Node, index: int) -> bool:
    """Where each line is a trick, one of the wrong length puts all later cards out of turn."""
    seats, counted = len(game.hands), 0
    for number, item in enumerate(played if isinstance(played, list) else (), 1):
        count = len(sheet.cards(item))
        if count != seats:
            if count > 1 and counted + min(count, seats) <= index:
                message = say(
                    "trick {trick} has {count} cards, and should have {due}",
                    trick=number,
                    count=count,
                    due=seats,
                )
                sheet.fault("trick-size", item, message)
                return True
            break
        counted += count
    return False


def check_calls(sheet: Sheet, game: Game, calls: list[tuple[Call, Node]]) -> None:
    for index, (call, where) in enumerate(calls):
        if why := radio.objection(game, call, game.radio[:index]):
            sheet.fault("radio", where, why)

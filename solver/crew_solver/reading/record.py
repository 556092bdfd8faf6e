"""Reads the record of a game under way, `played` and `radio`, and has the referee check it."""

from collections.abc import Iterator, Sequence

from crew_solver.game import radio
from crew_solver.game.game import Call, Game
from crew_solver.game.position import Foul, Position
from crew_solver.reading import vocabulary
from crew_solver.reading.played import WrittenCard, read_played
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


def check_play(sheet: Sheet, game: Game, written: Sequence[WrittenCard], played: Node) -> None:
    position, size = Position(game), len(game.seats)
    for index, card in enumerate(game.played):
        try:
            position.play(card)
        except Foul as foul:
            if not blames_a_line(sheet, played, index):
                trick_on = written[index - index % size :]
                where = next(each.where for each in trick_on if each.played.card is card)
                sheet.fault("illegal-card", where, foul.why)
            return


def blames_a_line(sheet: Sheet, played: Node, index: int) -> bool:
    """Reports a line of the wrong length that comes before the card with this index.

    Where each line is a trick, such a line puts all later cards out of turn.
    """
    if not isinstance(played, list):
        return False
    size = len(sheet.seats)
    for number, item in enumerate(played, 1):
        count = len([*read_played(sheet, item)])
        if count == size:
            continue
        is_unfinished = count < size and number == len(played)
        if count <= 1 or is_unfinished or (number - 1) * size + min(count, size) > index:
            return False
        message = say(
            "trick {trick} has {count} cards, and should have {due}",
            trick=number,
            count=count,
            due=size,
        )
        sheet.fault("trick-size", item, message)
        return True
    return False


def check_calls(sheet: Sheet, game: Game, calls: list[tuple[Call, Node]]) -> None:
    for index, (call, where) in enumerate(calls):
        if why := radio.objection(game, call, game.radio[:index]):
            sheet.fault("radio", where, why)

"""Reads the record of a game under way, `played` and `radio`, and has the referee check it."""

from collections.abc import Iterator, Mapping, Sequence

from crew_solver.game import radio
from crew_solver.game.errors import IllegalPlay
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.setup import Call
from crew_solver.reading import vocabulary
from crew_solver.reading.parser import Parser
from crew_solver.reading.played import WrittenCard, read_played
from crew_solver.reading.tree import Node
from crew_solver.wording import say

_EXAMPLE = "radio: [{seat: North, card: G7, claim: only, before: 1}]"


def read_calls(parser: Parser, node: Node) -> Iterator[tuple[Call, Node]]:
    for item in node if isinstance(node, list) else [node]:
        faults = len(parser.faults)
        fields = parser.fields(parser.pairs(item, _EXAMPLE), vocabulary.CALL_KEYS)
        if not {"seat", "card", "before"} <= fields.keys():
            if len(parser.faults) == faults:
                _report_what_is_missing(parser, item, fields)
            continue
        seat, card = parser.seat(fields["seat"]), parser.card(fields["card"])
        claim = parser.word(fields["claim"], vocabulary.CLAIMS) if "claim" in fields else None
        before = parser.number(fields["before"])
        if before == 0:
            parser.wrong_shape(fields["before"], "before: 1")
        if seat and card and before:
            yield Call(seat, card, claim, before), fields["card"]


def _report_what_is_missing(parser: Parser, call: Node, fields: Mapping[str, Node]) -> None:
    if "seat" in fields and "card" in fields:
        message = say("add the number of the trick before which this call came, as in `before: 1`")
        parser.fault("shape", call, message)
    else:
        parser.wrong_shape(call, _EXAMPLE)


def check_play(parser: Parser, game: Game, written: Sequence[WrittenCard], played: Node) -> None:
    """If every card is legal, the game is marked as checked."""
    position, size = Position(game), len(game.seats)
    for index, card in enumerate(game.played):
        try:
            position.play(card)
        except IllegalPlay as illegal:
            if not blames_a_line(parser, played, index):
                trick_on = written[index - index % size :]
                where = next(each.where for each in trick_on if each.played.card is card)
                parser.fault("illegal-card", where, illegal.why)
            return
    game.mark_as_checked(position)


def blames_a_line(parser: Parser, played: Node, index: int) -> bool:
    """Reports a line of the wrong length that comes before the card with this index.

    Where each line is a trick, such a line puts all later cards out of turn.
    """
    if not isinstance(played, list):
        return False
    size = len(parser.seats)
    for number, item in enumerate(played, 1):
        count = len(list(read_played(parser, item)))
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
        parser.fault("trick-size", item, message)
        return True
    return False


def check_calls(parser: Parser, game: Game, calls: list[tuple[Call, Node]]) -> None:
    for index, (call, where) in enumerate(calls):
        if why := radio.objection(game, call, game.radio[:index]):
            parser.fault("radio", where, why)

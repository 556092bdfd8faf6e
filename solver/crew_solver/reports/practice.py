"""The events of a game with hidden hands, as one seat sees them."""

from collections.abc import Iterator

from crew_solver.analysis.advice.decisions import Decision, Kind, Option
from crew_solver.analysis.advice.reasons import describe_job
from crew_solver.game.game import Game
from crew_solver.game.setup import Call
from crew_solver.knowledge.facts import describe_shown
from crew_solver.knowledge.knowledge import Knowledge
from crew_solver.wording import Phrase, say


def events(game: Game, seat: str, decision: Decision, option: Option) -> Iterator[Phrase]:
    """What a choice has led to. `game` is as it stands afterwards."""
    yield _what_happened(decision, option)
    if decision.kind is not Kind.CARD or game.table:
        return
    yield say("{seat} wins trick {trick}.", seat=game.tricks[-1].winner, trick=len(game.tricks))
    if game.draws and len(game.tricks) == 1:
        given, received = Knowledge.of(game, seat).exchanges_of(seat)[-1]
        yield say(
            "{left} draws {given} from you, and you draw {received} from {right}.",
            left=game.neighbour(seat),
            given=given,
            received=received,
            right=game.neighbour(seat, -1),
        )


def options_by_name(decision: Decision) -> dict[Option, Option]:
    """Each option by the card or the seat that a player types for it."""
    return {
        each.card if isinstance(each, Call) else each: each for each in decision.options if each
    }


def _what_happened(decision: Decision, option: Option) -> Phrase:
    seat = decision.seat
    if isinstance(option, Call):
        return say("{seat} shows {what}.", seat=seat, what=describe_shown(option))
    if decision.kind is Kind.PICK:
        return say("{seat} takes the task {card}.", seat=seat, card=option)
    if decision.kind is Kind.CARD:
        return say("{seat} plays {card}.", seat=seat, card=option)
    job = describe_job(decision.job)
    if decision.kind is Kind.ASSIGN:
        return say("{seat} gets {job}.", seat=option, job=job)
    if option:
        return say("{seat} says yes to {job}.", seat=seat, job=job)
    return say("{seat} says no to {job}.", seat=seat, job=job)

"""The radio: what a seat may show, and when."""

from collections.abc import Iterator, Sequence

from crew_solver.game.cards import ROCKET, Card, of_suit
from crew_solver.game.game import Game
from crew_solver.game.position import Position
from crew_solver.game.record import GameRecord
from crew_solver.game.setup import JARVIS, Call, Claim, Role
from crew_solver.wording import Phrase, say


def true_claim(card: Card, hand: Sequence[Card]) -> Claim | None:
    """What a seat can say of a card in its hand, if anything."""
    suit = of_suit(hand, card.suit)
    if card.suit is ROCKET or card not in (*suit[:1], *suit[-1:]):
        return None
    if len(suit) == 1:
        return Claim.ONLY
    return Claim.LOWEST if card is suit[0] else Claim.HIGHEST


def objection(game: Game, call: Call, earlier: Sequence[Call]) -> Phrase | None:
    """Why a call breaks the rules, given the other calls so far and the cards in `played`."""
    entry, seat, card = game.logbook_entry, call.seat, call.card
    callers = {seat, *(other.seat for other in earlier)}
    cards_before = (call.before - 1) * len(game.hands)
    if seat == JARVIS:
        return say("JARVIS has no radio")
    if any(other.seat == seat for other in earlier):
        return say("{seat} uses the radio a second time", seat=seat)
    if entry.silent_seat and callers >= set(silent_candidates(game)):
        return say("{seat} has to be the seat with no radio in this mission", seat=seat)
    if call.before < entry.radio_from:
        return say("the radio is disrupted until trick {trick}", trick=entry.radio_from)
    if cards_before > len(game.played):
        return say("`played` does not reach trick {trick}", trick=call.before)
    if call.before == 1 and card in (game.draws or {}).values():
        return say("{card:code} is shown by radio, so it cannot be drawn", card=card)
    return _untruth(call, Position.after(game, game.played[:cards_before]), entry.dead_zone)


def may_call(game: GameRecord, seat: str, trick: int) -> bool:
    """Whether the seat still has a radio that works before this trick."""
    entry, callers = game.logbook_entry, {call.seat for call in game.radio}
    if seat == JARVIS or seat in callers or trick < entry.radio_from:
        return False
    return not entry.silent_seat or not callers.union([seat]) >= set(silent_candidates(game))


def silent_candidates(game: GameRecord) -> Iterator[str]:
    if Role.SILENT in game.roles:
        yield game.roles[Role.SILENT]
    else:
        yield from (seat for seat in game.hands if seat not in (game.commander, JARVIS))


def _untruth(call: Call, position: Position, dead_zone: bool) -> Phrase | None:
    seat, card = call.seat, call.card
    hand = position.hands[seat]
    if card not in hand:
        return say(
            "{seat} does not hold {card:code} before trick {trick}",
            seat=seat,
            card=card,
            trick=call.before,
        )
    if card.suit is ROCKET:
        return say("a rocket is never shown by radio")
    truth = true_claim(card, hand)
    if truth is None:
        return say(
            "{card:code} is neither the highest nor the lowest of {seat}'s {cards:code}",
            card=card,
            seat=seat,
            cards=of_suit(hand, card.suit),
        )
    if dead_zone:
        return say("in a dead zone a card is shown with no claim") if call.claim else None
    if call.claim is not truth:
        return say(
            "the claim for {seat}'s {card:code} has to be `{claim}`",
            seat=seat,
            card=card,
            claim=truth,
        )
    return None

"""Radio calls that would point the crew at the cards on which a line depends."""

from dataclasses import replace

from crew_solver.analysis.walkthrough.notes import Notes
from crew_solver.game.radio import objection, true_claim
from crew_solver.game.setup import Call
from crew_solver.wording import Phrase, say


def suggested_calls(notes: Notes) -> list[Call]:
    """At most one a seat, each as early as it is legal, and none in a trick already begun."""
    game = replace(notes.game, played=tuple(card for trick in notes.tricks for card in trick.cards))
    first = notes.game.tricks_begun
    calls = list(game.radio)
    for card in notes.key_cards:
        for index, position in enumerate(notes.starts[first:-1], first):
            seat = next((seat for seat, hand in position.hands.items() if card in hand), None)
            claim = true_claim(card, position.hands[seat]) if seat else None
            if seat and claim:
                call = Call(seat, card, None if game.logbook_entry.dead_zone else claim, index + 1)
                if not objection(game, call, calls):
                    calls.append(call)
                    break
    return sorted(calls[len(game.radio) :], key=lambda call: call.before)


def worded_call(call: Call) -> Phrase:
    if call.claim is None:
        return say(
            "Before trick {trick}, {seat} shows {card}.",
            trick=call.before,
            seat=call.seat,
            card=call.card,
        )
    claim = {"highest": say("highest"), "lowest": say("lowest"), "only": say("only")}[call.claim]
    return say(
        "Before trick {trick}, {seat} shows {card} as its {claim} {suit} card.",
        trick=call.before,
        seat=call.seat,
        card=call.card,
        claim=claim,
        suit=call.card.suit,
    )

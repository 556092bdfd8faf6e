"""The main idea of a proof, in one sentence: what goes wrong at the ends of its cases."""

from crew_solver.analysis.reasons.failures import (
    entries_of,
    failures_of,
    first_win_in,
    is_on_the_winners_of_a_seat,
    no_way_to_win,
)
from crew_solver.game.cards import in_order
from crew_solver.prover import facts
from crew_solver.prover.proof import ByCases, Proof, Step
from crew_solver.wording import Either, Phrase, say


def main_idea(proof: Proof) -> Phrase:
    """What goes wrong if it is the same in every case, and otherwise what the cases are about."""
    failures = failures_of(proof)
    while isinstance(proof, ByCases) and len(proof.cases) == 1 and not entries_of(proof):
        proof = proof.cases[0].proof
    if isinstance(proof, ByCases) and first_win_in(proof):
        return say("{clause}.", clause=failures[0])
    if isinstance(proof, Step):
        if any(isinstance(fact, facts.OffLead) for fact in proof.facts):
            return say(
                "There is no trick to spare for passing the lead, so {clause}.", clause=failures[0]
            )
        return say("{clause}.", clause=failures[0])
    if entries := entries_of(proof):
        return say(
            "{seats} has to win the trick just before that of {card}, and every way to do so "
            "fails.",
            seats=Either(entries.seats),
            card=entries.card,
        )
    supposed = proof.cases[0].supposition
    if isinstance(supposed, facts.IfWay) and failures == [no_way_to_win(supposed.aim)]:
        return say(
            "{seat} has few ways to win {card}, and each of them fails.",
            seat=supposed.aim.taker,
            card=supposed.aim.card,
        )
    what = failures[0]
    if len(failures) == 2:
        what = say("either {one}, or {other}", one=failures[0], other=failures[1])
    elif len(failures) > 2:
        what = say("the crew fails; in one case {one}", one=failures[0])
    return say("{whichever}, {what}.", whichever=_whichever(proof), what=what)


def _whichever(proof: ByCases) -> Phrase:
    match proof.cases[0].supposition:
        case facts.IfLed(trick):
            return say("whatever is led to trick {trick}", trick=trick)
        case facts.IfWinner(trick):
            return say("whoever wins trick {trick}", trick=trick)
        case facts.IfPlays(trick, seat):
            return say("whatever {seat} plays to trick {trick}", seat=seat, trick=trick)
        case facts.IfWay(aim) | facts.IfRocket(aim):
            return say("however {seat} tries to win {card}", seat=aim.taker, card=aim.card)
        case facts.IfOrder(card, others) | facts.IfLast(card, others):
            return _whichever_order(proof, in_order([card, *others]))
        case facts.IfFollows(card, seat):
            return say("whether or not {seat} follows to the trick of {card}", seat=seat, card=card)
        case facts.IfSaves(card, seat):
            return say("whatever {seat} plays to the trick of {card}", seat=seat, card=card)
        case facts.IfKeeps(card, seat, cards):
            return say(
                "whether or not {seat} keeps {cards} until the trick of {card}",
                seat=seat,
                cards=Either(cards),
                card=card,
            )
        case facts.IfOwner(card):
            return say("whoever takes the task {card}", card=card)
        case facts.IfWins() if is_on_the_winners_of_a_seat(proof):
            return say("whichever card is tried")
        case facts.IfWins():
            return say("whichever card is to win a trick")
        case _:
            return say("however the game is set up")


def _whichever_order(proof: ByCases, tasks: facts.Cards) -> Phrase:
    """If some of the tasks get no case, it says why."""
    if len(proof.cases) == len(tasks):
        return say("in whichever order {cards} are played", cards=tasks)
    supposed = [case.supposition for case in proof.cases]
    if last := [each.card for each in supposed if isinstance(each, facts.IfLast)]:
        return say(
            "of {tasks}, only {cards} can be the last, as each of the rest has to come before "
            "another; whichever it is",
            tasks=tasks,
            cards=Either(in_order(last)),
        )
    return say(
        "of {tasks}, only {cards} can be the first, as each of the rest has to wait for another; "
        "whichever it is",
        tasks=tasks,
        cards=Either(in_order(each.early for each in supposed if isinstance(each, facts.IfOrder))),
    )

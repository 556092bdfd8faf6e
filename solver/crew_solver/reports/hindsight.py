"""The part of a review that asks what each seat could have known."""

from collections.abc import Iterator

from crew_solver.analysis.advice.hindsight import Hindsight, JudgedCard
from crew_solver.analysis.review import Mistake
from crew_solver.budget import OutOfTime
from crew_solver.game.game import Game
from crew_solver.game.json_form import Json, call_data
from crew_solver.knowledge.facts import describe_shown
from crew_solver.reports.advice import what_chances_mean
from crew_solver.reports.blocks import Block, Sentences, paragraph
from crew_solver.wording import Phrase, say


def hindsight_data(hindsight: Hindsight, in_full: bool) -> Json:
    """What the time limit leaves no room for is left out."""
    data: Json = {}
    try:
        data["known"] = hindsight.known and _judged_data(hindsight.known)
        if in_full and hindsight.known:
            data["known"]["call"] = hindsight.call and call_data(hindsight.call)
        if in_full:
            data["worst"] = {s: card and _judged_data(card) for s, card in hindsight.worst.items()}
    except OutOfTime:
        pass
    return data


def _judged_data(judged: JudgedCard) -> Json:
    return {
        "trick": judged.trick,
        "card": judged.card,
        "judgement": judged.judgement,
        "better": judged.better,
        "chances": judged.chances,
        "deals": judged.deals,
        "exact": judged.exact,
    }


def could_it_be_known(
    game: Game, hindsight: Hindsight, mistake: Mistake, with_a_call: bool
) -> Iterator[Block]:
    try:
        judged = hindsight.known
        call = hindsight.call if with_a_call else None
    except OutOfTime:
        yield paragraph(say("The time ran out before it was clear what the seat could have known."))
        return
    if not judged:
        return
    decider = game.decider_for(judged.seat)
    sentences = [
        _judgement(judged, decider),
        _figures(judged),
        what_chances_mean(judged.deals, judged.exact),
    ]
    if judged.better and judged.better not in (*mistake.better, *mistake.unknown):
        sentences.append(say("As the cards lay, {card} would have lost too.", card=judged.better))
    if call:
        sentences.append(
            say(
                "The radio would have shown the way, had {seat} shown {what} before this trick.",
                seat=call.seat,
                what=describe_shown(call),
            )
        )
    elif with_a_call and not judged.better:
        sentences.append(say("No radio call that was still unused would clearly have helped."))
    heading = say("Could {seat} have known?", seat=decider)
    if decider != judged.seat:
        heading = say("Could {seat}, who plays for JARVIS, have known?", seat=decider)
    yield Sentences(heading, sentences)


def _judgement(judged: JudgedCard, decider: str) -> Phrase:
    card, better = judged.card, judged.better
    if not better:
        return say("No, it was a guess, with no card clearly better.")
    risk = say("{card} had no chance", card=card)
    if judged.chances[card]:
        risk = say("{card} was a gamble", card=card)
    other = say("{card} had better odds", card=better)
    if judged.chances[better] == 1:
        other = say("{card} looked safe", card=better)
    return say(
        "Yes, it was avoidable: by what {seat} knew, {risk}, and {other}.",
        seat=decider,
        risk=risk,
        other=other,
    )


def _figures(judged: JudgedCard) -> Phrase:
    chances, card = judged.chances, judged.card
    other = judged.better or max(chances.keys() - {card}, key=lambda c: (chances[c], -c.number))
    return say(
        "After {card} the game can be won in {share:.0%} of the deals that fit what it knew, "
        "and after {other}, the safest other card, in {other_share:.0%}.",
        card=card,
        share=chances[card],
        other=other,
        other_share=chances[other],
    )


def each_seats_worst(hindsight: Hindsight) -> Iterator[Block]:
    try:
        worst = hindsight.worst
    except OutOfTime:
        yield paragraph(say("The time ran out before each seat's cards were judged."))
        return
    sentences = [_worst_card(seat, judged) for seat, judged in worst.items()]
    yield Sentences(say("Each seat's worst avoidable card"), sentences)


def _worst_card(seat: str, judged: JudgedCard | None) -> Phrase:
    if not judged or not judged.better:
        return say("{seat}: none.", seat=seat)
    return say(
        "{seat}: {card} in trick {trick}. After it {share:.0%} of the fitting deals can be won, "
        "and after {better} {better_share:.0%}.",
        seat=seat,
        card=judged.card,
        trick=judged.trick,
        share=judged.chances[judged.card],
        better=judged.better,
        better_share=judged.chances[judged.better],
    )
